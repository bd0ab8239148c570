"""The merge that most passes over shards need."""

from collections.abc import Iterable

import polars as pl

_ROWS_AT_ONCE = 1_000_000


class Sum:
    """Adds up tables by their key columns, as they come. Columns named `alike` are the same wherever the keys are."""

    def __init__(self, *keys: str, alike: tuple[str, ...] = ()) -> None:
        self._keys, self._alike = keys, alike
        self._parts: list[pl.DataFrame] = []

    def add(self, table: pl.DataFrame) -> None:
        self._parts.append(table)
        # Waiting until the new rows outnumber the old keeps the whole linear.
        if sum(part.height for part in self._parts[1:]) > max(self._parts[0].height, _ROWS_AT_ONCE):
            self._parts = [self.table()]

    def of(self, tables: Iterable[pl.DataFrame]) -> pl.DataFrame:
        for table in tables:
            self.add(table)
        return self.table()

    def table(self) -> pl.DataFrame:
        """In no particular order."""
        rest = pl.exclude(*self._keys, *self._alike)
        return pl.concat(self._parts).group_by(self._keys).agg(rest.sum(), *(pl.first(name) for name in self._alike))
