"""Items by year: how often, when, and in which bursts."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Ints
from sublang.stats.bursts import find_bursts


@dataclass(frozen=True, eq=False)
class YearCounts:
    """Only the years that have documents, and only the documents that have years."""

    years: Ints
    totals: Ints
    hits: Ints  # item × year

    @classmethod
    def of(cls, present: sparse.csr_array, years: pl.Series) -> "YearCounts":
        dated = np.flatnonzero(years.is_not_null().to_numpy())
        distinct, place, totals = np.unique(years.drop_nulls().to_numpy(), return_inverse=True, return_counts=True)
        by_year = sparse.csr_array((np.ones(len(dated), np.int32), (place, dated)), (len(distinct), len(years)))
        return cls(distinct.astype(np.int64), totals, (by_year @ present).toarray().T.astype(np.int64))

    def quantile(self, share: float) -> pl.Series:
        """Of the years of each item's documents, interpolated as NumPy does. Null if none is dated."""
        running = self.hits.cumsum(axis=1)
        place = share * (running[:, -1:] - 1)
        low, high = (self.years[(running > end(place)).argmax(axis=1)] for end in (np.floor, np.ceil))
        return pl.Series(np.where(running[:, -1] > 0, low + (high - low) * (place[:, 0] % 1), np.nan), nan_to_null=True)

    def bursts(self) -> pl.DataFrame:
        """A row for each burst, the heaviest first, with the `item`'s share of the documents in it and outside."""
        item, first, last, weight = find_bursts(self.hits, self.totals)
        hits, totals = np.pad(self.hits.cumsum(axis=1), ((0, 0), (1, 0))), np.pad(self.totals.cumsum(), (1, 0))
        inside, size = hits[item, last + 1] - hits[item, first], totals[last + 1] - totals[first]
        columns = {
            "item": item,
            "burst_start": self.years[first],
            "burst_end": self.years[last],
            "burst_weight": weight.round(4),
            "documents": inside,
            "share": (inside / size).round(5),
            "other_share": ((hits[item, -1] - inside) / (totals[-1] - size)).round(5),
        }
        return pl.DataFrame(columns).sort("burst_weight", descending=True, maintain_order=True)

    def heaviest_bursts(self) -> pl.DataFrame:
        """A row for each item, empty if it has no burst."""
        heaviest = self.bursts().unique("item", keep="first")
        items = pl.DataFrame({"item": np.arange(len(self.hits))})
        return items.join(heaviest, "item", "left", maintain_order="left")["burst_start", "burst_end", "burst_weight"]
