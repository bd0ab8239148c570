"""Tokenising and tagging of a run of documents, and the joining of such runs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise

import numpy as np
import polars as pl

from sublang.arrays import Bools, Growing, Ints, changes, encode
from sublang.corpus import TOKEN_COLUMNS, Corpus, passage
from sublang.errors import LimitError
from sublang.text import languages
from sublang.text.headings import in_headings, without_heading_case
from sublang.text.sentences import sentence_openers
from sublang.text.splitting import split_words
from sublang.text.tagger import english_tagger
from sublang.text.tags import Tag

# Tokens, and pairs of a spelling and a tag, are numbered in 32 bits.
MAX_TOKENS = 2_000_000_000
MAX_SPELLINGS = 100_000_000
# Work on distinct words is repeated in each shard, so a large corpus gets larger shards.
_SHARD_BYTES = (3_000_000, 8_000_000)


@dataclass(frozen=True, eq=False)
class Shard:
    spellings: pl.Series
    word: Ints
    offset: Ints
    opens_sentence: Bools
    document_lengths: Ints
    tag: Ints = field(default_factory=lambda: np.zeros(0, dtype=np.uint8))
    in_heading: Bools = field(default_factory=lambda: np.zeros(0, dtype=bool))
    # Documents in another language, clues to English, and clues to other languages.
    language_counts: Ints = field(default_factory=lambda: np.zeros(3, dtype=np.int64))


def cut_into_shards(corpus: Corpus, size: int | None = None) -> list[pl.DataFrame]:
    """Slices of the corpus, which depend on the corpus alone and not on the number of workers."""
    table = corpus.table.select("title", "text", *(name for name in TOKEN_COLUMNS if name in corpus.table))
    sizes = (table["title"].str.len_bytes() + table["text"].str.len_bytes()).to_numpy()
    size = size or int(np.clip(sizes.sum(dtype=np.int64) // 10 + 1, *_SHARD_BYTES))
    cuts = changes(np.cumsum(sizes, dtype=np.int64) // size)
    if "token_words" in table:
        cuts |= changes(table["token_words"].is_null().to_numpy()) | changes(has_tags(table))
    starts = np.flatnonzero(cuts).tolist()
    return [table[start:stop] for start, stop in pairwise([*(starts or [0]), table.height])]


def has_tags(documents: pl.DataFrame) -> Bools:
    """True for each document that brings its own parts of speech."""
    if "token_tags" not in documents:
        return np.zeros(documents.height, dtype=bool)
    is_tag = pl.element().is_in([tag.name for tag in Tag])
    return documents["token_tags"].list.eval(is_tag).list.any().fill_null(False).to_numpy()


def given(documents: pl.DataFrame, column: str) -> pl.Series:
    """One of the token columns, with an element for each token."""
    return documents[column].explode(empty_as_null=False, keep_nulls=False)


def split_shard(documents: pl.DataFrame) -> Shard:
    if "token_words" in documents and documents["token_words"].count():
        word, spellings = encode(given(documents, "token_words"))
        offset = given(documents, "token_offsets").to_numpy().astype(np.uint32)
        opens = given(documents, "token_opens_sentence").to_numpy()
        return Shard(spellings, word, offset, opens, documents["token_words"].list.len().to_numpy())
    words = split_words(documents.select(passage()).to_series())
    lengths = np.diff(words.document_bounds)
    return Shard(words.spellings, words.word, words.offset, sentence_openers(words), lengths)


def tag_shard(documents: pl.DataFrame) -> Shard:
    shard = split_shard(documents)
    heading = in_headings(shard.spellings, shard.word, shard.opens_sentence)
    verdict = languages.judge(shard.spellings, shard.word, shard.opens_sentence, shard.document_lengths)
    counts = np.array([verdict.foreign_documents, verdict.english_clues, verdict.foreign_clues], dtype=np.int64)
    if has_tags(documents).any():
        numbers = {tag.name: int(tag) for tag in Tag}
        tags = given(documents, "token_tags").replace_strict(numbers, default=int(Tag.X)).to_numpy()
    else:
        spellings, word = without_heading_case(shard.spellings, shard.word, heading)
        tags = english_tagger().tag(spellings, word, shard.opens_sentence)
        tags[verdict.foreign_tokens] = Tag.X
    return replace(shard, tag=tags.astype(np.uint8), in_heading=heading, language_counts=counts)


def joined(shards: Iterable[Shard]) -> Shard:
    """One shard with all the tokens. Its `language_counts` are those of each in turn."""
    kinds = {"word": "int32", "offset": "uint32", "opens_sentence": "bool", "document_lengths": "int64"}
    kinds |= {"tag": "uint8", "in_heading": "bool", "language_counts": "int64"}
    growing, vocabularies, edges = {name: Growing(kind) for name, kind in kinds.items()}, [], [0]
    for shard in shards:
        vocabularies.append(shard.spellings)
        edges.append(edges[-1] + len(shard.word))
        _refuse_past(MAX_TOKENS, edges[-1], "tokens")
        for name, array in growing.items():
            array.extend(getattr(shard, name))
    arrays = {name: array.finished() for name, array in growing.items()}
    spellings = renumber(arrays["word"], edges, vocabularies)
    _refuse_past(MAX_SPELLINGS, len(spellings), "distinct words")
    return Shard(spellings, **arrays)


def _refuse_past(limit: int, count: int, things: str) -> None:
    if count > limit:
        raise LimitError(f"The documents have over {limit:,} {things}, which is the limit. Take a sample of them.")


def renumber(word: Ints, edges: Iterable[int], vocabularies: Sequence[pl.Series]) -> pl.Series:
    """Each run of `word` between two edges has a vocabulary of its own. This puts them all in the one it returns."""
    numbers, vocabulary = encode(pl.concat(vocabularies))
    for (start, stop), first in zip(pairwise(edges), accumulate(map(len, vocabularies), initial=0), strict=False):
        word[start:stop] = numbers[first:][word[start:stop]]
    return vocabulary
