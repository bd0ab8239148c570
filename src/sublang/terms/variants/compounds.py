"""Parts "blockchain-based" in two, so that it counts as a use of "blockchain" too. The ending keeps the hyphen."""

from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from sublang.arrays import Ints, encode
from sublang.text.languages import language_of
from sublang.text.languages.inflection import Inflection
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


def parted(spellings: pl.Series, word: Ints, offset: Ints, inflection: Inflection) -> Parted:
    if (pattern := inflection.modifying_ending) is None:
        return Parted(spellings, word, offset, np.zeros(0, dtype=np.intp))
    row = spellings.str.contains(rf"(?:\w\w|\)){pattern}").arg_true().to_numpy()
    row = row[~inflection.are_modifiers(spellings[row].str.replace(pattern, "").str.to_lowercase())]
    stems = spellings.clone().scatter(row, spellings[row].str.replace(pattern, ""))
    number, distinct = encode(pl.concat([stems, spellings[row].str.extract(pattern, 0)]))
    ending = np.full(len(spellings), -1, dtype=np.int32)
    ending[row] = number[len(spellings) :]
    at = np.flatnonzero((ending >= 0).take(word))
    ending_offset = offset[at] + stems.str.len_chars().to_numpy()[word[at]]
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
