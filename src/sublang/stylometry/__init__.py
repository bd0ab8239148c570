"""Distances between texts by their most frequent words, and trees of them, as in R's stylo."""
