"""The geometry of a layout that carries on from an earlier one. A node that had no place has NaN for it."""

import numpy as np
from scipy import sparse

from sublang.arrays import Bools, Floats


def are_placed(places: Floats) -> Bools:
    placed: Bools = ~np.isnan(places[:, 0])
    return placed


def spread(places: Floats) -> float:
    return float(np.sqrt(places.var(axis=0).sum())) if len(places) else 0.0


def among_neighbours(similarity: sparse.csr_array, earlier: Floats, random: np.random.Generator) -> Floats:
    """The earlier places, and for each new node the mean place of those that it is linked to."""
    placed = are_placed(earlier)
    places = np.nan_to_num((earlier - earlier[placed].mean(axis=0)) / spread(earlier[placed]))
    while (reached := ~placed & ((pull := similarity @ placed.astype(float)) > 0)).any():
        places[reached] = (similarity @ places)[reached] / pull[reached, None]
        placed = placed | reached
    # Nodes on one spot, or all on one line, would feel no push to part.
    parted: Floats = places + random.normal(size=places.shape) * np.where(are_placed(earlier), 1e-5, 1e-2)[:, None]
    return parted


def aligned(places: Floats, earlier: Floats) -> Floats:
    """Turned, mirrored and shifted to lie as near to the earlier places as their distances allow."""
    from scipy.linalg import orthogonal_procrustes  # slow to import

    placed = are_placed(earlier)
    if placed.sum() < 2:
        return places
    centred, before = places - places[placed].mean(axis=0), earlier[placed] - earlier[placed].mean(axis=0)
    turned = centred @ orthogonal_procrustes(centred[placed], before)[0]
    shifted: Floats = turned + earlier[placed].mean(axis=0) * spread(turned[placed]) / (spread(before) or np.inf)
    return shifted
