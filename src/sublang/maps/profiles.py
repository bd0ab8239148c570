"""Names each cluster, and finds the documents that are typical of it."""

import re
from collections.abc import Mapping

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Floats, Ints
from sublang.maps.clustering import membership
from sublang.maps.overlays import trends
from sublang.maps.result import Sources

_NAME_TERMS = 3
_TYPICAL_DOCUMENTS = 5


def cluster_table(
    table: pl.DataFrame, weights: sparse.csr_array, sources: Sources | None, names: Mapping[int, str]
) -> pl.DataFrame:
    clusters = table["cluster"].to_numpy()
    numbers = np.unique(clusters).tolist()
    members = membership(clusters)
    strength = weights.sum(axis=1)
    inside = (weights @ members)[np.arange(len(clusters)), clusters] / np.where(strength > 0, strength, 1)
    # A term that goes with everything has the cluster's own share of its links there, and says nothing of it.
    inside = np.maximum(inside - (strength @ members / max(strength.sum(), 1e-12))[clusters], 0.01)
    size = strength if sources is None else table["documents"].to_numpy()
    # Characteristic terms are common and keep to their own cluster. A phrase or a name says more than a word.
    is_telling = table["term"].str.contains(r" |\p{Lu}").to_numpy()
    order = np.argsort(-(np.sqrt(size) * inside * (1 + is_telling / 2)).round(9), kind="stable")
    leading = [table["term"].gather(order[clusters[order] == number][:12]).to_list() for number in numbers]
    summary = pl.DataFrame(
        {
            "cluster": numbers,
            "name": [names.get(number) or _name(terms) for number, terms in zip(numbers, leading, strict=True)],
            "terms": np.bincount(clusters)[numbers],
            "top_terms": leading,
        }
    )
    if sources is None:
        return summary
    main = main_clusters(sources, clusters)[:, numbers]
    ids = sources.corpus.table["id"]
    summary = summary.with_columns(
        documents=main.sum(axis=0).astype(int),
        typical_documents=pl.Series(
            [ids.gather(rows).to_list() for rows in typical_documents(sources, clusters).values()],
            dtype=pl.List(pl.String),
        ),
    )
    return summary.with_columns(trends(main, sources.corpus.table["year"]))


def _name(terms: list[str]) -> str:
    """The first terms that do not mostly repeat the words of earlier ones."""
    chosen: list[str] = []
    used: set[str] = set()
    for term in terms:
        stems = {word[:5] for word in re.findall(r"\w+", term.lower())}
        if len(chosen) < _NAME_TERMS and (not chosen or 2 * len(stems & used) < len(stems)):
            chosen.append(term)
            used |= stems
    return ", ".join(chosen)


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
    typical = {}
    for number in np.unique(clusters).tolist():
        part = slice(fit.indptr[number], fit.indptr[number + 1])
        rows = fit.indices[part]
        typical[number] = rows[np.lexsort((rows, -fit.data[part].round(9)))[:_TYPICAL_DOCUMENTS]]
    return typical
