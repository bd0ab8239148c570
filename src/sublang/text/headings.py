"""Capitals in a Title Written Like This say nothing about a word, and would make each a name."""

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, encode, matches
from sublang.text.languages.en import packaged

_CAPITALISED_SHARE = 0.75


def in_headings(spellings: pl.Series, word: Ints, opens_sentence: Bools) -> Bools:
    """True for the tokens of sentences whose longer words nearly all have capitals."""
    sentence = np.cumsum(opens_sentence) - 1
    small_word = matches(spellings, r"^(?:with|from|into|over|under|between|through|versus|using|based)$")
    telling = (matches(spellings, r"^\p{L}[\p{L}-]{3}") & ~small_word)[word]
    capitalised = telling & matches(spellings, r"^\p{Lu}")[word]
    words, capitals = np.bincount(sentence, telling), np.bincount(sentence, capitalised)
    heading: Bools = ((capitals >= 2) & (capitals >= _CAPITALISED_SHARE * words))[sentence]
    return heading


def without_heading_case(spellings: pl.Series, word: Ints, heading: Bools) -> tuple[pl.Series, Ints]:
    """Spellings and word numbers again, with the ordinary words of headings in lower case."""
    used = np.unique(word[heading])
    written = spellings.gather(used)
    lower = written.str.to_lowercase()
    head = lower.str.replace(r"^.+-(.)", "${1}")
    ordinary = packaged.lexicon().find(head) >= 0
    ordinary |= matches(written, r"^\p{Lu}\p{Ll}{3,}(?:ion|ing|ity|ics?|al|ed|ous|ive|ments?|ions|ers)$")
    # Short words in capitals are acronyms (LED, AIDS) more often than shouting.
    ordinary &= ~matches(written, r"^\p{Lu}{2,4}s?$") | matches(lower, "^(?:of|in|on|to|an|the|and|for|with)$")
    numbers, extended = encode(pl.concat([spellings, lower.filter(ordinary)]))
    twin = numbers[: len(spellings)].copy()
    twin[used[ordinary]] = numbers[len(spellings) :]
    return extended, np.where(heading, twin[word], numbers[word])
