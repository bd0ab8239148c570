"""Finds, merges and ranks the terms of a corpus."""
