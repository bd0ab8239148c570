"""Capitals in a Title Written Like This say nothing about a word, and would make each a name."""

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, encode
from sublang.text.languages.writing import DEFAULT_WRITING, Vocabulary, Writing
from sublang.text.memo import tokens_matching

_CAPITALISED_SHARE = 0.75


def in_headings(spellings: pl.Series, word: Ints, opens_sentence: Bools, writing: Writing = DEFAULT_WRITING) -> Bools:
    """True for the tokens of sentences whose longer words nearly all have capitals."""
    is_a = tokens_matching(
        spellings,
        word,
        long=r"^\p{L}[\p{L}-]{3}",
        small=f"^(?:{writing.small_in_headings})$",
        capitalised=f"^{writing.heading_capital}",
    )
    telling, starts = is_a["long"] & ~is_a["small"], np.flatnonzero(opens_sentence)
    words, capitals = (np.add.reduceat(own, starts, dtype=np.int32) for own in (telling, telling & is_a["capitalised"]))
    return np.repeat((capitals >= 2) & (capitals >= _CAPITALISED_SHARE * words), np.diff(starts, append=len(word)))


def without_heading_case(
    spellings: pl.Series, word: Ints, heading: Bools, vocabulary: Vocabulary
) -> tuple[pl.Series, Ints]:
    """Spellings and word numbers again, with the ordinary words of headings as running text has them."""
    if not heading.any():
        return spellings, word
    at = np.flatnonzero(heading)
    used = np.flatnonzero(np.bincount(word[at]))
    written = spellings.gather(used)
    usual = vocabulary.in_running_text(written)
    ordinary = usual.is_not_null().to_numpy()
    numbers, extended = encode(pl.concat([spellings, usual.drop_nulls()]))
    twin = numbers[: len(spellings)].copy()
    twin[used[ordinary]] = numbers[len(spellings) :]
    renumbered = numbers.take(word)
    renumbered[at] = twin[word[at]]
    return extended, renumbered
