"""Measures of how far counts depart from chance."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import xlogy

from sublang.arrays import Floats


def log_likelihood(joint: ArrayLike, first: ArrayLike, second: ArrayLike, total: ArrayLike) -> Floats:
    """Dunning's G² for the 2 × 2 table with this cell, these margins and this total.

    It is given a minus sign where the cell is below its expected value.
    """
    a, row, column, n = (np.asarray(count, dtype=np.float64) for count in (joint, first, second, total))

    def term(count: Floats) -> Floats:
        product: Floats = xlogy(count, np.maximum(count, 0))
        return product

    cells = term(a) + term(row - a) + term(column - a) + term(n - row - column + a)
    margins = term(row) + term(n - row) + term(column) + term(n - column)
    signed: Floats = np.sign(a * n - row * column) * np.maximum(2 * (cells - margins + term(n)), 0)
    return signed


def negative_entropy(weights: Floats) -> Floats:
    """Σ p log p for each row, once it is scaled to sum to 1. The maximum, 0, is for a single cell."""
    shares = weights / np.maximum(weights.sum(axis=1, keepdims=True), np.finfo(np.float64).tiny)
    total: Floats = xlogy(shares, shares).sum(axis=1)
    return total
