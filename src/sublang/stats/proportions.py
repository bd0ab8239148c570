"""95% intervals for shares, and agreement between coders."""

import math

import numpy as np

_Z = 1.959963984540054


def wilson_interval(count: float, total: float) -> tuple[float, float]:
    centre = (count + _Z**2 / 2) / (total + _Z**2)
    half = _Z * math.sqrt(max(count * (total - count), 0) / total + _Z**2 / 4) / (total + _Z**2)
    return max(centre - half, 0), min(centre + half, 1)


def log_ratio_interval(count: float, total: float, other_count: float, other_total: float) -> tuple[float, float]:
    """For the natural logarithm of the ratio of two shares (Katz)."""
    centre = math.log(count / total / (other_count / other_total))
    half = _Z * math.sqrt(max(1 / count - 1 / total + 1 / other_count - 1 / other_total, 0))
    return centre - half, centre + half


def cohen_kappa(first: np.ndarray, second: np.ndarray) -> float:
    """NaN if both coders always give one and the same code."""
    from sklearn.metrics import cohen_kappa_score  # slow to import

    return float(cohen_kappa_score(first, second)) if len(np.union1d(first, second)) > 1 else math.nan
