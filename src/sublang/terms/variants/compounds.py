"""Parts "blockchain-based" in two, so that it counts as a use of "blockchain" too. The ending keeps the hyphen."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import polars as pl

from sublang.arrays import Ints, encode, matches
from sublang.text.languages import language_of
from sublang.text.languages.inflection import Inflection
from sublang.text.memo import WordMemo
from sublang.text.tags import Tag
from sublang.text.tokens import TaggedTokens

PARTED_ENDING = r"^[-‐‑–]\w"


@dataclass(frozen=True, eq=False)
class Parted:
    spellings: pl.Series
    word: Ints
    offset: Ints
    at: Ints  # the tokens that were parted, by their old numbers

    def moved(self, edges: Ints) -> Ints:
        return edges + np.searchsorted(self.at, edges)


@cache
def _stem_length_memo(ending: str, inflection: Inflection) -> WordMemo:
    def lengths_of(spellings: pl.Series) -> Ints:
        """0 for a word that stays whole."""
        row = np.flatnonzero(matches(spellings, rf"(?:\w\w|\)){ending}"))
        stems, lengths = spellings.gather(row).str.replace(ending, ""), np.zeros(len(spellings), dtype=np.uint32)
        lengths[row] = stems.str.len_chars().to_numpy() * ~inflection.are_modifiers(stems.str.to_lowercase())
        return lengths

    return WordMemo(lengths_of)


def parted(spellings: pl.Series, word: Ints, offset: Ints, inflection: Inflection) -> Parted:
    if (pattern := inflection.modifying_ending) is None:
        return Parted(spellings, word, offset, np.zeros(0, dtype=np.intp))
    stem_length = _stem_length_memo(pattern, inflection)(spellings)
    row = np.flatnonzero(stem_length)
    compounds, cut = spellings.gather(row), pl.Series(stem_length[row])
    stems = spellings.clone().scatter(row, compounds.str.head(cut))
    number, distinct = encode(pl.concat([stems, compounds.str.slice(cut)]))
    ending = np.full(len(spellings), -1, dtype=np.int32)
    ending[row] = number[len(spellings) :]
    at = np.flatnonzero((ending >= 0).take(word))
    ending_offset = offset[at] + stem_length[word[at]]
    return Parted(
        distinct, np.insert(number.take(word), at + 1, ending[word[at]]), np.insert(offset, at + 1, ending_offset), at
    )


def with_compounds_parted(tokens: TaggedTokens) -> TaggedTokens:
    inflection = language_of(tokens.language).inflection
    if inflection.modifying_ending is None:
        return tokens
    new = parted(tokens.spellings, tokens.word, tokens.offset, inflection)
    return replace(
        tokens,
        spellings=new.spellings,
        word=new.word,
        offset=new.offset,
        sentence_bounds=new.moved(tokens.sentence_bounds),
        document_bounds=new.moved(tokens.document_bounds),
        tag=np.insert(tokens.tag, new.at + 1, np.where(tokens.tag[new.at] == Tag.X, Tag.X, Tag.ADJ)),
        in_heading=np.insert(tokens.in_heading, new.at + 1, tokens.in_heading[new.at]),
    )
