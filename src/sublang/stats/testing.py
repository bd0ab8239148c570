"""Significance tests over many columns at once."""

import numpy as np
from scipy import sparse, special

from sublang.arrays import Floats


def false_discovery(p_values: Floats) -> Floats:
    """Benjamini and Hochberg's adjusted p-values. A NaN stays one, and does not count as a test."""
    order = np.argsort(p_values)[: np.count_nonzero(~np.isnan(p_values))]
    scaled = p_values[order] * (len(order) / np.arange(1, len(order) + 1))
    adjusted = np.full(len(p_values), np.nan)
    adjusted[order] = np.minimum.accumulate(scaled[::-1])[::-1]
    return adjusted


def welch_test(
    means: tuple[Floats, Floats], variances: tuple[Floats, Floats], sizes: tuple[Floats, Floats]
) -> tuple[Floats, Floats, Floats]:
    """t, its degrees of freedom and the two-sided p; NaN where a sample is under two, or neither varies."""
    with np.errstate(divide="ignore", invalid="ignore"):
        first, second = (
            np.where(size > 1, variance / size, np.nan) for variance, size in zip(variances, sizes, strict=True)
        )
        error = np.where(first + second > 1e-24, first + second, np.nan)
        t = (means[0] - means[1]) / np.sqrt(error)
        freedom = error**2 / (first**2 / (sizes[0] - 1) + second**2 / (sizes[1] - 1))
    return t, freedom, 2 * special.stdtr(freedom, -np.abs(t))


def hedges_g(means: tuple[Floats, Floats], variances: tuple[Floats, Floats], sizes: tuple[Floats, Floats]) -> Floats:
    """The difference of two means in pooled standard deviations, corrected for small samples."""
    freedom = sizes[0] + sizes[1] - 2
    with np.errstate(divide="ignore", invalid="ignore"):
        pooled = ((sizes[0] - 1) * variances[0] + (sizes[1] - 1) * variances[1]) / freedom
        return (means[0] - means[1]) / np.sqrt(np.where(pooled > 1e-24, pooled, np.nan)) * (1 - 3 / (4 * freedom - 1))


def trend_test(present: sparse.csr_array, times: Floats) -> tuple[Floats, Floats]:
    """Cochran and Armitage's z and its two-sided p, for a share that changes with time in each 0/1 column."""
    centred = times - times.mean()
    share = present.sum(axis=0) / len(times)
    spread = np.sqrt(share * (1 - share) * (centred**2).sum())
    z = np.divide(present.T @ centred, spread, out=np.zeros(len(share)), where=spread > 0)
    return z, 2 * special.ndtr(-np.abs(z))
