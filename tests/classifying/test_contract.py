"""What every method must do."""

import pickle
from pathlib import Path

import invented
import numpy as np
import pytest
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV, cross_val_score

import sublang

ABSTRACTS, NOVELS, JAPANESE = (
    (invented.corpus(30), "field"),
    (invented.novels(), "author"),
    (invented.japanese(), "field"),
)
CASES = {
    "default": ({}, ABSTRACTS),
    "default on Japanese": ({}, JAPANESE),
    "poisson": ({"method": "poisson"}, ABSTRACTS),
    "poisson-1995": ({"method": "poisson-1995"}, ABSTRACTS),
    "kanji": ({"method": "kanji"}, JAPANESE),
    "style": ({"method": "style"}, NOVELS),
    "delta": ({"method": "delta"}, NOVELS),
    "burrows": ({"method": "delta", "variant": "burrows"}, NOVELS),
    "semantic-fields": ({"method": "semantic-fields"}, NOVELS),
    "equation-5": ({"method": "semantic-fields", "variant": "equation-5"}, NOVELS),
}


@pytest.fixture(params=CASES, scope="module")
def case(request):
    options, (corpus, column) = CASES[request.param]
    texts, labels = corpus.table["text"].to_list(), corpus.table[column].to_list()
    return sublang.Classifier(**options).fit(texts, labels), texts, labels


def test_it_learns_under_cross_validation(case):
    model, texts, labels = case
    assert cross_val_score(clone(model), texts, labels, cv=2, error_score="raise").mean() > 0.9


def test_probabilities_agree_with_predictions_and_ignore_the_other_texts(case):
    model, texts, _ = case
    shares = model.predict_proba(texts)
    assert shares.sum(axis=1) == pytest.approx(1)
    assert (model.classes_[shares.argmax(axis=1)] == model.predict(texts)).all()
    assert model.predict_proba(texts[3:4])[0] == pytest.approx(shares[3], abs=1e-5)


def test_a_text_without_evidence_is_unclassified(case):
    model, texts, labels = case
    table = sublang.predict(model, sublang.Corpus.from_texts(["", "Qzxv wkkj", texts[0]])).table
    assert table.columns[:4] == ["id", "predicted", "confidence", "evidence"]
    assert table["predicted"].to_list() == ["unclassified", "unclassified", labels[0]]
    assert table["confidence"].is_null().to_list() == [True, True, False]
    assert table["evidence"].list.len().cast(bool).to_list() == [False, False, True]
    assert table["runner_up"][2] in set(labels) - {labels[0]}


def test_it_predicts_the_same_after_saving_and_training_gives_the_same_bytes(case):
    model, texts, labels = case
    sublang.save(model, "first.sublang")
    sublang.save(clone(model).fit(texts, labels), "second.sublang")
    assert Path("first.sublang").read_bytes() == Path("second.sublang").read_bytes()
    for copy in (sublang.load("first.sublang"), pickle.loads(pickle.dumps(model))):
        assert copy.get_params() == model.get_params()
        assert np.array_equal(copy.predict_proba(texts), model.predict_proba(texts))


def test_two_documents_a_label_are_enough_and_labels_may_be_numbers(case):
    model, texts, labels = case
    rows = [row for name in sorted(set(labels))[:2] for row in np.flatnonzero(np.array(labels) == name)[:2]]
    few = [texts[row] for row in rows]
    assert clone(model).fit(few, [10, 10, 2, 2]).predict(few).tolist() == [10, 10, 2, 2]


def test_a_grid_search_over_methods_and_options():
    table = invented.japanese().table
    grid = [{"method": ["kanji"], "kanji": np.array([1, 5])}, {"method": ["poisson"]}]
    search = GridSearchCV(sublang.Classifier(), grid, cv=2, error_score="raise").fit(table["text"], table["field"])
    one_kanji, five_kanji, _ = search.cv_results_["mean_test_score"]
    assert one_kanji < five_kanji == search.best_score_ == 1
