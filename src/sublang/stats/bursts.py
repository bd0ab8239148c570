"""Kleinberg's (2002) bursts in batches of documents, with two states."""

from typing import NamedTuple

import numpy as np

from sublang.arrays import Bools, Floats, Ints

_RATE_FACTOR = 2  # Kleinberg's s
_HIGHEST_RATE = 0.9999


class Bursts(NamedTuple):
    """One entry for each burst, by item and then by time."""

    item: Ints
    first: Ints  # batch
    last: Ints
    weight: Floats


def find_bursts(hits: Ints, totals: Ints) -> Bursts:
    """From item × batch, the documents that have the item, and each batch's number of documents."""
    savings = _savings(hits, totals)
    edges = np.diff(np.pad(_cheapest_states(savings, np.log(len(totals))), ((0, 0), (1, 1))).astype(int))
    (item, first), (_, stop) = np.nonzero(edges > 0), np.nonzero(edges < 0)
    saved = np.pad(savings.cumsum(axis=1), ((0, 0), (1, 0)))
    return Bursts(item, first, stop - 1, saved[item, stop] - saved[item, first])


def chance_weight(items: int, batches: int) -> float:
    """Among so many items with steady rates, a burst this heavy comes less than one time in twenty."""
    return float(np.log(items * batches / 0.05))


def _savings(hits: Ints, totals: Ints) -> Floats:
    """What each batch costs at the base rate, less what it costs at the burst rate."""
    base = hits.sum(axis=1, keepdims=True) / totals.sum()
    can_rise = (base > 0) & (base < _HIGHEST_RATE)
    base = np.where(can_rise, base, 0.5)
    high = np.minimum(_RATE_FACTOR * base, _HIGHEST_RATE)
    savings: Floats = can_rise * (hits * np.log(high / base) + (totals - hits) * np.log((1 - high) / (1 - base)))
    return savings


def _cheapest_states(savings: Floats, entry_cost: float) -> Bools:
    """Viterbi's algorithm, on how much cheaper the best path into a burst is than the best one outside it."""
    lead = np.empty_like(savings)
    latest = np.full(len(savings), -np.inf)
    for batch in range(savings.shape[1]):
        latest = lead[:, batch] = np.clip(latest, -entry_cost, 0) + savings[:, batch]
    states, is_high = np.empty(savings.shape, dtype=bool), np.zeros(len(savings), dtype=bool)
    for batch in reversed(range(savings.shape[1])):
        # A tie goes to the base state, whatever the rounding.
        is_high = states[:, batch] = lead[:, batch] > 1e-9 - entry_cost * is_high
    return states
