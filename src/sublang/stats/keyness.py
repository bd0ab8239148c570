"""How far a word's count in a group departs from what the other groups lead one to expect."""

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from sublang.arrays import Floats

_TINY = 1e-280


def poisson_percentile(count: ArrayLike, mean: ArrayLike) -> Floats:
    """P(X ≤ count) for X ~ Poisson(mean), extended smoothly to counts that are not whole."""
    percentile: Floats = special.gammaincc(np.asarray(count) + 1, mean)
    return percentile


def poisson_surprise(count: Floats, mean: Floats) -> Floats:
    """−log₁₀ P(X > count) above the median, and log₁₀ P(X ≤ count) below it.

    It orders words as the percentile does, also where that is 0 or 1 in floating point.
    """
    count, mean = np.broadcast_arrays(np.asarray(count, dtype=float), np.asarray(mean, dtype=float))
    lower, upper = poisson_percentile(count, mean), special.gammainc(count + 1, mean)
    is_high = upper < lower
    tail = np.minimum(lower, upper)
    with np.errstate(divide="ignore", invalid="ignore"):
        # Far out, the tail is its first term times a geometric series.
        edge = count + is_high
        ratio = np.where(is_high, mean / (count + 2), count / mean)
        far = special.xlogy(edge, mean) - mean - special.gammaln(edge + 1) - np.log1p(-ratio)
        surprise: Floats = np.where(is_high, -1, 1) * np.where(tail > _TINY, np.log(tail), far) / np.log(10)
    return surprise


def chi_square(count: Floats, expected: Floats) -> Floats:
    """(x − m)² / m for one cell of a table."""
    return (count - expected) ** 2 / expected


def log_ratio(count: Floats, size: Floats, other_count: Floats, other_size: Floats) -> Floats:
    """log₂ of the ratio of two rates, with a count of 0 taken as a half (Hardie 2014)."""
    return np.log2(np.where(count > 0, count, 0.5) / size / (np.where(other_count > 0, other_count, 0.5) / other_size))


def simple_maths(count: Floats, size: Floats, other_count: Floats, other_size: Floats, smoothing: float = 1) -> Floats:
    """(rate per million + k) / (other rate per million + k) (Kilgarriff 2009)."""
    return (1e6 * count / size + smoothing) / (1e6 * other_count / other_size + smoothing)


def jensen_shannon(counts: Floats) -> Floats:
    """The distance between each two rows' distributions, from 0 (the same) to 1 (nothing shared)."""
    shares = counts / counts.sum(axis=1, keepdims=True)
    distances = np.zeros((len(counts), len(counts)))
    for row, own in enumerate(shares):
        # A word that only one side has adds the same whatever it is, so only this row's words are needed.
        used = np.flatnonzero(own)
        p, q = own[used], shares[row + 1 :, used]
        shared = (special.xlogy(p + q, p + q) - special.xlogy(p, p) - special.xlogy(q, q)).sum(axis=1)
        distances[row, row + 1 :] = np.sqrt(np.maximum(1 - shared / (2 * np.log(2)), 0))
    return distances + distances.T
