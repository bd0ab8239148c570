"""Which documents have which items."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Floats, Ints
from sublang.corpus import Corpus
from sublang.networks.network import co_occurrences

Linking = Callable[[Ints | None], sparse.csr_array]  # item × item, from these rows of documents or from all

# An item in more of the documents than this meets every other, and would draw them all together.
_UBIQUITOUS_SHARE = 0.7


@dataclass(frozen=True, eq=False)
class Grounds:
    """What links items that share no document: the works that their documents cite."""

    cited: sparse.csr_array  # document × work
    names: pl.Series | None = None  # of the works; None if they are the items themselves


@dataclass(frozen=True, eq=False)
class Incidence:
    """`items` has a row for each column of `counts`, with its `term` or `name`."""

    items: pl.DataFrame
    counts: sparse.csr_array  # document × item, with no stored zeros
    corpus: Corpus
    examples: Callable[[int], pl.DataFrame] | None = None  # so many quotations for each item
    shares: Floats | None = None  # what each document adds to a link, if not 1
    grounds: Grounds | None = None

    @property
    def facts(self) -> pl.DataFrame:
        return self.corpus.facts

    @cached_property
    def present(self) -> sparse.csr_array:
        """Ones, which share their indices with `counts`."""
        counts = self.counts
        if (counts.data == 1).all():
            return counts
        return sparse.csr_array((np.ones(counts.nnz, dtype=np.int32), counts.indices, counts.indptr), counts.shape)

    @cached_property
    def documents(self) -> Ints:
        """How many have each item."""
        return np.bincount(self.counts.indices, minlength=self.items.height)

    @property
    def ubiquitous(self) -> Bools:
        """The items that are in most documents, unless most items are."""
        central = self.documents > _UBIQUITOUS_SHARE * len(self.corpus)
        return central & bool(2 * central.sum() < len(central))

    def part(self, documents: Ints, items: Ints) -> "Incidence":
        """Some rows and columns of `counts`. Of the documents it keeps only the ids."""
        bare = Corpus(self.facts.select("id", year=pl.lit(None, pl.Int64), text=pl.lit(""))[documents])
        return Incidence(self.items[items], self.counts[documents][:, items], bare)

    def by_item(self) -> sparse.csc_array:
        """`present` as flags, stored by column."""
        counts = self.counts
        return sparse.csr_array((np.ones(counts.nnz, dtype=bool), counts.indices, counts.indptr), counts.shape).tocsc()

    def co_occurrences(self, rows: Ints | None = None, *, binary: bool = True) -> sparse.csr_array:
        """The plainest `Linking`."""
        return co_occurrences(self.counts, rows, binary=binary, shares=self.shares)
