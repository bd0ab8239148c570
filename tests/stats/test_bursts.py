from itertools import groupby, product

import numpy as np
import pytest
from scipy.stats import binom

from sublang.stats.bursts import chance_weight, find_bursts


def by_trying_every_sequence(hits, totals):
    base = hits.sum() / totals.sum()
    costs = np.array([-binom.logpmf(hits, totals, rate) for rate in (base, min(2 * base, 0.9999))])
    sequences = np.array(list(product((0, 1), repeat=len(totals))))
    rises = (np.diff(sequences, prepend=0) > 0).sum(axis=1)
    best = sequences[(costs[sequences, np.arange(len(totals))].sum(axis=1) + rises * np.log(len(totals))).argmin()]
    runs = [list(run) for state, run in groupby(range(len(totals)), best.__getitem__) if state]
    return [(run[0], run[-1], pytest.approx((costs[0] - costs[1])[run].sum())) for run in runs]


def test_bursts_are_those_of_the_cheapest_of_all_state_sequences():
    random, several = np.random.default_rng(0), 0
    for years in range(2, 11):
        totals = random.integers(5, 120, years)
        hits = random.binomial(totals, random.uniform(0.05, 0.9, (30, 1)) * random.uniform(0.1, 1, (30, years)))
        item, *found = find_bursts(hits, totals)
        for row in np.flatnonzero(hits.sum(axis=1)):
            own = list(zip(*(column[item == row] for column in found), strict=True))
            assert own == by_trying_every_sequence(hits[row], totals)
            several += len(own) > 1
    assert several > 10


def test_a_burst_outlasts_a_dip_that_costs_less_than_starting_again():
    _, first, last, _ = find_bursts(np.array([[2, 2, 30, 16, 30, 2, 2]]), np.full(7, 100))
    assert (first.tolist(), last.tolist()) == ([2], [4])


def test_an_item_in_no_document_or_in_all_has_no_burst():
    assert not len(find_bursts(np.array([[0, 0, 0], [9, 50, 7]]), np.array([9, 50, 7])).item)


def test_steady_items_stay_under_the_weight_of_chance():
    totals = np.arange(20, 420, 20)
    found = find_bursts(np.random.default_rng(1).binomial(totals, 0.02, (2000, 20)), totals)
    assert 0 < found.weight.max() < chance_weight(2000, 20)
