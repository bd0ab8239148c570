"""Facts about English that ship in the wheel. `tools/` rebuilds each file."""

from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path

import polars as pl

from sublang.arrays import Index

DATA = Path(__file__).parent
RECIPES: dict[str, Callable[[], pl.DataFrame]] = {}  # of the prebuilt tables, by file


def _table(name: str) -> pl.DataFrame:
    # As bytes, because polars would take brackets or asterisks in the install path for a pattern.
    return pl.read_parquet((DATA / name).read_bytes())


def prebuilt(recipe: Callable[[], pl.DataFrame]) -> Callable[[], pl.DataFrame]:
    """For a table that every run would work out alike from the others. `tools/prebuild.py` runs the recipe."""
    name = f"prebuilt/{recipe.__name__.strip('_').replace('_', '-')}.parquet"
    RECIPES[name] = recipe
    return cache(wraps(recipe)(lambda: _table(name)))


@cache
def wordnet_senses() -> pl.DataFrame:
    """A row for each sense, commonest first within a lemma and part of speech.

    Columns: `lemma` (lower case), `pos` (n, v, a, r), `field` (the lexicographer file), `count` (uses in
    WordNet's tagged texts), `topic` (its subject, or null) and `name` (whether it is written with a capital).
    """
    return _table("wordnet-senses.parquet")


@cache
def wordnet_irregulars() -> pl.DataFrame:
    """Irregular inflections, as `form`, `pos` and `lemma`."""
    return _table("wordnet-irregulars.parquet")


def example_entries() -> pl.DataFrame:
    """Each `term` of the example's glossaries, with the name of its `glossary` and a `definition` from WordNet."""
    return _table("example-glossaries.parquet")


@prebuilt
def wordnet_words() -> pl.DataFrame:
    """`lemma`, `pos` and total `count` of the lemmas that are one word."""
    single = wordnet_senses().filter(~pl.col("lemma").str.contains(" ", literal=True))
    return single.group_by("lemma", "pos", maintain_order=True).agg(pl.col("count").sum())


@cache
def usual_tags() -> pl.DataFrame:
    """Each `word`, in its own letter case, and the Penn Treebank `tag` that it usually has."""
    return _table("usual-tags.parquet")


@cache
def lexicon() -> Index:
    """Finds a word's row in `usual_tags`."""
    return Index(usual_tags()["word"])


@cache
def word_list(name: str) -> frozenset[str]:
    """The words of a list of ours in `data/`, where # starts a comment."""
    lines = (DATA / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())


@cache
def scholarly_usage() -> pl.DataFrame:
    """Each `phrase` that scholars use in most fields, and its median `rate` per token there."""
    return _table("scholarly-usage.parquet")


@prebuilt
def wordnet_phrases() -> pl.DataFrame:
    """Each noun `lemma` of several words."""
    senses = wordnet_senses().filter(pl.col("pos") == "n", pl.col("lemma").str.contains(" "))
    return senses.select(pl.col("lemma").unique(maintain_order=True), listed=1.0)
