"""Names each cluster, and finds the documents that are typical of it."""

from collections.abc import Mapping

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Floats, Ints
from sublang.networks.incidence import Incidence
from sublang.networks.leiden import membership
from sublang.networks.naming import Naming, picks_out
from sublang.networks.network import DOCUMENTS_AT_ONCE
from sublang.networks.overlays import trends
from sublang.networks.result import table_name

_TOP_ITEMS = 12
_TYPICAL_DOCUMENTS = 5


def cluster_table(
    table: pl.DataFrame,
    weights: sparse.csr_array,
    incidence: Incidence | None,
    naming: Naming,
    names: Mapping[int, str],
) -> pl.DataFrame:
    labels, clusters = table.to_series(), table["cluster"].to_numpy()
    numbers = np.unique(clusters).tolist()
    main = None if incidence is None else main_clusters(incidence, clusters)[:, numbers]
    present = None if incidence is None else incidence.by_item()
    named, leading = [], []
    for column, number in enumerate(numbers):
        rows = np.flatnonzero(clusters == number)
        belongs = None if main is None else main[:, [column]].toarray().ravel() > 0
        if present is None or belongs is None:
            measure = _keeps_to(weights, rows)
        else:
            measure = picks_out(present[:, rows], belongs)
        rows = rows[naming.order(labels[rows].to_list(), measure)[:_TOP_ITEMS]]
        leading.append(labels[rows].to_list())
        named.append(
            names.get(number) or naming.name(leading[-1], None if present is None else present[:, rows], belongs)
        )
    sizes = np.bincount(clusters)[numbers]
    items = table_name(labels.name)
    summary = pl.DataFrame({"cluster": numbers, "name": named, items: sizes, f"top_{items}": leading})
    if incidence is None or main is None:
        return summary
    ids = incidence.facts["id"]
    summary = summary.with_columns(
        documents=main.sum(axis=0).astype(int),
        typical_documents=pl.Series(
            [ids.gather(rows).to_list() for rows in typical_documents(incidence, clusters).values()],
            dtype=pl.List(pl.String),
        ),
    )
    return summary.with_columns(trends(main, incidence.facts["year"]))


def _keeps_to(weights: sparse.csr_array, rows: Ints) -> Floats:
    """Without documents, a telling item has strong links, and more of them in its cluster than chance would give."""
    strength = weights.sum(axis=1)
    inside = weights[rows][:, rows].sum(axis=1) / np.maximum(strength[rows], 1e-12)
    measure: Floats = np.sqrt(strength[rows]) * np.maximum(
        inside - strength[rows].sum() / max(strength.sum(), 1e-12), 0.01
    )
    return measure


def _affinity(incidence: Incidence, clusters: Ints) -> sparse.csr_array:
    """Document × cluster: the document's items in that cluster, the rarer ones counting for more."""
    present = incidence.present
    rarity: Floats = np.log(1 + present.shape[0] / np.maximum(incidence.documents, 1))
    shares = sparse.diags_array(rarity) @ membership(clusters)
    blocks = range(0, present.shape[0], DOCUMENTS_AT_ONCE)
    return sparse.vstack([present[first : first + DOCUMENTS_AT_ONCE] @ shares for first in blocks], format="csr")


def main_clusters(incidence: Incidence, clusters: Ints) -> sparse.csr_array:
    """Document × cluster, with a 1 for the cluster that each document has most to do with."""
    affinity = _affinity(incidence, clusters)
    rows = np.flatnonzero(np.diff(affinity.indptr))
    # The library's argmax loops over the rows in Python.
    affinity.sort_indices()
    values, starts = affinity.data.round(9), affinity.indptr[rows]
    greatest = np.flatnonzero(values == np.repeat(np.maximum.reduceat(values, starts), np.diff(affinity.indptr)[rows]))
    best = affinity.indices[greatest[np.searchsorted(greatest, starts)]]
    return sparse.coo_array((np.ones(len(rows)), (rows, best)), affinity.shape).tocsr()


def typical_documents(incidence: Incidence, clusters: Ints) -> dict[int, Ints]:
    """For each cluster, rows of documents that have many of its items and few others."""
    affinity = _affinity(incidence, clusters)
    fit = sparse.csc_array(sparse.diags_array(1 / np.maximum(affinity.sum(axis=1), 1e-9) ** 2) @ affinity.power(3))
    typical, rank = {}, incidence.facts["id"].rank("ordinal").to_numpy()
    for number in np.unique(clusters).tolist():
        part = slice(fit.indptr[number], fit.indptr[number + 1])
        rows = fit.indices[part]
        typical[number] = rows[np.lexsort((rank[rows], -fit.data[part].round(9)))[:_TYPICAL_DOCUMENTS]]
    return typical
