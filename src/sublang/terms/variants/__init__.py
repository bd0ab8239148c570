"""What is the same term: the first pass over the texts, and the vocabulary that it gives."""
