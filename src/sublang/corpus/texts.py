"""A corpus's texts, in shards."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
import polars as pl

from sublang.arrays import Ints, changes
from sublang.shards.sharded import Shard, Sharded, Workplace

# Work on distinct words is repeated in each shard, and all else is faster in small ones.
SHARD_BYTES = (300_000, 4_000_000)
# What the passes make of more text than this goes to disk.
BYTES_IN_MEMORY = 12_000_000
_TAGS = r"^(?:NOUN|PROPN|ADJ|VERB|ADV|ADP|AUX|CCONJ|DET|INTJ|NUM|PART|PRON|PUNCT|SCONJ|SYM|X)$"
PLAIN, SPLIT, TAGGED = range(3)


@dataclass(frozen=True, eq=False)
class Texts:
    """Consecutive documents from row `first` on: their `title`, `text` and any tokens of their own."""

    first: int
    table: pl.DataFrame


def measures(table: pl.DataFrame) -> pl.DataFrame:
    """Each document's `size` in bytes, and its `kind`: PLAIN, SPLIT into tokens, or TAGGED."""
    kind = pl.lit(PLAIN)
    if "token_words" in table:
        is_tagged = (
            pl.col("token_tags").list.eval(pl.element().str.contains(_TAGS)).list.any()
            if "token_tags" in table
            else False
        )
        kind = pl.when(is_tagged).then(TAGGED).when(pl.col("token_words").is_not_null()).then(SPLIT).otherwise(PLAIN)
    return table.select(size=pl.col("title").str.len_bytes() + pl.col("text").str.len_bytes(), kind=kind.cast(pl.UInt8))


@dataclass(frozen=True, eq=False)
class TextStore:
    """Document `i` is row `row[i]` of the table that the shard `holders[holder[i]]` gives."""

    holders: list[Shard]
    index: pl.DataFrame  # `holder`, `row`, and the `measures`
    place: Workplace = field(default_factory=Workplace)

    @classmethod
    def of(
        cls, holders: Iterable[Shard], measured: Iterable[pl.DataFrame], place: Workplace | None = None
    ) -> "TextStore":
        index = [
            own.with_row_index("row").with_columns(holder=pl.lit(number, pl.UInt32))
            for number, own in enumerate(measured)
        ]
        return cls(list(holders), pl.concat(index), place or Workplace())

    def __getitem__(self, rows: Ints) -> "TextStore":
        return replace(self, index=self.index[rows])

    def with_replaced(self, rows: Ints, new: pl.DataFrame) -> "TextStore":
        """With another title and text for these documents."""
        holders = list(self.holders)
        for (place,), own in self.index[rows].with_columns(new["title", "text"]).group_by("holder"):
            holders[place] = holders[place].then(partial(_replaced, own["row", "title", "text"]))
        return replace(self, holders=holders)

    def cut(self, shard_bytes: int | None = None) -> Sharded[Texts]:
        """The cuts depend on the corpus alone, and not on the number of workers."""
        holder, row, size, kind = (self.index[name].to_numpy() for name in ("holder", "row", "size", "kind"))
        ends = np.cumsum(size, dtype=np.int64)
        total = int(ends[-1]) if len(ends) else 0
        shard_bytes = shard_bytes or int(np.clip(total // 2 + 1, *SHARD_BYTES))
        shards = []
        for run in np.split(np.arange(len(row)), np.flatnonzero(changes(holder) | changes(kind))[1:]):
            run_bytes = int(size[run].sum(dtype=np.int64))
            count = max(1, round(run_bytes / shard_bytes))
            cuts = changes((np.cumsum(size[run], dtype=np.int64) - size[run]) * count // (run_bytes + 1))
            for rows in np.split(run, np.flatnonzero(cuts)[1:]):
                shard = self.holders[holder[rows[0]] if len(rows) else 0].then(
                    partial(_taken, int(rows[0]) if len(rows) else 0, row[rows])
                )
                shards.append(replace(shard, spills=total > BYTES_IN_MEMORY))
        return Sharded(shards, self.place)


def _taken(first: int, rows: Ints, table: pl.DataFrame) -> Texts:
    is_run = len(rows) and (np.diff(rows) == 1).all()
    return Texts(first, table.slice(int(rows[0]), len(rows)) if is_run else table[rows])


def _replaced(new: pl.DataFrame, table: pl.DataFrame) -> pl.DataFrame:
    new = new.sort("row")
    return table.with_columns(table[name].clone().scatter(new["row"], new[name]) for name in ("title", "text"))
