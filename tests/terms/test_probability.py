"""The probability of a term, and where the list ends."""

import runpy
from pathlib import Path

import invented
import numpy as np
import polars as pl
import pytest

import sublang
from sublang.terms.ranking import probability
from sublang.terms.ranking.verdicts import Verdicts

TOOLS = Path(__file__).parents[2] / "tools"


@pytest.fixture(scope="module")
def tokens():
    return sublang.tag(invented.corpus())


@pytest.fixture(scope="module")
def terms(tokens):
    return sublang.extract_terms(tokens)


def test_the_numbers_are_those_that_the_labels_give():
    fitted = runpy.run_path(str(TOOLS / "fit_term_probability.py"))["fit"](pl.read_csv(TOOLS / "term_labels.csv"))
    assert fitted == pytest.approx((probability.INTERCEPT, probability.SLOPE), abs=0.005)
    scores = np.array([-20.0, 0, 5, 40])
    assert probability.probabilities(scores) == pytest.approx(1 / (1 + np.exp(2.76 - 0.61 * scores)))


def test_the_list_is_the_expected_number_of_best_candidates(tokens, terms):
    every = sublang.extract_terms(tokens, all=True)
    assert every.ranked.equals(terms.ranked)
    assert every.ranked["probability"].is_sorted(descending=True)
    last = every.ranked["score"][round(every.ranked["probability"].sum()) - 1]
    assert len(terms) == (every.ranked["score"] >= last).sum() < len(every) == every.table.height
    assert f"{len(every) - len(terms)} of {len(every)}" in terms.notes[-1]
    assert not every.notes
    assert set(terms.merges["term"]) <= set(terms.positions["term"]) == set(terms.table["term"])


def test_explain_says_what_is_below_the_cut(terms):
    assert "below the cut" in sublang.explain(terms, terms.ranked["term"][len(terms)])
    assert "below the cut" not in sublang.explain(terms, terms.ranked["term"][len(terms) - 1])


def test_a_term_in_the_thesaurus_is_listed(tokens, terms):
    worst = terms.ranked["term"][-1]
    assert worst in sublang.extract_terms(tokens, thesaurus={worst: worst}).table["term"]


def test_verdicts_are_certain_and_leave_the_rest_their_sum(tokens, terms):
    best, worst = terms.ranked["term"][[0, -1]]
    learned = sublang.extract_terms(tokens, learn_from=Verdicts([worst], [best]))
    assert learned.ranked["term", "probability"][[0, -1]].rows() == [(worst, 1), (best, 0)]
    assert best not in learned.table["term"]
    assert "you rejected it" in sublang.explain(learned, best)
    sums = [own.ranked["probability"][1:-1].sum() for own in (terms, learned)]
    assert sums[0] == pytest.approx(sums[1], abs=0.02)


def test_one_sentence_still_gives_terms():
    assert "heat pump" in sublang.extract_terms(sublang.Corpus.from_texts(["The heat pump failed."])).table["term"]


def test_top_reaches_past_the_cut(run, terms):
    rows = len(terms) + 3
    run("terms", invented.save("a.csv"), "--top", rows, "-o", "command.csv")
    sublang.save(terms, "library.csv", top=rows)
    assert pl.read_csv("command.csv").height == pl.read_csv("library.csv").height == rows


def test_a_map_says_nothing_of_the_cut(terms):
    assert not any("not listed" in note for note in sublang.term_map(terms).notes)


def test_without_quotes_no_table_has_a_quoting_column(tmp_path):
    texts = ["A heat pump is a device that moves warmth uphill. The heat pump failed."] * 2
    terms = sublang.extract_terms(sublang.Corpus.from_texts(texts))
    for name in terms.tables:
        sublang.save(terms, tmp_path / "t.csv", table=name, quotes=False)
        assert "that moves warmth" not in (tmp_path / "t.csv").read_text(encoding="utf-8")
    sublang.save(terms, tmp_path / "t.csv")
    assert "that moves warmth" in (tmp_path / "t.csv").read_text(encoding="utf-8")
