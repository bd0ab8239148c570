"""Gives the nodes of a network their places and clusters."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
import polars as pl
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from sublang.arrays import Bools, Floats, Ints
from sublang.errors import OptionError
from sublang.maps.clustering import by_size, find_clusters, membership, potts_quality
from sublang.maps.layout import layout_quality, standardised, vos_layout
from sublang.maps.network import Network, association_strength
from sublang.maps.profiles import cluster_table
from sublang.maps.result import Sources, TermMap


@dataclass(frozen=True)
class Arrangement:
    """An option left as None keeps what a ready map came with, and otherwise takes its default."""

    attraction: float | None = None
    repulsion: float | None = None
    resolution: float | None = None
    min_cluster_size: int | None = None
    starts: int | None = None
    seed: int = 0
    cluster_names: Mapping[int, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.resolution is not None and not 0 <= self.resolution < np.inf:
            raise OptionError("Resolution must be 0 or more. The default is 1.")

    def clusters(self, weights: sparse.csr_array, central: Bools, *, starts: int = 10, sample: int = 0) -> Ints:
        """`central` nodes take no part, and then join the cluster that they are most associated with."""
        rest = np.flatnonzero(~central)
        clusters = np.zeros(len(central), dtype=np.int64)
        clusters[rest] = find_clusters(
            association_strength(weights[rest][:, rest]),
            resolution=1 if self.resolution is None else self.resolution,
            min_size=self.min_cluster_size or 1,
            starts=starts,
            seed=self.seed + sample,
        )
        if central.any():
            members = membership(clusters)[:, 1:]
            pull = (association_strength(weights)[central] @ members).toarray() / (members.sum(axis=0) + 1)
            clusters[central] = pull.argmax(axis=1) + 1
        return by_size(clusters)

    def places(self, weights: sparse.csr_array, central: Bools, attraction: float, repulsion: float) -> Floats:
        """`central` nodes take no part, and then go to the mean place of the nodes that they are linked to."""
        rest = np.flatnonzero(~central)
        places = np.zeros((len(central), 2))
        similarity = association_strength(weights[rest][:, rest])
        places[rest] = vos_layout(
            similarity, attraction=attraction, repulsion=repulsion, starts=self.starts, seed=self.seed
        )
        if not central.any():
            return places
        pull = association_strength(weights)[central][:, rest]
        places[central] = pull @ places[rest] / np.maximum(pull.sum(axis=1), 1e-12)[:, None]
        # They would all land on one spot.
        turns = np.arange(central.sum())
        places[central] += 0.06 * np.sqrt(turns)[:, None] * np.column_stack([np.cos(2.4 * turns), np.sin(2.4 * turns)])
        return standardised(places)


def arranged(network: Network, how: Arrangement, central: Bools, sources: Sources | None = None) -> TermMap:
    items, weights = network.items, network.weights
    settings: dict[str, object] = {}
    if {"x", "y"} <= set(items.columns) and (how.attraction, how.repulsion) == (None, None):
        places = items["x", "y"].to_numpy()
    else:
        attraction = 2 if how.attraction is None else how.attraction
        repulsion = min(1, attraction - 1) if how.repulsion is None else how.repulsion
        places = how.places(weights, central, attraction, repulsion)
        settings |= {"attraction": attraction, "repulsion": repulsion}
    resolution = 1 if how.resolution is None else how.resolution
    names = dict(how.cluster_names)
    if "cluster" in items and (how.resolution, how.min_cluster_size) == (None, None):
        clusters = items["cluster"].to_numpy()
        names = (dict(items["cluster", "cluster_name"].iter_rows()) if "cluster_name" in items else {}) | names
    else:
        clusters = how.clusters(weights, central)
        settings |= {"resolution": resolution, "minimum cluster size": how.min_cluster_size or 1, "seed": how.seed}
    if unknown := set(how.cluster_names) - set(clusters.tolist()):
        raise OptionError(f"There is no cluster {min(unknown)} to name. The map has {len(set(clusters))} clusters.")

    table = items.select(
        "term",
        forms=pl.col("forms") if "forms" in items else pl.concat_list("term"),
        x=places[:, 0].round(6) + 0.0,
        y=places[:, 1].round(6) + 0.0,
        cluster=clusters,
        documents=pl.col("documents") if "documents" in items else pl.lit(None, pl.Int64),
        links=np.diff(weights.indptr),
        link_strength=weights.sum(axis=1),
    )
    similarity = association_strength(weights)
    return TermMap(
        table,
        weights,
        cluster_table(table, weights, sources, names),
        items.drop(*table.columns, "cluster_name", strict=False),
        layout_quality(similarity, places),
        potts_quality(similarity, clusters, resolution),
        settings,
        sources=sources,
        notes=_parts_note(weights) if "attraction" in settings else (),
    )


def _parts_note(weights: sparse.csr_array) -> tuple[str, ...]:
    count, part = connected_components(weights, directed=False)
    outside = len(part) - np.bincount(part).max()
    note = (
        f"The network falls into {count} parts that no link joins, with {outside:,} terms outside the largest. "
        "All are shown, side by side; the distances between parts mean nothing."
    )
    return (note,) if count > 1 else ()
