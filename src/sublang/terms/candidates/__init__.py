"""What may be a term: the second pass, which finds phrases by their parts of speech."""
