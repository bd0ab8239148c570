"""Cuts phrases that come without a text, such as queries and keywords, as the texts are cut."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import polars as pl

from sublang.arrays import Ints, bounds, encode
from sublang.terms.variants.compounds import parted
from sublang.text.languages import Language
from sublang.text.shards import given
from sublang.text.spelling import folded
from sublang.text.splitting import split_words


@dataclass(frozen=True, eq=False)
class TypedWords:
    """Phrase `p` is the tokens from `edges[p]` up to `edges[p + 1]`."""

    spellings: pl.Series
    word: Ints
    offset: Ints
    edges: Ints
    lemmas: pl.Series | None = None  # of each spelling, if a segmenter gives them


def typed_words(phrases: Iterable[str], language: Language) -> TypedWords:
    passages = pl.Series(phrases, dtype=pl.String)
    if language.writing.segment and len(passages):
        table = language.writing.segment(passages)
        word, spellings = encode(given(table, "token_words"))
        lemmas = folded(given(table, "token_lemmas")[np.unique(word, return_index=True)[1]])
        edges = bounds(table["token_words"].list.len().to_numpy())
        return TypedWords(spellings, word, given(table, "token_offsets").to_numpy(), edges, lemmas)
    words = split_words(passages, language.writing)
    new = parted(words.spellings, words.word, words.offset, language.inflection)
    return TypedWords(new.spellings, new.word, new.offset, new.moved(words.document_bounds))
