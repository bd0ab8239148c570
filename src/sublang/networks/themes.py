"""The themes of a period by Callon's measures, and how those of one period lead to those of the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Floats, Ints
from sublang.networks.arrangement import Grouping
from sublang.networks.incidence import Incidence, Linking
from sublang.networks.leiden import membership
from sublang.networks.naming import Naming
from sublang.networks.periods import Period
from sublang.networks.profiles import cluster_table

LEAST_DOCUMENTS = 2  # of a period, for an item to take part in it
_FEWEST_ITEMS = 3
_MOST_THEMES = 20  # at the usual resolution
_STARTS = 3
_NAMES = pl.List(pl.String)
_THEMES = pl.Schema(
    {
        "period": pl.String(),
        "theme": pl.String(),
        "centrality": pl.Float64(),
        "density": pl.Float64(),
        "terms": _NAMES,
        "quadrant": pl.String(),
        "size": pl.Int64(),
        "documents": pl.Int64(),
        "typical_documents": _NAMES,
    }
)
_FLOW_ENDS = ("from_period", "from_theme", "to_period", "to_theme")


@dataclass(frozen=True, eq=False)
class PeriodThemes:
    table: pl.DataFrame
    members: pl.DataFrame  # `period`, `theme`, `term`, and the term's `documents` in the period


def equivalence(weights: sparse.csr_array, documents: Ints) -> sparse.csr_array:
    """c_ij² / (c_i c_j)."""
    scale = sparse.diags_array(1 / documents)
    return sparse.csr_array(scale @ weights.power(2) @ scale)


def callon_measures(links: sparse.csr_array, clusters: Ints) -> tuple[Floats, Floats]:
    """The centrality and density of each cluster, numbered from 0, in a symmetric matrix."""
    members = membership(clusters)
    sums = (members.T @ links @ members).toarray()
    inside = sums.diagonal()
    return 10 * (sums.sum(axis=1) - inside), 100 * (inside / 2) / members.sum(axis=0)


def themes_in(
    period: Period, incidence: Incidence, linking: Linking, naming: Naming, resolution: float, seed: int
) -> PeriodThemes:
    rows = np.flatnonzero(incidence.facts["year"].is_between(*period).fill_null(False).to_numpy())
    weights, documents = linking(rows), incidence.present[rows].sum(axis=0)
    is_used = documents >= LEAST_DOCUMENTS
    kept = np.flatnonzero(is_used & (weights @ is_used.astype(float) > 0))
    if not len(kept):
        schema = {"period": pl.String, "theme": pl.String, "term": pl.String, "documents": pl.Int64}
        return PeriodThemes(pl.DataFrame(schema=_THEMES), pl.DataFrame(schema=schema))
    own, weights = incidence.part(rows, kept), weights[kept][:, kept]
    least = max(_FEWEST_ITEMS, int(len(kept) / _MOST_THEMES / max(resolution, 1) ** 2))
    clusters = Grouping(resolution, least, seed).clusters(weights, own.ubiquitous, starts=_STARTS)
    items = own.items.select("term", cluster=clusters, documents=own.documents)
    named = cluster_table(items, weights, own, naming, {})
    centrality, density = callon_measures(equivalence(weights, own.documents), clusters - 1)
    members = items.select(
        period=pl.lit(period.name), theme=named["name"].gather(clusters - 1), term="term", documents="documents"
    ).sort("documents", descending=True, maintain_order=True)
    table = (
        named.select(
            "documents",
            "typical_documents",
            period=pl.lit(period.name),
            theme="name",
            size="terms",
            centrality=centrality.round(4),
            density=density.round(4),
        )
        .join(members.group_by("theme").agg(terms="term"), "theme", maintain_order="left")
        .with_columns(quadrant=_quadrant())
        .sort("documents", descending=True, maintain_order=True)
    )
    return PeriodThemes(table.select(_THEMES.names()).cast(_THEMES), members)


def _quadrant() -> pl.Expr:
    central, dense = (pl.col(name) > pl.col(name).median() for name in ("centrality", "density"))
    return (
        pl.when(pl.len() == 1)
        .then(None)
        .when(central & dense)
        .then(pl.lit("motor"))
        .when(central)
        .then(pl.lit("basic"))
        .when(dense)
        .then(pl.lit("niche"))
        .otherwise(pl.lit("emerging or declining"))
    )


def flows_between(members: Sequence[pl.DataFrame]) -> pl.DataFrame:
    """From each period's `PeriodThemes.members`: the pairs of successive themes that share terms."""
    flows = []
    for pair in pairwise(members):
        earlier, later = (
            one.with_columns(total=pl.col("documents").sum().over("theme")).select(
                "term", pl.exclude("term").name.prefix(prefix)
            )
            for one, prefix in zip(pair, ("from_", "to_"), strict=True)
        )
        common = pl.min_horizontal("from_documents", "to_documents")
        flows.append(
            earlier.join(later, "term")
            .sort(-common, "term")
            .group_by(_FLOW_ENDS, maintain_order=True)
            .agg(
                inclusion=(common.sum() / pl.min_horizontal("from_total", "to_total").first()).round(4),
                shared=pl.len().cast(pl.Int64),
                terms="term",
            )
            .sort("inclusion", descending=True, maintain_order=True)
        )
    return pl.concat(flows)
