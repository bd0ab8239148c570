"""A result depends on the documents alone: not on the shards, where they are kept, their order or who works."""

import multiprocessing
import random
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import invented
import polars as pl
import pytest
from polars.testing import assert_frame_equal

import sublang
from sublang.corpus import texts
from sublang.formats.documents import parsing

# Each is settled by evidence from several documents, which may lie in different shards.
VARIANTS = [
    "Heart failure (HF) is common.",
    "High frequency (HF) waves were seen.",
    "Patients with HF took beta-blockers.",
    "The HF rose.",
    "Black Holes and blackholes are alike.",
    "Nitrogen fertiliser helps the wheat yields.",
    "Dark matter (DM) surrounds spiral galaxies.",
    "The DM halo of Andromeda is large.",
    "A colour map and a color map of soil-erosion were drawn.",
]
GLOSSARY = sublang.Glossary.of("g", ["black hole", "heart failure (HF)", "stent", "tractor", "unicorn", "colour map"])
ANALYSES = {
    "terms": sublang.extract_terms,
    "kwic": lambda corpus, **how: sublang.kwic("heart failure", corpus, **how),
    "map": sublang.term_map,
    "words": lambda corpus, **how: sublang.compare(corpus, "field", **how),
    "compared terms": lambda corpus, **how: sublang.compare(corpus, "field", unit="term", **how),
    "coverage": lambda corpus, **how: sublang.coverage(corpus, GLOSSARY, **how),
    "kanji": lambda corpus, **how: sublang.compare(corpus, "field", unit="kanji", **how),
}


def documents(name, seed):
    if name == "kanji":
        return invented.japanese(200, seed)
    corpus, draw = invented.corpus(60, seed), random.Random(seed)
    endings = pl.Series([" " + " ".join(draw.sample(VARIANTS, draw.randrange(3))) for _ in range(len(corpus))])
    return sublang.Corpus(corpus.table.with_columns(pl.col("text") + endings))


def shard(monkeypatch, size, *, on_disk):
    monkeypatch.setattr(texts, "SHARD_BYTES", (size, size))
    for module in (texts, parsing) if on_disk else ():
        monkeypatch.setattr(module, "BYTES_IN_MEMORY", 0)


def assert_same(one, other):
    assert list(one) == list(other)
    for name, table in one.items():
        assert_frame_equal(table, other[name], check_exact=True)


@pytest.fixture(scope="module")
def processes():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
        yield executor


@pytest.mark.parametrize("name", ANALYSES)
def test_any_shard_size_store_and_executor(name, monkeypatch, processes):
    draw = random.Random(name)
    corpus = documents(name, draw.randrange(1000))
    expected = dict(ANALYSES[name](corpus).tables)
    assert next(iter(expected.values())).height > 5
    with ThreadPoolExecutor(3) as threads:
        for on_disk, executor, sizes in ((False, threads, 1000), (True, None, 2000), (True, processes, 4000)):
            shard(monkeypatch, draw.randrange(sizes, 2 * sizes), on_disk=on_disk)
            assert len(corpus.store.cut().shards) > 1
            assert_same(expected, ANALYSES[name](corpus, executor=executor).tables)


@pytest.mark.parametrize("name", ANALYSES)
def test_any_order_of_documents(name, monkeypatch):
    def tables(corpus):
        # A table with a row for each document or use follows the documents' order, and no other may.
        return {
            key: table.drop("document", strict=False).sort(pl.exclude(pl.List(pl.String), pl.List(pl.Int64)))
            if "id" in table
            else table
            for key, table in ANALYSES[name](corpus).tables.items()
        }

    corpus = documents(name, 7)
    expected = tables(corpus)
    shard(monkeypatch, 4000, on_disk=False)
    assert_same(expected, tables(sublang.Corpus(corpus.table.sample(fraction=1, shuffle=True, seed=1))))


@pytest.mark.parametrize("cache", [False, True])
def test_a_file_that_is_stored_on_disk(monkeypatch, cache):
    sublang.save(documents("terms", 3), "a.csv")
    expected = dict(sublang.extract_terms(sublang.read("a.csv")).tables)
    shard(monkeypatch, 5000, on_disk=True)
    for _ in range(1 + cache):
        assert_same(expected, sublang.extract_terms(sublang.read("a.csv", cache=cache), cache=cache).tables)
