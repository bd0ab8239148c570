"""Tokenising and tagging of a run of documents, and the joining of such runs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, changes, encode
from sublang.corpus import TOKEN_COLUMNS, Corpus, passage
from sublang.text.headings import in_headings, without_heading_case
from sublang.text.sentences import sentence_openers
from sublang.text.splitting import split_words
from sublang.text.tagger import english_tagger

_SHARD_BYTES = 3_000_000


@dataclass(frozen=True, eq=False)
class Shard:
    spellings: pl.Series
    word: Ints
    offset: Ints
    opens_sentence: Bools
    document_lengths: Ints
    tag: Ints | None = None
    in_heading: Bools | None = None


def cut_into_shards(corpus: Corpus) -> list[pl.DataFrame]:
    """Slices of the corpus, which depend on the corpus alone and not on the number of workers."""
    table = corpus.table.select("title", "text", *(name for name in TOKEN_COLUMNS if name in corpus.table))
    sizes = (table["title"].str.len_bytes() + table["text"].str.len_bytes()).to_numpy()
    starts = np.flatnonzero(changes(np.cumsum(sizes, dtype=np.int64) // _SHARD_BYTES)).tolist()
    return [table[start:stop] for start, stop in pairwise([*(starts or [0]), table.height])]


def split_shard(documents: pl.DataFrame) -> Shard:
    words = split_words(documents.select(passage()).to_series())
    lengths = np.diff(words.document_bounds)
    return Shard(words.spellings, words.word, words.offset, sentence_openers(words), lengths)


def tag_shard(documents: pl.DataFrame) -> Shard:
    shard = split_shard(documents)
    heading = in_headings(shard.spellings, shard.word, shard.opens_sentence)
    spellings, word = without_heading_case(shard.spellings, shard.word, heading)
    return replace(shard, tag=english_tagger().tag(spellings, word, shard.opens_sentence), in_heading=heading)


def join_vocabularies(parts: Sequence[tuple[pl.Series, Ints]]) -> tuple[pl.Series, Ints]:
    """One vocabulary for parts that each have their own, and all their word numbers in it."""
    numbers, vocabulary = encode(pl.concat([strings for strings, _ in parts]))
    joined = np.empty(sum(len(local) for _, local in parts), dtype=np.int32)
    first = done = 0
    for strings, local in parts:
        joined[done : done + len(local)] = numbers[first:][local]
        first, done = first + len(strings), done + len(local)
    return vocabulary, joined
