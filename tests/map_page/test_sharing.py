"""Which of the documents' columns and sentences reach a file."""

import random
import zipfile
from pathlib import Path

import invented
import polars as pl
import pytest

import sublang
from sublang.networks.measures import measures_in

DRAW = random.Random(0)
SCORES = [DRAW.randint(1, 5) for _ in range(90)]


def contents(name):
    if not name.endswith(".xlsx"):
        return Path(name).read_text(encoding="utf-8")
    with zipfile.ZipFile(name) as book:
        return "".join(book.read(part).decode() for part in book.namelist())


def with_columns(**columns):
    return sublang.Corpus.from_frame(pl.DataFrame(invented.records()).hstack(pl.DataFrame(columns)))


@pytest.fixture
def scored_map():
    return sublang.term_map(with_columns(reviewer_score=SCORES, sparse=[*SCORES[:20], *[None] * 70]))


def test_a_private_column_stays_out_of_every_file_of_a_map(scored_map):
    with_overlays = ["m.html", "m.json", "m.txt", "m.graphml"]
    sublang.save(scored_map, *with_overlays)
    assert all("reviewer_score" in contents(name) for name in with_overlays)
    names = [*with_overlays, "m.xlsx", "m.csv", "m.svg", "network.txt"]
    sublang.save(scored_map, *names, quotes=False)
    assert [name for name in names if "reviewer" in contents(name) or "was compared" in contents(name)] == []
    assert "Mean citations" in contents("m.html")
    assert "Avg. pub. year" in contents("m.json")


def test_a_private_column_of_a_map_file_stays_out(scored_map):
    sublang.save(scored_map, "m.json")
    sublang.save(sublang.term_map(sublang.load("m.json", kind="network")), "n.html", "n.json", quotes=False)
    assert "reviewer" not in contents("n.html") + contents("n.json")


def test_a_column_that_is_asked_for_is_drawn(scored_map):
    sublang.save(scored_map, "m.svg", "m.html", "m.json", color_by="sparse", quotes=False)
    assert ["Mean sparse" in contents(name) for name in ("m.svg", "m.html")] == [True, True]
    assert "sparse" not in contents("m.json")


def test_no_file_of_terms_quotes_a_sentence():
    terms, names = sublang.extract_terms(invented.corpus()), ["t.tbx", "t.html", "t.xlsx", "t.csv"]
    wording = ("We studied the", "was compared with", "depends on the", "This study links")
    sublang.save(terms, *names)
    assert all(any(words in contents(name) for words in wording) for name in names[:2])
    sublang.save(terms, *names, quotes=False)
    assert [name for name in names if any(words in contents(name) for words in wording)] == []


@pytest.mark.parametrize(
    ("name", "values", "is_measure"),
    [
        *((name, SCORES, True) for name in ("tumour volume", "Number of patients", "fwci", "linkStrength")),
        *((name, SCORES, False) for name in ("DOI Link", "Volume", "pageStart", "PubmedId", "印刷版ISBN", "Art. No.")),
        ("funding", [DRAW.randrange(100, 900) * 1000 for _ in range(90)], True),
        ("participants", DRAW.sample(range(20, 5000), 90), True),
        ("constant", [7] * 90, False),
        ("rare", [*SCORES[:10], *[None] * 80], False),
        ("Zeile", list(range(90)), False),
        ("Kennung", DRAW.sample(range(9_000_000, 38_000_000), 90), False),
        ("revised", [20200100 + score for score in SCORES], False),
        ("Jahr", [None, *range(2000, 2010)] * 8 + [None, None], False),
    ],
)
def test_only_measures_become_overlays(name, values, is_measure):
    facts = pl.DataFrame({"year": ([1999, *range(2000, 2010)] * 9)[:90], name: values})
    assert (name in measures_in(facts)) == is_measure
