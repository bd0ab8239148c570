"""Clusters that carry on from those of an earlier map."""

import numpy as np
from scipy import sparse

from sublang.arrays import Ints
from sublang.networks.leiden import by_size, potts_quality, without_small

_TOLERANCE = 0.015  # of the quality


def carried_on(similarity: sparse.csr_array, earlier: Ints, fresh: Ints, resolution: float, min_size: int) -> Ints:
    """The least change to the earlier clusters that is nearly as good as the fresh ones. A new node has cluster 0."""
    quality = potts_quality(similarity, fresh, resolution)
    clusters: Ints = np.unique(np.where(earlier > 0, earlier, -np.arange(len(earlier))), return_inverse=True)[1]
    for movers in (np.flatnonzero(earlier == 0), np.arange(len(earlier))):
        clusters = without_small(similarity, _settled(similarity, clusters, movers, resolution), min_size)
        if potts_quality(similarity, clusters, resolution) >= quality - _TOLERANCE * abs(quality):
            return by_size(clusters)
    return fresh


def _settled(similarity: sparse.csr_array, clusters: Ints, movers: Ints, resolution: float) -> Ints:
    """Each of these nodes goes to the cluster that suits it best, until none gains by moving."""
    clusters, size, has_moved = clusters.copy(), np.bincount(clusters), True
    while has_moved:
        has_moved = False
        for node in movers.tolist():
            links, own = slice(*similarity.indptr[node : node + 2]), clusters[node]
            size[own] -= 1
            pull = np.bincount(clusters[similarity.indices[links]], similarity.data[links], len(size))
            gain = pull - resolution * size
            if gain.max() > gain[own] + 1e-9:
                clusters[node], has_moved = gain.argmax(), True
            size[clusters[node]] += 1
    return clusters
