"""`style`: ridge regression on the commonest words, marks and pairs of them, learned from tiles of the works."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from sublang.arrays import Floats, Ints
from sublang.classify.methods import Arrays, Examples, Features, Method, commonest, lift, where_known
from sublang.classify.streams import FeatureCounts, Stream

_TILES_OF_A_WORK = 80
_FREQUENT_WORDS = 4_000
_PENALTY = 0.4
_TOLERANCE = 3e-3
_MOST_STEPS = 60


@dataclass(frozen=True)
class Ridge(Method):
    tile_words = 500
    is_attribution = True

    def training_tiles(self, stream: Stream) -> tuple[Stream, Ints]:
        return stream.tiled(self.tile_words, most=_TILES_OF_A_WORK)

    def features(self, stream: Stream) -> Features:
        return {"units": stream.ngrams(1), "pairs": stream.ngrams(2)}

    def fit(self, examples: Examples) -> Arrays:
        count = self.options["frequent_words"] or _FREQUENT_WORDS
        arrays = {f"{view}_keys": commonest(counts, examples.work, count) for view, counts in examples.features.items()}
        counts, values = _roots(arrays, examples.features)
        # Each author weighs the same, however much of their work there is.
        sizes = examples.members.sum(axis=0)
        weight = examples.members @ (1 / np.maximum(sizes, 1))
        weight = (weight / weight.mean()).astype(np.float32)
        centre = weight @ values / len(weight)
        variance = np.maximum(weight @ values.power(2) / len(weight) - centre**2, 0)
        scale = (np.sqrt(variance) + 1e-4) ** -0.5 / burstiness(counts.matrix, examples) ** 2
        scale = (scale / max(np.sqrt(variance @ scale**2), 1e-6)).astype(np.float32)
        shares = weight @ examples.members / len(weight)
        targets = (examples.members.toarray() - shares).astype(np.float32)
        weights = _solve(values @ sparse.diags_array(scale), centre * scale, weight, targets) * scale[:, None]
        bias = np.where(sizes > 0, shares - centre @ weights, -1e30)
        return arrays | {"weights": weights, "centre": centre, "bias": bias}

    def scores(self, arrays: Arrays, features: Features) -> Floats:
        """About 1 for an author's own text, and about 0 for another's."""
        counts, values = _roots(arrays, features)
        return where_known(values @ arrays["weights"] + arrays["bias"], counts)

    def evidence(self, arrays: Arrays, features: Features, winner: Ints) -> FeatureCounts:
        counts, values = _roots(arrays, features)
        values.data = np.maximum(values.data - arrays["centre"][values.indices], 0)
        return lift(counts, values, arrays["weights"], winner)


def counts_of(arrays: Arrays, features: Features) -> FeatureCounts:
    """Of the chosen units, and then the chosen pairs."""
    units, pairs = (features[view].aligned(arrays[f"{view}_keys"]) for view in ("units", "pairs"))
    matrix, first = sparse.hstack([units.matrix, pairs.matrix], format="csr"), len(units.keys)
    return FeatureCounts(
        np.append(units.keys, pairs.keys),
        matrix,
        lambda at: units.name_of(at) if at < first else pairs.name_of(at - first),
    )


def _roots(arrays: Arrays, features: Features) -> tuple[FeatureCounts, sparse.csr_array]:
    """The counts, and the square roots of their rates."""
    counts = counts_of(arrays, features)
    rates = sparse.diags_array(1 / np.maximum(features["units"].totals, 1), dtype=np.float32) @ counts.matrix
    return counts, sparse.csr_array(rates).sqrt()


def burstiness(counts: sparse.csr_array, examples: Examples) -> Floats:
    """How many times more each feature varies between the tiles of a work than chance would make it.

    A word that comes in bursts follows the story and not the author. With one or two works of each author,
    nothing else can tell the two apart.
    """
    lengths = np.maximum(examples.features["units"].totals, 1)
    work = np.unique(examples.work, return_inverse=True)[1]
    totals, weighted = (sparse.csr_array((own, (work, np.arange(len(work))))) @ counts for own in (lengths**0, lengths))
    rates = sparse.diags_array(1 / np.bincount(work, lengths)) @ totals
    # Σ (count − rate × length)², multiplied out so that it stays sparse.
    squares = counts.power(2).sum(axis=0) - 2 * (rates * weighted).sum(axis=0)
    squares += np.bincount(work, lengths**2) @ rates.power(2)
    ratios: Floats = np.maximum((squares + 10) / (totals.sum(axis=0) + 10), 1)
    return ratios


def _solve(values: sparse.csr_array, centre: Floats, weight: Floats, targets: Floats) -> Floats:
    """Weighted ridge regression on the centred values, by conjugate gradients for all authors at once."""

    def dots(one: Floats, other: Floats) -> Floats:
        sums: Floats = np.einsum("ij,ij->j", one, other) + np.float32(1e-20)
        return sums

    # The weighted sum of centred values is 0, so the centre drops out on the way back.
    residual = values.T @ (weight[:, None] * targets)
    solution, direction, size = np.zeros_like(residual), residual, dots(residual, residual)
    enough = size * _TOLERANCE**2
    for _ in range(_MOST_STEPS):
        fitted = values @ direction - np.einsum("i,ij->j", centre, direction)
        change = values.T @ (weight[:, None] * fitted) + _PENALTY * direction
        step = size / dots(direction, change)
        solution, residual, before = solution + step * direction, residual - step * change, size
        size = dots(residual, residual)
        if (size <= enough + 1e-19).all():
            break
        direction = residual + size / before * direction
    weights: Floats = solution
    return weights
