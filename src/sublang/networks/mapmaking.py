"""From documents × items, or from a ready network, to a finished map."""

from dataclasses import replace
from hashlib import sha256

import numpy as np
import polars as pl

from sublang.arrays import Floats, Ints, row_order
from sublang.errors import LimitError, OptionError, TooLittleTextError
from sublang.networks import overlays
from sublang.networks.arrangement import Arrangement
from sublang.networks.given_names import follow_items
from sublang.networks.incidence import Incidence, Linking
from sublang.networks.leiden import potts_quality
from sublang.networks.methods_text import methods_text
from sublang.networks.network import Network, association_strength
from sublang.networks.profiles import cluster_table
from sublang.networks.provenance import Provenance
from sublang.networks.result import NetworkMap
from sublang.networks.stability import RESAMPLES, cluster_stability
from sublang.options.maps import ArrangementOptions
from sublang.shards.sharded import Workplace

MOST_ITEMS = 20_000
FEWEST_ITEMS = 3


def refuse_too_many(count: int, plural: str) -> None:
    if count > MOST_ITEMS:
        raise LimitError(f"A map holds at most {MOST_ITEMS:,} {plural}. Ask for fewer, or thin the network.")


def map_of_network(network: Network, options: ArrangementOptions, provenance: Provenance) -> NetworkMap:
    refuse_too_many(len(network), provenance.plural)
    options.refuse(["stability"], "needs documents, and a network has none.")
    how = Arrangement.of(network, options, np.zeros(len(network), dtype=bool), provenance.thesaurus)
    found = _arranged(network, how, options, provenance, None)
    return replace(found, methods=methods_text(found, how))


def map_of_incidence(
    incidence: Incidence, linking: Linking, options: ArrangementOptions, provenance: Provenance
) -> NetworkMap:
    items = incidence.items.with_columns(documents=incidence.documents)
    refuse_too_many(items.height, provenance.plural)
    if items.height < FEWEST_ITEMS or not (weights := linking(None)).nnz:
        raise TooLittleTextError(
            f"Too few {provenance.plural} occur together to make a map. "
            "Add documents, export them in full, or lower `min_documents`."
        )
    central = incidence.ubiquitous
    # An item or two by themselves are not a theme.
    options = replace(options, min_cluster_size=options.min_cluster_size or int(np.clip(items.height // 30, 1, 5)))
    network = Network(items, weights)
    how = Arrangement.of(network, options, central, provenance.thesaurus)
    found = _arranged(network, how, options, provenance, incidence)
    measures, settings = overlays.mean_values(incidence), dict(found.settings)
    if central.any():
        settings["placed afterwards"] = ", ".join(found.labels.filter(central))
    if options.stability:
        firmness = _stability(incidence, linking, how, found.table["cluster"].to_numpy())
        measures = pl.DataFrame([*measures, pl.Series("stability", firmness)])
        settings["resamples"] = RESAMPLES
    shown = (measures[name] for name in ("mean_year", "mean_citations", "stability") if name in measures)
    found = replace(
        found,
        table=found.table.with_columns(shown),
        overlays=measures,
        trends=_trends(found, incidence),
        settings=settings,
    )
    return replace(found, methods=methods_text(found, how))


def _arranged(
    network: Network, how: Arrangement, options: ArrangementOptions, provenance: Provenance, incidence: Incidence | None
) -> NetworkMap:
    items, weights = network.items, network.weights
    places, quality, layout_notes = _placed(network, how, options, provenance.plural)
    clusters = (
        how.grouping.clusters(weights, how.central, footing=how.footing)
        if how.grouping
        else items["cluster"].to_numpy()
    )
    names = dict(options.cluster_names or {})
    if unknown := set(names) - set(clusters.tolist()):
        raise OptionError(f"There is no cluster {min(unknown)} to name. The map has {len(set(clusters))} clusters.")
    if not how.grouping and "cluster_name" in items:
        names = dict(items["cluster", "cluster_name"].iter_rows()) | names
    table, similarity = _item_table(network, places, clusters), association_strength(weights)
    followed, lost = follow_items(provenance.cluster_names, table)
    names = {number: name for number, name in followed.items() if name not in names.values()} | names
    notes = provenance.notes + lost + layout_notes
    if how.footing:
        names = how.footing.names_for(clusters, but=names.values()) | names
    elif options.like is not None:
        notes += (f"The earlier map has too few of these {provenance.plural} to keep to, so this one was made afresh.",)
    return NetworkMap(
        table,
        weights,
        cluster_table(table, weights, incidence, provenance.naming, names),
        items.drop(*table.columns, "cluster_name", strict=False),
        quality,
        potts_quality(similarity, clusters, how.grouping.resolution if how.grouping else 1),
        {**provenance.settings, **how.settings},
        provenance,
        incidence=incidence,
        notes=notes,
        item_weights=network.item_weights,
        given_names=names,
    )


def _item_table(network: Network, places: Floats, clusters: Ints) -> pl.DataFrame:
    items, weights = network.items, network.weights
    return items.select(
        network.label,
        forms=pl.col("forms") if "forms" in items else pl.concat_list(network.label),
        x=places[:, 0].round(6) + 0.0,
        y=places[:, 1].round(6) + 0.0,
        cluster=clusters,
        documents=pl.col("documents") if "documents" in items else pl.lit(None, pl.Int64),
        links=np.diff(weights.indptr),
        link_strength=weights.sum(axis=1),
    )


def _stability(incidence: Incidence, linking: Linking, how: Arrangement, clusters: Ints) -> Floats:
    grouping, order = how.grouping, row_order(incidence.counts)
    assert grouping  # A minimum size was set, so the clusters were made here.

    def recluster(sample: Ints, number: int) -> Ints:
        return grouping.clusters(linking(order[sample]), how.central, starts=3, sample=number)

    return cluster_stability(clusters, len(order), recluster, grouping.seed)


def _trends(found: NetworkMap, incidence: Incidence) -> pl.DataFrame:
    changes = overlays.trends(incidence.present, incidence.facts["year"])
    if not changes.width:
        return changes
    return found.table[found.label, "documents"].hstack(changes).sort("z", descending=True, maintain_order=True)


def _placed(
    network: Network, how: Arrangement, options: ArrangementOptions, plural: str
) -> tuple[Floats, float, tuple[str, ...]]:
    """A new resolution moves nothing, so the places are cached."""

    def inputs() -> object:
        weights, before = network.weights, [how.footing.places] if how.footing else []
        arrays = (weights.indptr, weights.indices, weights.data, how.central, *before)
        return how.placing and (how.placing, plural, [sha256(own.tobytes()).hexdigest() for own in arrays])

    def work() -> tuple[Floats, float, tuple[str, ...]]:
        from sublang.networks.placing import placed  # SciPy's optimisers are slow to import.

        return placed(network, how, plural)

    return Workplace(cache=options.cache).remembered(inputs, work)
