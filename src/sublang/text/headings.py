"""Capitals in a Title Written Like This say nothing about a word, and would make each a name."""

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, encode, matches
from sublang.text.languages.writing import DEFAULT_WRITING, Vocabulary, Writing
from sublang.text.spelling import composed

_CAPITALISED_SHARE = 0.75


def in_headings(spellings: pl.Series, word: Ints, opens_sentence: Bools, writing: Writing = DEFAULT_WRITING) -> Bools:
    """True for the tokens of sentences whose longer words nearly all have capitals."""
    spellings = composed(spellings)
    sentence = np.cumsum(opens_sentence) - 1
    small_word = matches(spellings, f"^(?:{writing.small_in_headings})$")
    telling = (matches(spellings, r"^\p{L}[\p{L}-]{3}") & ~small_word)[word]
    capitalised = telling & matches(spellings, f"^{writing.heading_capital}")[word]
    words, capitals = np.bincount(sentence, telling), np.bincount(sentence, capitalised)
    heading: Bools = ((capitals >= 2) & (capitals >= _CAPITALISED_SHARE * words))[sentence]
    return heading


def without_heading_case(
    spellings: pl.Series, word: Ints, heading: Bools, vocabulary: Vocabulary
) -> tuple[pl.Series, Ints]:
    """Spellings and word numbers again, with the ordinary words of headings as running text has them."""
    if not heading.any():
        return spellings, word
    used = np.unique(word[heading])
    written = spellings.gather(used)
    usual = vocabulary.in_running_text(written)
    ordinary = usual.is_not_null().to_numpy()
    numbers, extended = encode(pl.concat([spellings, usual.drop_nulls()]))
    twin = numbers[: len(spellings)].copy()
    twin[used[ordinary]] = numbers[len(spellings) :]
    return extended, np.where(heading, twin[word], numbers[word])
