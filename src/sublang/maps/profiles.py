"""Names each cluster, and finds the documents that are typical of it."""

from collections.abc import Mapping

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Floats, Ints
from sublang.maps.clustering import membership
from sublang.maps.naming import name_of, picks_out, telling_order
from sublang.maps.overlays import trends
from sublang.maps.result import Sources

_TOP_TERMS = 12
_TYPICAL_DOCUMENTS = 5


def cluster_table(
    table: pl.DataFrame, weights: sparse.csr_array, sources: Sources | None, names: Mapping[int, str]
) -> pl.DataFrame:
    clusters = table["cluster"].to_numpy()
    numbers = np.unique(clusters).tolist()
    main = None if sources is None else main_clusters(sources, clusters)[:, numbers]
    present = None if sources is None else sparse.csc_array(sources.present)
    named, leading = [], []
    for column, number in enumerate(numbers):
        rows = np.flatnonzero(clusters == number)
        belongs = None if main is None else main[:, [column]].toarray().ravel() > 0
        if present is None or belongs is None:
            measure = _keeps_to(weights, rows)
        else:
            measure = picks_out(present[:, rows], belongs)
        rows = rows[telling_order(table["term"][rows].to_list(), measure)[:_TOP_TERMS]]
        leading.append(table["term"][rows].to_list())
        named.append(names.get(number) or name_of(leading[-1], None if present is None else present[:, rows], belongs))
    sizes = np.bincount(clusters)[numbers]
    summary = pl.DataFrame({"cluster": numbers, "name": named, "terms": sizes, "top_terms": leading})
    if sources is None or main is None:
        return summary
    ids = sources.corpus.facts["id"]
    summary = summary.with_columns(
        documents=main.sum(axis=0).astype(int),
        typical_documents=pl.Series(
            [ids.gather(rows).to_list() for rows in typical_documents(sources, clusters).values()],
            dtype=pl.List(pl.String),
        ),
    )
    return summary.with_columns(trends(main, sources.corpus.facts["year"]))


def _keeps_to(weights: sparse.csr_array, rows: Ints) -> Floats:
    """Without documents, a telling item has strong links, and more of them in its cluster than chance would give."""
    strength = weights.sum(axis=1)
    inside = weights[rows][:, rows].sum(axis=1) / np.maximum(strength[rows], 1e-12)
    measure: Floats = np.sqrt(strength[rows]) * np.maximum(
        inside - strength[rows].sum() / max(strength.sum(), 1e-12), 0.01
    )
    return measure


def _affinity(sources: Sources, clusters: Ints) -> sparse.csr_array:
    """Document × cluster: the document's terms in that cluster, the rarer ones counting for more."""
    present = sources.present
    rarity: Floats = np.log(1 + present.shape[0] / np.maximum(present.sum(axis=0), 1))
    return sparse.csr_array(present @ sparse.diags_array(rarity) @ membership(clusters))


def main_clusters(sources: Sources, clusters: Ints) -> sparse.csr_array:
    """Document × cluster, with a 1 for the cluster that each document has most to do with."""
    affinity = _affinity(sources, clusters)
    rows = np.flatnonzero(np.diff(affinity.indptr))
    # The library's argmax loops over the rows in Python.
    affinity.sort_indices()
    values, starts = affinity.data.round(9), affinity.indptr[rows]
    greatest = np.flatnonzero(values == np.repeat(np.maximum.reduceat(values, starts), np.diff(affinity.indptr)[rows]))
    best = affinity.indices[greatest[np.searchsorted(greatest, starts)]]
    return sparse.coo_array((np.ones(len(rows)), (rows, best)), affinity.shape).tocsr()


def typical_documents(sources: Sources, clusters: Ints) -> dict[int, Ints]:
    """For each cluster, rows of documents that have many of its terms and few others."""
    affinity = _affinity(sources, clusters)
    fit = sparse.csc_array(sparse.diags_array(1 / np.maximum(affinity.sum(axis=1), 1e-9) ** 2) @ affinity.power(3))
    typical, rank = {}, sources.corpus.facts["id"].rank("ordinal").to_numpy()
    for number in np.unique(clusters).tolist():
        part = slice(fit.indptr[number], fit.indptr[number + 1])
        rows = fit.indices[part]
        typical[number] = rows[np.lexsort((rank[rows], -fit.data[part].round(9)))[:_TYPICAL_DOCUMENTS]]
    return typical
