"""Spellings under which the forms of a word, and its cognates in other European languages, fall together.

No language is detected: a record's may differ from its vocabulary's, and from the next record's. Saved models hold
these spellings, so they must never change.
"""

import numpy as np
import polars as pl

from sublang.arrays import Floats, Ints, bounds, find, owners, ranges

_LETTERS = {"ß": "ss", "æ": "e", "œ": "e", "ph": "f", "th": "t", "c": "k", "z": "k", "y": "i"}
_DOUBLED = {letter * 2: letter for letter in "bdfgklmnprst"}
_INFLECTION = r"^(\p{Latin}{4,}?)(?:e[mnrs]|[aeio]s?|s)$"
_DERIVATION = (
    r"^(\p{Latin}{4,}?)(?:is|ik)?"
    r"(?:ierung|iert|ier|a[tk]ion|akao|ung|ing|ed|iskh|ikal|ik|iqu|itat|it|idad|ism|ismu|al|el|likh)?"
    r"(?:e[mnrs]|[aeio]s?|s)?$"
)
_SHORTEST_PART = 4
_LONGEST_COMPOUND = 40


def plain(words: pl.Series) -> pl.Series:
    """Without accents."""
    return words.str.normalize("NFD").str.replace_all(r"[\u0300-\u036f]", "").str.normalize("NFC")


def uninflected(words: pl.Series) -> pl.Series:
    bare = plain(words).str.replace("ß", "ss", literal=True).str.replace(r"^(.{3,})y$", "${1}ie")
    return bare.str.replace(_INFLECTION, "$1").str.replace(r"^(\p{Latin}{2}[^siu])s$", "$1")


def folded(words: pl.Series) -> pl.Series:
    return plain(words).str.replace_many(_LETTERS).str.replace_many(_DOUBLED)


def stems(words: pl.Series) -> pl.Series:
    return _without_ending(folded(words))


def _without_ending(words: pl.Series) -> pl.Series:
    return words.str.replace(_DERIVATION, "$1")


def halves(words: pl.Series, known: pl.Series, counts: Floats) -> tuple[Ints, Ints]:
    """The stems that are compounds, each twice, and the two `known` stems that each is made of.

    The cut is the one that gives the commonest parts (Koehn and Knight 2003).
    """
    lengths = words.str.len_chars().to_numpy().astype(np.int64)
    cuts = np.where(lengths > _LONGEST_COMPOUND, 0, np.maximum(lengths - 2 * _SHORTEST_PART + 1, 0))
    word = owners(bounds(cuts))
    table = pl.DataFrame({"word": word, "stem": words.gather(word), "cut": ranges(0 * cuts + _SHORTEST_PART, cuts)})
    table = table.with_columns(last=find(table.select(pl.col("stem").str.slice("cut")).to_series(), known))
    table = table.filter(pl.col("last") >= 0)
    first = find(_without_ending(table.select(pl.col("stem").str.head("cut")).to_series()), known)
    table = table.with_columns(first=first, merit=counts[first] * counts[table["last"].to_numpy()])
    best = table.filter(pl.col("first") >= 0).sort("merit", "cut", descending=True, maintain_order=True)
    best = best.unique("word", keep="first", maintain_order=True)
    return np.tile(best["word"].to_numpy(), 2), np.concatenate([best["first"].to_numpy(), best["last"].to_numpy()])
