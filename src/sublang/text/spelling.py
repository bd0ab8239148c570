"""Spellings of a word that count as the same word."""

import polars as pl

_TYPOGRAPHY = {"’": "'", "ʼ": "'", "‘": "'", "“": '"', "”": '"', "‐": "-", "‑": "-", "–": "-", "\u00ad": ""}


def composed(words: pl.Series) -> pl.Series:
    """With each letter and its accents as one character."""
    odd = words.str.contains(r"\p{M}").arg_true()
    return words.clone().scatter(odd, words.gather(odd).str.normalize("NFC")) if len(odd) else words


def plain(words: pl.Series) -> pl.Series:
    """Without ligatures, full-width letters, curly quotes or typographic hyphens. Keeps letter case."""
    odd = words.str.contains(r"[^\x00-\x7f]").arg_true()
    return words.clone().scatter(odd, words.gather(odd).str.normalize("NFKC").str.replace_many(_TYPOGRAPHY))


def folded(words: pl.Series) -> pl.Series:
    """`plain`, in lower case."""
    return plain(words).str.to_lowercase()


def unaccented(words: pl.Series) -> pl.Series:
    return words.str.normalize("NFD").str.replace_all(r"[\u0300-\u036f]", "").str.normalize("NFC")
