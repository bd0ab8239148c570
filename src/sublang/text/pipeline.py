"""From a corpus to its tokens."""

from collections.abc import Sequence
from concurrent.futures import Executor
from typing import Any

import numpy as np
import polars as pl

from sublang.arrays import Ints, bounds, encode
from sublang.corpus import Corpus
from sublang.parallel import run_jobs
from sublang.text.lemmas import adjective_lemma, noun_lemma, verb_lemma
from sublang.text.shards import Shard, cut_into_shards, join_vocabularies, split_shard, tag_shard
from sublang.text.spelling import folded, plain
from sublang.text.tags import Tag
from sublang.text.tokens import TaggedTokens, Tokens


def tokenise(corpus: Corpus, *, executor: Executor | None = None) -> Tokens:
    """Words and sentences, for any language that is written with spaces."""
    shards = list(run_jobs(split_shard, cut_into_shards(corpus), step="Splitting words", executor=executor))
    return Tokens(corpus, **_joined(shards))


def tag(corpus: Corpus, *, executor: Executor | None = None) -> TaggedTokens:
    """Words and sentences of English text, with parts of speech and lemmas."""
    shards = list(run_jobs(tag_shard, cut_into_shards(corpus), step="Tagging", executor=executor))
    arrays = _joined(shards)
    tags = np.concatenate([shard.tag for shard in shards if shard.tag is not None])
    heading = np.concatenate([shard.in_heading for shard in shards if shard.in_heading is not None])
    del shards
    lemmas, lemma = _lemmatise(arrays["spellings"], arrays["word"], tags)
    return TaggedTokens(corpus, **arrays, tag=tags, lemmas=lemmas, lemma=lemma, in_heading=heading)


def _joined(shards: Sequence[Shard]) -> dict[str, Any]:
    spellings, word = join_vocabularies([(shard.spellings, shard.word) for shard in shards])
    openers = np.flatnonzero(np.concatenate([shard.opens_sentence for shard in shards]))
    return {
        "spellings": spellings,
        "word": word,
        "offset": np.concatenate([shard.offset for shard in shards]),
        "sentence_bounds": np.append(openers, len(word)),
        "document_bounds": bounds(np.concatenate([shard.document_lengths for shard in shards])),
    }


def _lemmatise(spellings: pl.Series, word: Ints, tags: Ints) -> tuple[pl.Series, Ints]:
    """The distinct lemmas and each token's, worked out once for each spelling and kind of word."""
    kinds = ["other", "noun", "verb", "adjective"]
    kind_of = np.zeros(len(Tag), dtype=np.int32)
    kind_of[[Tag.NOUN, Tag.PROPN, Tag.VERB, Tag.AUX, Tag.ADJ]] = [1, 1, 2, 2, 3]
    pair = word * len(kinds) + kind_of[tags]
    counts = np.bincount(pair, minlength=1)
    used = np.flatnonzero(counts)
    written = plain(spellings).gather(used // len(kinds))
    pairs = pl.DataFrame(
        {"written": written, "word": folded(written), "kind": used % len(kinds), "count": counts[used]}
    )
    seen = dict(pairs.filter(pl.col("kind") == 1).group_by("word").agg(pl.col("count").sum()).iter_rows())
    # The capitals of a word that is also met in lower case come from its place, not from its nature.
    is_lower = pl.col("written") == pl.col("word")
    ordinary = is_lower.any().over("word") & pl.col("written").str.contains(r"^.\P{Lu}*$|^\P{Ll}{5,}$|-")
    pairs = pairs.with_columns(written=pl.when(ordinary).then("word").otherwise("written"))

    def lemma_of(spelling: str, lower: str, kind: int) -> str:
        if kind == 1:
            return noun_lemma(spelling, seen=seen)
        return verb_lemma(lower) if kind == 2 else adjective_lemma(lower)

    inflected = (pl.col("kind") == 2) | (
        (pl.col("kind") > 0) & pl.col("word").str.contains(r"(?:[sai]|ae|en|im|ice|eet|eeth|ese|er|est|se)$")
    )
    rows = pairs.with_row_index().filter(inflected)
    found = [lemma_of(*row) for row in rows.select("written", "word", "kind").iter_rows()]
    numbers, lemmas = encode(pairs["word"].scatter(rows["index"], pl.Series(found, dtype=pl.String)))
    lemma_of_pair = np.zeros(len(counts), dtype=np.int32)
    lemma_of_pair[used] = numbers
    return lemmas, lemma_of_pair[pair]
