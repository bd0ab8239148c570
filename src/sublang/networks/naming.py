"""Which items tell most about a cluster, and what it is called.

An item is telling if it picks out the cluster's documents: most that have it belong to the cluster, and many of the
cluster's have it. That is an F-measure, with precision counted from what chance would give.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from sublang.arrays import Bools, Floats, Ints


class Naming:
    """Calls a cluster after its most telling item. A source that knows better overrides either step."""

    def order(self, labels: Sequence[str], measure: Floats) -> Ints:
        """A cluster's items, the most telling first."""
        return np.argsort(-measure.round(9), kind="stable")

    def name(self, labels: Sequence[str], present: sparse.csc_array | None, belongs: Bools | None) -> str:
        """From the leading items, their columns of document × item, and which documents belong to the cluster."""
        return labels[0]


def picks_out(present: sparse.csc_array, belongs: Bools) -> Floats:
    """How well each column of document × item picks out the documents that belong."""
    right, chance = present.T @ belongs.astype(float), belongs.mean()
    precision = np.maximum(right / (present.sum(axis=0) + 1) - chance, 1e-6)
    recall = (right + 1e-6) / max(belongs.sum(), 1)
    measure: Floats = 2 * precision * recall / (precision + recall)
    return measure
