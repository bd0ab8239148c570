"""How items are linked: by sharing a document, by citing the same works, or by citing each other."""

from dataclasses import dataclass, replace

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Floats, Ints
from sublang.bibliometrics.items import Items
from sublang.networks.incidence import Grounds, Incidence
from sublang.networks.network import co_occurrences, without_diagonal


def ones(counts: sparse.csr_array) -> sparse.csr_array:
    return sparse.csr_array(counts > 0, dtype=np.int32)


def _shares(sharers: Ints, is_fractional: bool) -> Floats:
    """What one pair gets of a thing that so many share."""
    return np.where(sharers > 1, 1 / np.maximum(sharers - 1, 1) if is_fractional else 1.0, 0.0)


@dataclass(frozen=True, eq=False)
class Together:
    """Co-authorship and co-citation. A document's items are counted before any is left off the map."""

    present: sparse.csr_array  # document × item
    shares: Floats  # what each document adds to a link
    is_crowded: Bools  # whether it has too many items to make links

    @classmethod
    def of(cls, present: sparse.csr_array, is_fractional: bool, most: int | None) -> "Together":
        sharers = np.diff(present.indptr)
        is_crowded = sharers > (most or np.inf)
        return cls(present, _shares(sharers, is_fractional) * ~is_crowded, is_crowded)

    def reach(self) -> Floats:
        """For each item, the weight of its links to all others."""
        total: Floats = self.present.T @ (self.shares * (np.diff(self.present.indptr) - 1))
        return total

    def links(self, items: Ints, rows: Ints | None = None) -> sparse.csr_array:
        return co_occurrences(self.present[:, items], rows, shares=self.shares)

    def explaining(self, incidence: Incidence, _: Ints) -> Incidence:
        return replace(incidence, shares=self.shares)


@dataclass(frozen=True, eq=False)
class Coupling:
    """Two sources are coupled by the sum over all pairs of their documents."""

    present: sparse.csr_array
    cited: sparse.csr_array  # document × work, of those that several documents cite
    names: pl.Series
    shares: Floats  # what each work adds to a link

    @classmethod
    def of(cls, present: sparse.csr_array, works: Items, is_fractional: bool) -> "Coupling":
        cited = ones(works.counts)
        citers = cited.sum(axis=0)
        shared = np.flatnonzero(citers > 1)
        return cls(present, cited[:, shared], works.table["name"][shared], _shares(citers[shared], is_fractional))

    def reach(self) -> Floats:
        cited = (self.present.T @ self.cited).astype(float)
        total: Floats = cited @ (self.shares * cited.sum(axis=0)) - cited.power(2) @ self.shares
        return total

    def links(self, items: Ints, rows: Ints | None = None) -> sparse.csr_array:
        present, cited = self.present[:, items], self.cited
        cited = present.T @ cited if rows is None else present[rows].T @ cited[rows]
        return without_diagonal(cited @ sparse.diags_array(self.shares) @ cited.T)

    def explaining(self, incidence: Incidence, _: Ints) -> Incidence:
        linking = np.flatnonzero(ones(incidence.present.T @ self.cited).sum(axis=0) > 1)
        return replace(incidence, grounds=Grounds(self.cited[:, linking], self.names[linking]))


@dataclass(frozen=True, eq=False)
class Citation:
    """Fractional counting divides one link among the documents of the corpus that a document cites."""

    present: sparse.csr_array
    cited: sparse.csr_array  # document × item
    shares: Floats

    @classmethod
    def of(cls, present: sparse.csr_array, works: Items, is_fractional: bool) -> "Citation":
        local = works.table.with_row_index("work").drop_nulls("document")
        places = local["work"].to_numpy(), local["document"].to_numpy().astype(np.int64)
        is_document = sparse.csr_array((np.ones(local.height), places), (works.table.height, present.shape[0]))
        cited = ones(works.counts @ is_document @ present)
        cited = ones(cited - cited.multiply(present))
        return cls(present, cited, _shares(np.diff(cited.indptr) + 1, is_fractional))

    def reach(self) -> Floats:
        total: Floats = self.cited.T @ self.shares + self.present.T @ (self.shares * np.diff(self.cited.indptr))
        return total

    def links(self, items: Ints, rows: Ints | None = None) -> sparse.csr_array:
        shares = self.shares if rows is None else self.shares * np.bincount(rows, minlength=len(self.shares))
        one_way = self.present[:, items].T @ sparse.diags_array(shares) @ self.cited[:, items]
        # Two papers that cite each other have one link.
        return without_diagonal(one_way.maximum(one_way.T))

    def explaining(self, incidence: Incidence, items: Ints) -> Incidence:
        return replace(incidence, grounds=Grounds(self.cited[:, items]))


Relation = Together | Coupling | Citation
