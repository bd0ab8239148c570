"""Each against its formula, worked out in plain code."""

import random
from collections import Counter

import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from scipy.spatial.distance import cdist

import sublang
from sublang.classify.calibration import calibration_error
from sublang.classify.catalogue import method_for
from sublang.classify.model import held_out
from sublang.classify.tiles import Tiles, examples_of
from sublang.groups import Groups

WORDS = [f"word{letter}" for letter in "abcdefghijkl"]


def drawn(seed, lengths, units=WORDS):
    draw = random.Random(seed)
    return [" ".join(draw.choices(units, [draw.random() ** 3 for _ in units], k=length)) for length in lengths]


def counted(texts, units):
    return np.array([[Counter(text.split())[unit] for unit in units] for text in texts], dtype=float)


def scores(texts, labels, tested, **options):
    return sublang.Classifier(**options).fit(texts, labels).decision_scores(tested)


def test_poisson_1995_sums_the_percentiles_and_skips_stop_words():
    texts, tested = drawn(0, [40, 90, 25]), drawn(1, [10, 7])
    counts = counted(texts, WORDS)
    percentiles = np.where(counts.any(axis=0), stats.poisson.cdf(counts, counts.mean(axis=0)), 0)
    found = scores(
        [f"the {text} of" for text in texts], list("abc"), [f"the {text}" for text in tested], method="poisson-1995"
    )
    assert found == pytest.approx(counted(tested, WORDS) @ percentiles.T)


def test_the_correction_changes_nothing_for_groups_of_one_size():
    texts, tested = drawn(0, [1234] * 3), drawn(1, [10, 7])
    assert scores(texts, list("abc"), tested, method="poisson") == pytest.approx(
        scores(texts, list("abc"), tested, method="poisson-1995")
    )


def test_the_correction_stops_a_large_group_from_taking_everything():
    texts = ["star " * 900 + "gene " * 100, "gene " * 18 + "star " * 2]
    winners = [
        sublang.Classifier(method).fit(texts, ["sky", "life"]).predict(["gene"])[0]
        for method in ("poisson", "poisson-1995")
    ]
    assert winners == ["life", "sky"]


@settings(max_examples=12)
@given(st.integers(0, 1000), st.sampled_from(["poisson", "poisson-1995"]), st.sampled_from([6, 900]))
def test_leave_one_out_by_subtraction_equals_refitting(seed, name, longest):
    draw, method = random.Random(seed), method_for(method=name)
    texts = [*drawn(seed, [draw.randint(1, longest) for _ in range(10)]), "unique"]
    groups = Groups.of([*(draw.choice(["a", "b", "c", "a; c"]) for _ in range(9)), "alone", "a"])
    examples = examples_of(method, method.stream(pl.Series(texts)), groups, np.arange(11))
    refitted = [
        held_out(method, examples[np.delete(np.arange(11), row)], Tiles.whole(examples[np.array([row])]))[0]
        for row in range(11)
    ]
    assert method.held_out_scores(examples) == pytest.approx(np.array(refitted), nan_ok=True)


def test_kanji_are_chosen_by_chi_square_and_the_smallest_angle_wins():
    kanji = list("寺仏僧院塔駅線鉄道将軍幕府")
    texts, tested = drawn(3, [300, 500, 200], kanji), drawn(4, [60, 60], kanji)
    counts = counted(texts, kanji)
    expected = np.maximum(stats.contingency.expected_freq(counts), 1e-9)
    chosen = np.unique(np.argsort(-np.where(counts > expected, (counts - expected) ** 2 / expected, 0))[:, :2])
    cosines = 1 - cdist(counted(tested, kanji)[:, chosen], counts[:, chosen], "cosine")
    assert scores(texts, list("abc"), tested, method="kanji", kanji=2) == pytest.approx(cosines, abs=1e-6)


@pytest.mark.parametrize("variant", [None, "burrows"])
def test_delta(variant):
    texts, tested = drawn(5, [400] * 6), drawn(6, [300, 500])
    rates, new = (
        counts / counts.sum(axis=1, keepdims=True) for counts in (counted(texts, WORDS), counted(tested, WORDS))
    )
    profiles = stats.zscore(rates, ddof=1).reshape(3, 2, -1).mean(axis=1)
    z = stats.zmap(new, rates, ddof=1)
    expected = -cdist(z, profiles, "cityblock") / len(WORDS) if variant else 1 - cdist(z, profiles, "cosine")
    assert scores(texts, list("aabbcc"), tested, method="delta", variant=variant) == pytest.approx(expected, abs=1e-5)


def test_calibration_error_by_a_worked_example():
    confidence, is_right = np.array([0.95, 0.95, 0.55, 0.55]), np.array([True, False, True, True])
    assert calibration_error(confidence, is_right) == pytest.approx(0.5 * 0.45 + 0.5 * 0.45)
