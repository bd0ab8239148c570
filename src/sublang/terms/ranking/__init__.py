"""How likely each candidate is to be a term."""
