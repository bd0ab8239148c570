"""Gives every token its lemma."""

import numpy as np
import polars as pl

from sublang.arrays import Ints, encode, tally
from sublang.text.lemmas import adjective_lemma, noun_lemma, verb_lemma
from sublang.text.spelling import folded, plain
from sublang.text.tags import Tag


def given_lemmas(lemmas: pl.Series, words: pl.Series) -> tuple[pl.Series, Ints]:
    """The distinct lemmas and each token's, from a treebank or a model. A word with none stands for itself."""
    numbers, distinct = encode(words.zip_with(lemmas.is_in(["", "_"]), lemmas))
    merged, lower = encode(folded(distinct))
    return lower, merged[numbers]


def english_lemmas(spellings: pl.Series, word: Ints, tags: Ints) -> tuple[pl.Series, Ints]:
    """The distinct lemmas and each token's, worked out once for each spelling and kind of word."""
    kinds = ["other", "noun", "verb", "adjective"]
    kind_of = np.zeros(len(Tag), dtype=np.uint8)
    kind_of[[Tag.NOUN, Tag.PROPN, Tag.VERB, Tag.AUX, Tag.ADJ]] = [1, 1, 2, 2, 3]
    pair = word * len(kinds) + kind_of[tags]
    counts = tally(pair, len(spellings) * len(kinds))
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
