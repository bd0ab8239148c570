"""Indices of citation impact, and Bradford's zones."""

import numpy as np

from sublang.arrays import Ints


def h_and_g(owners: Ints, citations: Ints, size: int) -> tuple[Ints, Ints]:
    """Hirsch's h and Egghe's g for each of `size` owners, from the owner and the citations of each paper."""
    order = np.lexsort((-citations, owners))
    owners, citations = owners[order], citations[order]
    first = np.searchsorted(owners, owners)
    rank = np.arange(len(owners)) - first + 1
    running = np.cumsum(citations)
    so_far = running - (running - citations)[first]
    return np.bincount(owners[citations >= rank], minlength=size), np.bincount(
        owners[so_far >= rank**2], minlength=size
    )


def bradford_zones(documents: Ints) -> Ints:
    """1, 2 or 3 for sources in order of size. A zone ends with the source that takes the total past its third."""
    before = 3 * (np.cumsum(documents) - documents)
    zones: Ints = 1 + (before > documents.sum()) + (before > 2 * documents.sum())
    return zones
