"""Measures of how far counts depart from chance."""

import numpy as np
from numpy.typing import ArrayLike

from sublang.arrays import Floats


def log_likelihood(joint: ArrayLike, first: ArrayLike, second: ArrayLike, total: ArrayLike) -> Floats:
    """Dunning's G² for the 2 × 2 table with this cell, these margins and this total.

    It is given a minus sign where the cell is below its expected value.
    """
    a, row, column, n = (np.asarray(count, dtype=np.float64) for count in (joint, first, second, total))

    cells = _times_log(a) + _times_log(row - a) + _times_log(column - a) + _times_log(n - row - column + a)
    margins = _times_log(row) + _times_log(n - row) + _times_log(column) + _times_log(n - column)
    signed: Floats = np.sign(a * n - row * column) * np.maximum(2 * (cells - margins + _times_log(n)), 0)
    return signed


def negative_entropy(weights: Floats) -> Floats:
    """Σ p log p for each row, once it is scaled to sum to 1. The maximum, 0, is for a single cell."""
    shares = weights / np.maximum(weights.sum(axis=1, keepdims=True), np.finfo(np.float64).tiny)
    total: Floats = _times_log(shares).sum(axis=1)
    return total


def _times_log(values: Floats) -> Floats:
    """x log x, and 0 at 0. SciPy has it, in a module that is slow to import."""
    product: Floats = values * np.log(np.where(values > 0, values, 1))
    return product
