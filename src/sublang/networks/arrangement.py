"""How the nodes of a network get their places and clusters."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from sublang.arrays import Bools, Ints
from sublang.networks.carrying_on import carried_on
from sublang.networks.earlier import EarlierMap, Footing, numbered_like
from sublang.networks.leiden import by_size, find_clusters, membership
from sublang.networks.network import Network, association_strength
from sublang.options.maps import ArrangementOptions


@dataclass(frozen=True)
class Placing:
    attraction: float
    repulsion: float
    starts: int | None
    seed: int


@dataclass(frozen=True)
class Grouping:
    resolution: float
    min_size: int
    seed: int

    def clusters(
        self,
        weights: sparse.csr_array,
        central: Bools,
        *,
        starts: int = 10,
        sample: int = 0,
        footing: Footing | None = None,
    ) -> Ints:
        """`central` nodes take no part, and then join the cluster that they are most associated with."""
        rest = np.flatnonzero(~central)
        clusters = np.zeros(len(central), dtype=np.int64)
        similarity = association_strength(weights[rest][:, rest])
        clusters[rest] = find_clusters(
            similarity, resolution=self.resolution, min_size=self.min_size, starts=starts, seed=self.seed + sample
        )
        # Whoever changes the resolution wants other clusters.
        if footing and footing.resolution in (None, self.resolution):
            clusters[rest] = carried_on(
                similarity, footing.clusters[rest], clusters[rest], self.resolution, self.min_size
            )
        if central.any():
            members = membership(clusters)[:, 1:]
            pull = (association_strength(weights)[central] @ members).toarray() / (members.sum(axis=0) + 1)
            clusters[central] = pull.argmax(axis=1) + 1
        return numbered_like(by_size(clusters), footing.clusters) if footing else by_size(clusters)


@dataclass(frozen=True, eq=False)
class Arrangement:
    """The options with their defaults filled in. None keeps the places or clusters that a network came with."""

    placing: Placing | None
    grouping: Grouping | None
    central: Bools
    footing: Footing | None

    @classmethod
    def of(
        cls, network: Network, options: ArrangementOptions, central: Bools, thesaurus: Mapping[str, str]
    ) -> "Arrangement":
        given, placing, grouping = options.given(), None, None
        if given.keys() & {"attraction", "repulsion"} or not {"x", "y"} <= set(network.items.columns):
            attraction = given.get("attraction", 2)
            repulsion = given.get("repulsion", min(1, attraction - 1))
            placing = Placing(attraction, repulsion, options.starts, options.seed)
        else:
            options.refuse(["starts"], "is for a new layout, and this network has its places. Give `attraction` too.")
        if given.keys() & {"resolution", "min_cluster_size"} or "cluster" not in network.items:
            grouping = Grouping(given.get("resolution", 1), options.min_cluster_size or 1, options.seed)
        if not (placing or grouping):
            options.refuse(
                ["seed", "like"],
                "changes nothing: this network has its places and clusters. Give `attraction` or `resolution`.",
            )
        footing = (
            None
            if options.like is None
            else EarlierMap.of(options.like).footing(network.items, network.label, thesaurus)
        )
        return cls(placing, grouping, central, footing)

    @property
    def settings(self) -> dict[str, object]:
        settings: dict[str, object] = {}
        if placing := self.placing:
            settings |= {"attraction": placing.attraction, "repulsion": placing.repulsion}
            settings |= {"starts": placing.starts} if placing.starts else {}
        if grouping := self.grouping:
            settings |= {"resolution": grouping.resolution, "minimum cluster size": grouping.min_size}
        settings |= {"started from": "an earlier map"} if self.footing else {}
        return settings | ({"seed": either.seed} if (either := placing or grouping) else {})
