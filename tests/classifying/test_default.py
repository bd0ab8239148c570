"""The default method: its solver, what it can learn, and how it is stored."""

import json
from collections import Counter
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from scipy import sparse
from sklearn.svm import LinearSVC

import sublang
from sublang import parallel
from sublang.classify import calibration, streams
from sublang.classify.methods import blend, parts, views
from sublang.classify.methods.margins import fit_machines, telling_rows
from sublang.classify.streams import Stream

WORDS = [f"{a}{b}{c}o" for a in "bdfgklmnpr" for b in "aeiu" for c in "stvxz"]


def by_subject(count, groups, seed):
    random = np.random.default_rng(seed)
    labels = np.arange(count) % groups
    texts = [[*random.choice(WORDS, 12), *random.choice(WORDS[own * 5 : own * 5 + 5], 4)] for own in labels]
    return [" ".join(words) for words in texts], labels


def by_manner(count, seed, words, endings, space):
    random = np.random.default_rng(seed)
    labels = np.arange(count) % 2
    return [space.join([*random.choice(words, 15), endings[own]]) for own in labels], labels


def accuracy(train, test):
    return np.mean(sublang.Classifier().fit(*train).predict(test[0]) == test[1])


def test_the_machines_agree_with_liblinear():
    random = np.random.default_rng(0)
    values = sparse.random_array((120, 40), density=0.2, rng=random, dtype=np.float32).tocsr()
    is_member = values @ random.normal(size=(40, 3)) + random.normal(size=(120, 3)) / 2 > 0.4
    weights, bias = fit_machines(values, is_member, np.full(is_member.shape, 2, np.float32), steps=60)
    for group in range(3):
        theirs = LinearSVC(C=1, intercept_scaling=100, dual=False, tol=1e-9).fit(values, is_member[:, group])
        assert weights[:, group] == pytest.approx(theirs.coef_[0], abs=0.01)
        assert bias[group] == pytest.approx(theirs.intercept_[0], abs=0.01)


def test_telling_rows_keep_members_and_near_misses_and_stand_for_all():
    rows, counts = telling_rows(np.arange(9_000.0)[:, None], np.arange(9_000)[:, None] < 10)
    assert {*range(10), *range(8_900, 9_000)} <= set(rows[counts == 1])
    assert len(rows) < 2_000
    assert counts.sum() == pytest.approx(9_000)


def test_ngrams_are_counted_as_by_hand():
    texts = [*by_subject(30, 3, 0)[0], "", "one", "to be to be to be"]
    counts = Stream.of(pl.Series(texts)).ngrams(1, 2, 3)
    for text, row in zip(texts, counts.matrix.toarray(), strict=True):
        words = text.split()
        expected = Counter(" ".join(words[at : at + n]) for n in (1, 2, 3) for at in range(len(words) - n + 1))
        assert {counts.name_of(column): row[column] for column in np.flatnonzero(row)} == expected


def test_keys_that_differ_only_in_their_low_bits_are_sorted_too():
    keys, order = streams._sorted(np.array([3, 1, 2**60, 3, 0], dtype=np.uint64))
    assert (keys.tolist(), order.tolist()) == ([0, 1, 3, 3, 2**60], [4, 1, 0, 3, 2])


@pytest.mark.parametrize(
    ("words", "endings", "space"),
    [(WORDS, ["; and so it was !", ", but is it ?"], " "), (list("山川田海空森林花鳥風月雪"), ["\uff01", "!"], "")],
)
@pytest.mark.parametrize("many_texts", [25_000, 250])
def test_groups_that_differ_only_in_manner_are_told_apart(words, endings, space, many_texts, monkeypatch):
    monkeypatch.setattr(blend, "_MANY_TEXTS", many_texts)
    monkeypatch.setattr(blend, "_ENOUGH_HELD_OUT", 60)
    assert accuracy(*(by_manner(300, seed, words, endings, space) for seed in (0, 1))) > 0.9


def test_a_large_corpus_gives_one_small_model_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(blend, "_MANY_TEXTS", 1_000)
    monkeypatch.setattr(blend, "_ENOUGH_HELD_OUT", 200)
    monkeypatch.setattr(parts, "_FEW_TEXTS", 500)
    monkeypatch.setitem(views.VIEWS, "grams", views.View(1.0, megabytes=0.02))
    train, test, found = by_subject(2_600, 36, 0), by_subject(300, 36, 1), []
    for cores in (1, 4):
        monkeypatch.setattr(parallel, "usable_cores", lambda cores=cores: cores)
        classifier = sublang.Classifier().fit(*train)
        found.append({name: array.tobytes() for name, array in classifier.model_.arrays.items()})
    assert found[0] == found[1]
    assert sum(len(data) for name, data in found[0].items() if name.startswith("grams_")) <= 20_000
    assert np.mean(classifier.predict(test[0]) == test[1]) > 0.9


def test_confidence_is_calibrated_among_many_groups_that_are_never_right():
    random = np.random.default_rng(0)
    truth, lengths = random.integers(3, size=2_000), np.full(2_000, 100)
    scores = random.normal(0, 0.02, (2_000, 60))
    scores[:, :3] = np.abs(random.normal(size=(2_000, 3)) + 1.5 * np.eye(3)[truth]) + 0.1
    is_right = scores.argmax(axis=1) == truth
    shares = calibration.probabilities(scores, lengths, calibration.fit_probabilities(scores, lengths, is_right))
    assert calibration.calibration_error(shares.max(axis=1), is_right) < 0.05
    assert (shares.argmax(axis=1) == scores.argmax(axis=1)).all()


def test_a_stored_model_predicts_as_it_did():
    stored = Path(__file__).parent / "version-2"
    expected = json.loads((stored / "default.json").read_text(encoding="utf-8"))
    scores = sublang.load(stored / "default.sublang").decision_scores(list(expected))
    assert scores == pytest.approx(np.array(list(expected.values())), abs=1e-4)


@pytest.mark.parametrize(
    ("texts", "labels"),
    [(["cat", "the"], [0, 1]), (["cat"] * 4, [0, 1, 0, 1]), (["cat a", "dog", "", "!!"] * 50, [0, 1, 2, 2] * 50)],
)
def test_next_to_nothing_to_learn_from_still_gives_probabilities(texts, labels):
    shares = sublang.Classifier().fit(texts, labels).predict_proba(["cat"])[0]
    assert shares.sum() == pytest.approx(1)
    assert shares[0] == pytest.approx(shares.max())
