"""Gives the nodes of a network their places, and says how good those are."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from sublang.arrays import Bools, Floats
from sublang.networks.arrangement import Arrangement, Placing
from sublang.networks.layout import layout_quality, standardised, vos_layout
from sublang.networks.network import Network, association_strength
from sublang.networks.resuming import aligned


def placed(network: Network, how: Arrangement, plural: str) -> tuple[Floats, float, tuple[str, ...]]:
    """The places, their quality V, and notes."""
    weights, before = network.weights, how.footing.places if how.footing else None
    places = _places(how.placing, weights, how.central, before) if how.placing else network.items["x", "y"].to_numpy()
    notes = _parts_note(weights, plural) if how.placing else ()
    return places, layout_quality(association_strength(weights), places), notes


def _places(how: Placing, weights: sparse.csr_array, central: Bools, earlier: Floats | None = None) -> Floats:
    """`central` nodes take no part, and then go to the mean place of the nodes that they are linked to."""
    places = _standard_places(how, weights, central, earlier)
    return places if earlier is None else aligned(places, earlier)


def _standard_places(how: Placing, weights: sparse.csr_array, central: Bools, earlier: Floats | None) -> Floats:
    rest = np.flatnonzero(~central)
    places = np.zeros((len(central), 2))
    similarity = association_strength(weights[rest][:, rest])
    places[rest] = vos_layout(
        similarity,
        attraction=how.attraction,
        repulsion=how.repulsion,
        starts=how.starts,
        seed=how.seed,
        earlier=None if earlier is None else earlier[rest],
    )
    if not central.any():
        return places
    pull = association_strength(weights)[central][:, rest]
    places[central] = pull @ places[rest] / np.maximum(pull.sum(axis=1), 1e-12)[:, None]
    # They would all land on one spot.
    turns = np.arange(central.sum())
    places[central] += 0.06 * np.sqrt(turns)[:, None] * np.column_stack([np.cos(2.4 * turns), np.sin(2.4 * turns)])
    return standardised(places)


def _parts_note(weights: sparse.csr_array, plural: str) -> tuple[str, ...]:
    count, part = connected_components(weights, directed=False)
    outside = len(part) - np.bincount(part).max()
    note = (
        f"The network falls into {count} parts that no link joins, with {outside:,} {plural} outside the largest. "
        "All are shown, side by side; the distances between parts mean nothing."
    )
    return (note,) if count > 1 else ()
