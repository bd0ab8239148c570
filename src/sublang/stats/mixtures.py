"""Is a sample normal, and if not, which mixture of normals is it?"""

import warnings
from dataclasses import dataclass

import numpy as np

from sublang.arrays import Floats, Ints

MOST_COMPONENTS = 3
_LEAST_IN_COMPONENT = 2
_STEPS = 200


def normality(values: Floats) -> tuple[float, float]:
    """Shapiro and Wilk's W and p; NaN for fewer than three values, or values that are all the same."""
    from scipy.stats import shapiro  # slow to import

    if len(values) < 3 or np.ptp(values) < 1e-12:
        return np.nan, np.nan
    with warnings.catch_warnings(action="ignore"):  # It warns that p is approximate past 5,000 values.
        found = shapiro(values)
    return float(found.statistic), float(found.pvalue)


@dataclass(frozen=True, eq=False)
class Mixture:
    """Components in order of their means."""

    weights: Floats
    means: Floats
    deviations: Floats

    def densities(self, values: Floats) -> Floats:
        """Value × component, each with its weight."""
        z = (values[:, None] - self.means) / self.deviations
        weighted: Floats = self.weights * np.exp(-(z**2) / 2) / (self.deviations * np.sqrt(2 * np.pi))
        return weighted

    def component_of(self, values: Floats) -> Ints:
        likeliest: Ints = self.densities(values).argmax(axis=1)
        return likeliest

    def bic(self, values: Floats) -> float:
        likelihood = np.log(self.densities(values).sum(axis=1) + 1e-300).sum()
        return float((3 * len(self.weights) - 1) * np.log(len(values)) - 2 * likelihood)


def fit_mixture(values: Floats, most: int = MOST_COMPONENTS) -> Mixture:
    """The mixture of up to `most` normals with the lowest BIC. Every component must hold two values or more."""
    spread = max(float(values.std()), 1e-12)
    found = [Mixture(np.ones(1), np.array([values.mean()]), np.array([spread]))]
    ordered = np.sort(values)
    for count in range(2, min(most, len(values) // (_LEAST_IN_COMPONENT + 1)) + 1):
        # Starts: equal shares, equal widths, and cuts at the widest gaps.
        even = np.arange(1, count) * len(values) // count
        by_width = np.searchsorted(ordered, np.linspace(ordered[0], ordered[-1], count + 1)[1:-1])
        at_gaps = np.sort(np.argsort(-np.diff(ordered)[1:-1], kind="stable")[: count - 1]) + 2
        for cuts in {tuple(cuts) for cuts in (even, by_width, at_gaps)}:
            mixture = _expectation_maximisation(
                ordered, np.searchsorted(cuts, np.arange(len(values)), "right"), count, spread
            )
            if np.bincount(mixture.component_of(values), minlength=count).min() >= _LEAST_IN_COMPONENT:
                found.append(mixture)
    return min(found, key=lambda mixture: (round(mixture.bic(values), 6), mixture.means.tolist()))


def _expectation_maximisation(values: Floats, start: Ints, count: int, spread: float) -> Mixture:
    shares, before = np.eye(count)[start], -np.inf
    for _ in range(_STEPS):
        sizes = shares.sum(axis=0) + 1e-12
        means = values @ shares / sizes
        # Without a floor, a component shrinks onto two close values and its likelihood knows no bound.
        deviations = np.sqrt(((values[:, None] - means) ** 2 * shares).sum(axis=0) / sizes)
        order = np.argsort(means)
        floor = spread * min(0.2, 2 / len(values))
        mixture = Mixture(sizes[order] / len(values), means[order], np.maximum(deviations, floor)[order])
        densities = mixture.densities(values) + 1e-300
        shares, likelihood = densities / densities.sum(axis=1, keepdims=True), np.log(densities.sum(axis=1)).sum()
        if abs(likelihood - before) < 1e-7 * len(values):
            break
        before = likelihood
    return mixture
