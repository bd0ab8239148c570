import json

import invented
import numpy as np
import polars as pl
import pytest
from scipy import sparse

import sublang
from sublang.errors import OptionError, SublangError
from sublang.networks import network
from sublang.networks.incidence import Incidence
from sublang.networks.mapmaking import map_of_incidence
from sublang.networks.provenance import Provenance
from sublang.options.maps import ArrangementOptions


def keyword_map(lists, **options):
    return sublang.term_map(sublang.Corpus.from_texts(["."] * len(lists), keywords=lists), keywords=True, **options)


def placed():
    items = pl.DataFrame({"term": list("abc"), "x": [0.0, 1, 2], "y": [0.0, 1, 0], "cluster": [1, 1, 2]})
    return sublang.Network.from_links(items, np.array([0, 1]), np.array([1, 2]), np.ones(2))


def test_any_items_make_a_map_with_every_file(tmp_path):
    counts = sparse.csr_array(np.kron(np.eye(2, dtype=np.int32), np.ones((6, 3), dtype=np.int32)))
    corpus = sublang.Corpus.from_texts(["."] * 12, year=list(range(2000, 2012)))
    incidence = Incidence(pl.DataFrame({"name": ["Ash", "Elm", "Oak", "Cod", "Eel", "Ray"]}), counts, corpus)
    options = ArrangementOptions(stability=True)
    found = map_of_incidence(incidence, incidence.co_occurrences, options, Provenance("authors"))
    assert found.table["name", "cluster", "documents"].rows()[2:4] == [("Oak", 1, 6), ("Cod", 2, 6)]
    assert found.summary() == "6 authors, 6 links, 2 clusters from 12 documents"
    assert "authors stayed" in found.methods
    assert "term" not in found.methods + found.notes[0]
    for name in ("map.html", "map.svg", "map.json", "map.graphml", "map.txt"):
        sublang.save(found, tmp_path / name)
        assert "Eel" in (tmp_path / name).read_text(encoding="utf-8")


def test_links_do_not_depend_on_the_blocks_of_documents(monkeypatch):
    monkeypatch.setattr(network, "DOCUMENTS_AT_ONCE", 7)
    counts = np.random.default_rng(0).integers(3, size=(30, 5), dtype=np.int32) * 40_000
    expected = counts.T.astype(np.int64) @ counts * (1 - np.eye(5))
    assert (network.co_occurrences(sparse.csr_array(counts), binary=False).toarray() == expected).all()


def test_min_documents_alone_takes_all_that_qualify_and_a_cut_is_stated():
    lists = ["; ".join(f"topic {10 + (8 * place + step) % 80}" for step in range(12)) for place in range(20)]
    whole = keyword_map(lists, min_documents=2)
    assert len(whole) == 80
    assert not whole.notes
    assert "shows 40 of the 80 keywords" in keyword_map(lists).notes[0]
    assert "shows 12 of the 30 terms" in sublang.term_map(invented.corpus(), terms=12).notes[0]


def test_keywords_merge_in_any_order_and_different_things_stay_apart():
    lists = ["GaN; Solar Cells; colour", "GAN; solar cell; color", "GaN; solar cells", "GAN; color"] * 3
    table = keyword_map(lists).table
    assert dict(table["term", "documents"].rows()) == {"GaN": 6, "GAN": 6, "solar cells": 9, "color": 9}
    assert keyword_map(lists[::-1]).table.equals(table)
    assert "colour" in keyword_map(lists, no_merge=["spelling"]).table["term"]
    assert "solar cell" in keyword_map(lists, keep_apart=["solar cell"]).table["term"]


@pytest.mark.parametrize(
    "option",
    [{"min_documents": 2}, {"counting": "full"}, {"stability": True}, {"terms": 3}, {"starts": 3}, {"seed": 1}],
)
def test_a_ready_map_refuses_what_it_cannot_use(option):
    with pytest.raises(OptionError, match=f"`{min(option)}`"):
        sublang.term_map(placed(), **option)


@pytest.mark.parametrize("option", [{"counting": "full"}, {"min_words": 2}, {"language": "en"}, {"no_merge": ["x"]}])
def test_keywords_refuse_what_they_cannot_use(option):
    with pytest.raises(OptionError, match=f"`{min(option)}`"):
        sublang.term_map(invented.corpus(), keywords=True, **option)


def test_ready_terms_refuse_what_comes_too_late():
    terms = sublang.extract_terms(invented.corpus(), min_documents=5)
    for option in ({"min_documents": 3}, {"min_words": 2}):
        with pytest.raises(OptionError, match=f"`{min(option)}`"):
            sublang.term_map(terms, **option)
    assert len(sublang.term_map(terms, min_documents=5)) == 30


def test_a_network_prints_briefly():
    assert repr(placed()) == "<Network: 3 items, 2 links>"


@pytest.mark.parametrize(("heading", "name"), [("weight<Citations>", "Citations"), ("weight", "weight")])
def test_another_weight_sizes_the_circles_and_stays_a_weight(tmp_path, heading, name):
    given = tmp_path / "given.txt"
    given.write_text(f"label\tx\ty\t{heading}\tscore<Age>\nsun\t0\t0\t900\t3\nmoon\t1\t1\t4\t5\n")
    found = sublang.term_map(sublang.load(given, kind="network"))
    sublang.save(found, *(tmp_path / f"map.{ending}" for ending in ("json", "txt", "svg")))
    assert f">{name}<" in (tmp_path / "map.svg").read_text(encoding="utf-8")
    sun = json.loads((tmp_path / "map.json").read_text())["network"]["items"][0]
    assert (sun["weights"], sun["scores"]) == ({name: 900}, {"Age": 3})
    assert f"\t{heading}\tscore<Age>\n" in (tmp_path / "map.txt").read_text()
    assert sublang.term_map(sublang.load(tmp_path / "map.json", kind="network")).sizes.to_list() == [900, 4]
    given.write_text(given.read_text().replace("900", "-900"))
    with pytest.raises(SublangError, match="negative"):
        sublang.load(given, kind="network")
