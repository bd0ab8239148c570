"""A map from the cache is the map that a new run would make."""

import random

import pytest

import sublang
from sublang.maps import term_items
from sublang.networks import placing
from sublang.terms.thesaurus import Thesaurus

THEMES = (
    ("wind turbine", "rotor blade", "gear box", "tower crane", "power curve"),
    ("coral reef", "sea urchin", "algal bloom", "fish larva", "tide pool"),
)


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    monkeypatch.setenv("SUBLANG_CACHE", str(tmp_path / "cache"))
    draw = random.Random(1)
    wording = "We studied the {} with the {}. The {} was near the {}."
    texts = [
        wording.format(*draw.sample(THEMES[number % 2], 3), draw.choice(THEMES[number % 3 > 0])) for number in range(40)
    ]
    return sublang.Corpus.from_texts(texts)


def contents(field_map):
    examples, names = field_map.incidence.examples(2), field_map.clusters["name"].to_list()
    return field_map.table.rows(), examples.rows(), names, field_map.notes, field_map.methods, field_map.settings


def test_a_new_resolution_neither_chooses_nor_places_terms_again(corpus, monkeypatch):
    expected = contents(sublang.term_map(corpus, resolution=2))
    contents(sublang.term_map(corpus, cache=True))
    monkeypatch.delattr(term_items, "select")
    monkeypatch.delattr(placing, "placed")
    assert contents(sublang.term_map(corpus, resolution=2, cache=True)) == expected


def test_examples_are_found_for_terms_that_were_cached_without_them(corpus):
    sublang.term_map(corpus, cache=True)
    assert contents(sublang.term_map(corpus, cache=True)) == contents(sublang.term_map(corpus))


def test_no_option_is_answered_with_the_map_of_another(corpus):
    changes = [
        {},
        {"terms": 6},
        {"repulsion": 0},
        {"stop_terms": ["coral reef"]},
        {"thesaurus": {"gear box": "drive"}},
        {"thesaurus": Thesaurus({}, {"Reefs": THEMES[1]})},
        {"learn_from": ["tide pool", "gear box", "sea urchin", "coral reef"], "accepted": True},
    ]
    cached = [contents(sublang.term_map(corpus, cache=True, **change)) for change in changes]
    assert cached == [contents(sublang.term_map(corpus, **change)) for change in changes]
    assert cached[0] not in cached[1:]
