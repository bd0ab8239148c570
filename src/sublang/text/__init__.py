"""Tokens, sentences, tags, lemmas, count matrices and concordance lines."""
