"""An undirected network with weighted links."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Floats, Ints

DOCUMENTS_AT_ONCE = 50_000  # Products in double precision need several times the room of the counts.


@dataclass(frozen=True, eq=False)
class Network:
    """`items` has a row for each node, with its `term` or `name` and anything else known of it.

    `weights` is symmetric, with nothing on its diagonal. `item_weights` names the columns of `items` that say how
    large a node is, beside `documents`.
    """

    items: pl.DataFrame
    weights: sparse.csr_array
    item_weights: tuple[str, ...] = ()

    def __len__(self) -> int:
        return self.items.height

    def __repr__(self) -> str:
        return f"<Network: {len(self):,} items, {self.weights.nnz // 2:,} links>"

    @property
    def label(self) -> str:
        return "term" if "term" in self.items else "name"

    @classmethod
    def from_links(cls, items: pl.DataFrame | Sequence[str], source: Ints, target: Ints, weight: Floats) -> "Network":
        """Links between rows of `items`. A pair that is listed twice, in either order, gets the sum."""
        items = items if isinstance(items, pl.DataFrame) else pl.DataFrame({"term": items})
        one_way = sparse.coo_array((weight, (source, target)), shape=(items.height, items.height), dtype=float)
        return cls(items, without_diagonal(one_way + one_way.T))


def without_diagonal(matrix: sparse.sparray) -> sparse.csr_array:
    rest = sparse.csr_array(matrix - sparse.diags_array(matrix.diagonal(), dtype=matrix.dtype))
    rest.eliminate_zeros()
    rest.sort_indices()
    return rest


def co_occurrences(
    counts: sparse.csr_array, rows: Ints | None = None, *, binary: bool = True, shares: Floats | None = None
) -> sparse.csr_array:
    """Item × item, from `rows` of document × item. Full counting multiplies two items' counts in each document."""
    rows = np.arange(counts.shape[0]) if rows is None else rows
    total = sparse.csr_array((counts.shape[1], counts.shape[1]))
    for first in range(0, len(rows), DOCUMENTS_AT_ONCE):
        some = rows[first : first + DOCUMENTS_AT_ONCE]
        block = (counts[some] > 0 if binary else counts[some]).astype(np.float64)
        total = total + block.T @ (block if shares is None else sparse.diags_array(shares[some]) @ block)
    return without_diagonal(total)


def association_strength(weights: sparse.csr_array) -> sparse.csr_array:
    """s_ij = K c_ij / (k_i k_j), where k_i is node i's total weight and K the sum of all k_i."""
    strength = weights.sum(axis=1)
    scale = sparse.diags_array(np.sqrt(strength.sum()) / np.where(strength > 0, strength, 1))
    return sparse.csr_array(scale @ weights @ scale)
