"""Subject indexing: several subjects for each record, out of very many."""
