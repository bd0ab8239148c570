"""Clusters by the constant Potts model, found with the Leiden algorithm (Traag, Waltman and Van Eck 2019).

The model maximises Σ (s_ij − resolution) over the pairs that share a cluster.
"""

import random

import igraph
import numpy as np
from scipy import sparse

from sublang import progress
from sublang.arrays import Ints

_CORE_STARTS = 30


def find_clusters(
    similarity: sparse.csr_array, *, resolution: float = 1, min_size: int = 1, starts: int = 10, seed: int = 0
) -> Ints:
    """Clusters numbered from 1 by size.

    Nodes that several starts all keep together are then moved as one, which finds better partitions than any
    of the starts.
    """
    igraph.set_random_number_generator(random.Random(seed))
    try:
        whole = _Graph(similarity, np.ones(similarity.shape[0]), resolution)
        found = [whole.leiden(2) for _ in progress.track(range(starts), "Clustering", starts)]
        if starts > 1:
            _, core_of = np.unique(np.column_stack(found), axis=0, return_inverse=True)
            members = membership(core_of)
            cores = _Graph(members.T @ similarity @ members, members.sum(axis=0), resolution)
            tried = {tuple(cores.leiden(4)): None for _ in range(_CORE_STARTS)}
            found += [np.array(clusters)[core_of] for clusters in tried]
        best = whole.leiden(3, max(found, key=lambda clusters: potts_quality(similarity, clusters, resolution)))
    finally:
        igraph.set_random_number_generator(random)
    return by_size(without_small(similarity, best, min_size))


def potts_quality(similarity: sparse.csr_array, clusters: Ints, resolution: float = 1) -> float:
    """Q = (2 Σ s_ij within clusters − resolution × Σ size²) / (2 Σ s_ij). Higher is better."""
    within = similarity.data[np.repeat(clusters, np.diff(similarity.indptr)) == clusters[similarity.indices]].sum()
    return float((within - resolution * (np.bincount(clusters) ** 2).sum()) / (similarity.data.sum() or 1))


def membership(clusters: Ints) -> sparse.csr_array:
    """Node × cluster."""
    return sparse.coo_array((np.ones(len(clusters)), (np.arange(len(clusters)), clusters))).tocsr()


def by_size(clusters: Ints) -> Ints:
    _, first, cluster, size = np.unique(clusters, return_index=True, return_inverse=True, return_counts=True)
    numbers: Ints = np.argsort(np.lexsort((first, -size)))[cluster] + 1
    return numbers


class _Graph:
    def __init__(self, similarity: sparse.csr_array, sizes: np.ndarray, resolution: float) -> None:
        links = sparse.triu(similarity, k=1).tocoo()
        self._graph = igraph.Graph(len(sizes), np.column_stack(links.coords).astype(np.int64))
        self._options = {"weights": links.data.tolist(), "node_weights": sizes.tolist(), "resolution": resolution}

    def leiden(self, iterations: int, start: Ints | None = None) -> Ints:
        first = None if start is None else start.tolist()
        found = self._graph.community_leiden("CPM", n_iterations=iterations, initial_membership=first, **self._options)
        return np.array(found.membership)


def without_small(similarity: sparse.csr_array, clusters: Ints, min_size: int) -> Ints:
    """Smallest first, each joins the cluster that it is most like on average. One with no links stays."""
    clusters, stranded = clusters.copy(), np.zeros(clusters.max() + 1, dtype=bool)
    while True:
        size = np.bincount(clusters, minlength=len(stranded))
        small = np.flatnonzero((size > 0) & (size < min_size) & ~stranded)
        if not len(small):
            return clusters
        smallest = small[size[small].argmin()]
        pull = np.bincount(clusters, similarity[clusters == smallest].sum(axis=0), len(size)) / np.maximum(size, 1)
        pull[smallest] = 0
        stranded[smallest] = not pull.any()
        if pull.any():
            clusters[clusters == smallest] = pull.argmax()
