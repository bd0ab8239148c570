"""How firmly each item belongs to its cluster."""

from collections.abc import Callable

import numpy as np

from sublang import progress
from sublang.arrays import Floats, Ints
from sublang.networks.leiden import membership

RESAMPLES = 30


def cluster_stability(clusters: Ints, documents: int, recluster: Callable[[Ints, int], Ints], seed: int) -> Floats:
    """The share of bootstrap samples of the documents in which each item is in its own cluster again.

    A sample's clusters are matched one to one with the map's, so that the most items agree.
    """
    from scipy.optimize import linear_sum_assignment  # slow to import

    random = np.random.default_rng(seed)
    stays = np.zeros(len(clusters))
    for sample in progress.track(range(RESAMPLES), "Resampling", RESAMPLES):
        with progress.listening(lambda *_: None):
            again = recluster(random.integers(documents, size=documents), sample)
        own, other = linear_sum_assignment((membership(clusters).T @ membership(again)).toarray(), maximize=True)
        partner = np.full(clusters.max() + 1, -1)
        partner[own] = other
        stays += partner[clusters] == again
    return (stays / RESAMPLES).round(3)
