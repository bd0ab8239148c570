"""Spellings of a word that count as the same word."""

from typing import TypeVar

import polars as pl

Strings = TypeVar("Strings", pl.Series, pl.Expr)

_TYPOGRAPHY = {"’": "'", "‘": "'", "“": '"', "”": '"', "‐": "-", "‑": "-", "–": "-", "\u00ad": ""}


def plain(words: Strings) -> Strings:
    """Without ligatures, full-width letters, curly quotes or typographic hyphens. Keeps letter case."""
    return words.str.normalize("NFKC").str.replace_many(_TYPOGRAPHY)


def folded(words: Strings) -> Strings:
    """`plain`, in lower case."""
    return plain(words).str.to_lowercase()
