"""What the sentence encoder adds to the default. Needs the `semantic` extra."""

from unittest import mock

import numpy as np
import polars as pl

import sublang
from benchmarks.harness import documents, figure
from sublang.classify import passages

__all__ = ["few_examples"]

COMPUTING = [f"cs.{code}" for code in "AI CE CL CV GR GT IT LG NE RO".split()]
SOCIAL = ["economics", "history", "psychology", "sociology"]
VECTORS = {}


def remembered(texts, encoder, encode=passages.vectors_of):
    """Every draw is tested on the same documents, which need encoding only once."""
    if new := [text for text in texts if text not in VECTORS]:
        VECTORS.update(zip(new, encode(new, encoder), strict=True))
    return np.array([VECTORS[text] for text in texts])


def drawn(table, count, seed):
    return table.filter(pl.int_range(pl.len()).shuffle(seed).over("label") < count)


def compare(name, trainings, test, least):
    default, semantic = (
        100 * np.mean([macro_f1(train, test, method) for train in trainings]) for method in ("default", "semantic")
    )
    figure(f"{name}, default", default)
    figure(f"{name}, semantic", semantic)
    figure(f"{name}, gain in macro-F1", semantic - default, least=least)


def macro_f1(train, test, method):
    return sublang.evaluate(sublang.Corpus(train), "label", test=sublang.Corpus(test), method=method).macro_f1


@mock.patch.object(passages, "vectors_of", remembered)
def few_examples():
    for name, labels in (("arxiv-large", COMPUTING), ("tib-disciplines", SOCIAL)):
        table = sublang.read(documents(name)).table.filter(pl.col("label").is_in(labels))
        train, test = (table.filter(split=split) for split in ("train", "test"))
        pool = drawn(train, 80, 0)
        compare(f"{name}, 20 a class", [drawn(pool, 20, seed) for seed in range(5)], drawn(test, 100, 0), 5)
        if labels is SOCIAL:
            compare(f"{name}, all the data", [train], test, 0)
