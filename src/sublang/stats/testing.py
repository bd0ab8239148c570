"""Significance tests over many columns at once."""

import numpy as np
from scipy import sparse, special

from sublang.arrays import Floats


def false_discovery(p_values: Floats) -> Floats:
    """Benjamini and Hochberg's adjusted p-values. A NaN stays one, and does not count as a test."""
    tested = np.flatnonzero(~np.isnan(p_values))
    order = tested[np.argsort(-p_values[tested], kind="stable")]
    adjusted = np.full(len(p_values), np.nan)
    adjusted[order] = np.minimum.accumulate(p_values[order] * len(order) / np.arange(len(order), 0, -1))
    return adjusted


def trend_test(present: sparse.csr_array, times: Floats) -> tuple[Floats, Floats]:
    """Cochran and Armitage's z and its two-sided p, for a share that changes with time in each 0/1 column."""
    centred = times - times.mean()
    share = present.sum(axis=0) / len(times)
    spread = np.sqrt(share * (1 - share) * (centred**2).sum())
    z = np.divide(present.T @ centred, spread, out=np.zeros(len(share)), where=spread > 0)
    return z, 2 * special.ndtr(-np.abs(z))
