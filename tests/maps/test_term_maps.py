import random

import invented
import numpy as np
import polars as pl
import pytest
from scipy.spatial.distance import pdist

import sublang
from sublang.errors import LimitError

FIELD_OF = {term: field for field, terms in invented.FIELDS.items() for term in terms}


def with_sentence(make, count=90):
    rows = invented.records(count)
    return sublang.Corpus.from_texts([f"{row['text']} {make(place, row)}" for place, row in enumerate(rows)])


def separation(table):
    """The mean distance between fields, over that within them."""
    known = table.filter(pl.col("term").is_in(list(FIELD_OF)))
    field = np.array([list(invented.FIELDS).index(FIELD_OF[term]) for term in known["term"]])
    distances, differ = pdist(known["x", "y"].to_numpy()), pdist(field[:, None]) > 0
    return distances[differ].mean() / distances[~differ].mean()


@pytest.mark.parametrize("options", [{}, {"keywords": True}, {"counting": "full"}])
def test_planted_fields_become_clusters_without_general_words(options):
    table = sublang.term_map(invented.corpus(), **options).table
    assert table.columns[:6] == ["term", "forms", "x", "y", "cluster", "documents"]
    assert set(table["term"]) == set(FIELD_OF)
    assert len({(FIELD_OF[term], cluster) for term, cluster in table["term", "cluster"].iter_rows()}) == 3
    assert table["cluster"].max() == 3
    assert separation(table) > 2.5


def test_links_count_the_documents_that_two_terms_share():
    links = sublang.term_map(invented.corpus()).links
    texts = [row["text"] for row in invented.records()]
    for source, target, weight in links.iter_rows():
        assert weight == sum(source in text and target in text for text in texts)


def test_the_size_can_be_set():
    assert len(sublang.term_map(invented.corpus(), terms=12)) == 12
    assert "Only 30 terms qualify" in sublang.term_map(invented.corpus(), terms=500).notes[0]
    with pytest.raises(LimitError, match="20,000"):
        sublang.term_map(invented.corpus(), terms=20_001)


def test_a_fragment_gets_no_node_and_a_nested_term_no_link():
    sentences = ["The received signal strength indicator was low.", "The heart failure clinic is near the heart."]
    found = sublang.term_map(with_sentence(lambda place, _: sentences[place % 3] if place % 3 < 2 else ""), terms=60)
    assert [term for term in found.table["term"] if "signal" in term or "indicator" in term] == [
        "received signal strength indicator"
    ]
    assert {"heart failure", "heart failure clinic"} <= set(found.table["term"])
    assert not [pair for pair in found.links["source", "target"].rows() if pair[0] in pair[1] or pair[1] in pair[0]]


def test_terms_in_every_document_do_not_pull_the_map_together():
    sentence = "We used Bluetooth, a Kalman filter, a Markov chain and a neural network."
    table = sublang.term_map(with_sentence(lambda *_: sentence)).table
    assert "Kalman filter" in table["term"]
    assert separation(table) > 0.9 * separation(sublang.term_map(invented.corpus()).table)


def test_stability_tells_planted_clusters_from_noise():
    draw = random.Random(0)
    noise = sublang.Corpus.from_texts(
        ["."] * 90, keywords=["; ".join(draw.sample(list(FIELD_OF), 4)) for _ in range(90)]
    )
    firm, loose = (sublang.term_map(own, keywords=True, stability=True).table for own in (invented.corpus(), noise))
    assert firm["stability"].mean() > 0.95
    assert loose["stability"].mean() < 0.7


def test_trends_allow_for_the_growth_of_the_corpus():
    years = [year for year in range(2010, 2020) for _ in range(10 * (year - 2009))]
    keywords = [
        "; ".join(["steady"] * (place % 2) + ["new" if year > 2016 else "old", f"topic {place % 5}"])
        for place, year in enumerate(years)
    ]
    corpus = sublang.Corpus.from_texts(["."] * len(years), year=years, keywords=keywords)
    trend = dict(sublang.term_map(corpus, keywords=True).trends["term", "trend"].iter_rows())
    assert (trend["new"], trend["steady"], trend["old"]) == ("rising", "steady", "fading")


def test_the_methods_paragraph_has_the_counts_and_settings():
    found = sublang.term_map(invented.corpus(), resolution=0.8, seed=5)
    for part in ("90 documents", "30 terms", "0.8", "Traag", sublang.__version__):
        assert part in found.methods


def test_hiding_a_term_does_not_swell_a_term_inside_it():
    corpus = with_sentence(lambda place, _: "The heart was weak." * (place % 9 == 1))
    before, after = (sublang.term_map(corpus, terms=60, stop_terms=hidden).table for hidden in ([], ["heart failure"]))
    assert "heart failure" not in after["term"]
    assert after.filter(term="heart")["documents"].item() == before.filter(term="heart")["documents"].item() == 10


def test_keywords_merge_by_spacing_and_by_acronyms_that_the_abstracts_define():
    keywords = ["Wi-Fi; GPS; Batteries", "WiFi; global positioning system; Batteries", "Wireless fidelity (Wi-Fi); GPS"]
    corpus = sublang.Corpus.from_texts(["We use the Global Positioning System (GPS)."] * 9, keywords=keywords * 3)
    table = sublang.term_map(corpus, keywords=True).table
    assert table["documents"].to_list() == [9, 9, 6]
    assert table["term"][2] == "batteries"
