"""Linear support vector machines, one for each group against the rest."""

import numpy as np
from scipy import sparse

from sublang.arrays import Bools, Floats, Ints

_NEAR_MISSES = 3  # for each example of a group
_LEAST_NEAR_MISSES = 100
_OTHERS = 1_000


def fit_machines(values: sparse.csr_array, is_member: Bools, costs: Floats, steps: int) -> tuple[Floats, Floats]:
    """Weights and biases that minimise |weights|² + Σ cost × hinge², by conjugate gradients.

    The weights are always `values.T @ shares`, a mixture of the examples, so all else is as small as example × group.
    The shares sum to nothing, which takes out what all texts have in common and makes a few steps enough.
    """
    sign = np.where(is_member, np.float32(1), np.float32(-1))
    bias: Floats = (costs * sign).sum(axis=0) / costs.sum(axis=0)
    # `way` is where the shares go next, and `change` is what that does to the scores.
    zeros: list[Floats] = [np.zeros(sign.shape, np.float32) for _ in range(5)]
    shares, scores, way, change, last_effect = zeros
    last_size: Floats = np.full(len(bias), np.inf, np.float32)
    for _ in range(steps):
        for _ in range(2):
            miss = sign - scores - bias
            active = costs * (miss * sign > 0)
            bias += _dot(active, miss) / (active.sum(axis=0) + 1e-9)
        miss = sign - scores - bias
        slope = costs * (miss * sign > 0) * miss - shares
        slope -= slope.mean(axis=0)
        effect = values @ (values.T @ slope)
        effect -= effect.mean(axis=0)
        size = np.maximum(_dot(slope, effect), 0)
        kept = np.maximum(size - _dot(slope, last_effect), 0) / last_size * (last_size > 1e-9)
        way, change, last_effect, last_size = slope + kept * way, effect + kept * change, effect, size + 1e-12
        length = np.zeros_like(bias)
        along, bend = _dot(shares, change), np.maximum(_dot(way, change), 0)
        for _ in range(3):  # Newton's method along the line
            left = miss - length * change
            active = costs * (left * sign > 0) * change
            length += (_dot(active, left) - along - length * bend) / (_dot(active, change) + bend + 1e-9)
        shares += length * way
        scores += length * change
    weights = values.T @ shares
    return weights, bias - values.sum(axis=0) @ weights / len(sign)


def telling_rows(guesses: Floats, is_member: Bools) -> tuple[Ints, Floats]:
    """The examples that these groups' machines need, and how many each stands for.

    They are the members, the texts that `guesses` would most readily take for members, and a sample of the rest.
    """
    is_needed = is_member.any(axis=1)
    for guess, size in zip(guesses.T, is_member.sum(axis=0), strict=True):
        place = max(len(guess) - (1 + _NEAR_MISSES) * size - _LEAST_NEAR_MISSES, 0)
        is_needed |= guess >= np.partition(guess, place)[place]
    rest = np.flatnonzero(~is_needed)
    sample = np.random.default_rng(0).permutation(rest)[:_OTHERS]
    counts = np.array(is_needed, np.float32)
    counts[sample] = len(rest) / max(len(sample), 1)
    rows = np.flatnonzero(counts)
    return rows, counts[rows]


def _dot(first: Floats, second: Floats) -> Floats:
    products: Floats = np.einsum("ij,ij->j", first, second)
    return products
