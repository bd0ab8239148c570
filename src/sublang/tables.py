"""Tables that are added up as they come, and tables that are made only when they are asked for."""

from collections.abc import Callable, Iterable, Iterator, Mapping

import numpy as np
import polars as pl

from sublang.arrays import encode

_ROWS_AT_ONCE = 250_000


class LazyTables(Mapping[str, pl.DataFrame]):
    def __init__(self, makers: Mapping[str, Callable[[], pl.DataFrame]]) -> None:
        self._makers = makers

    def __getitem__(self, name: str) -> pl.DataFrame:
        return self._makers[name]()

    def __contains__(self, name: object) -> bool:
        return name in self._makers

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)

    def __repr__(self) -> str:
        return f"<tables: {', '.join(self)}>"


class Sum:
    """Adds up tables by their key columns, as they come. Columns named `alike` are the same wherever the keys are."""

    def __init__(self, *keys: str, alike: tuple[str, ...] = ()) -> None:
        self._keys, self._alike = keys, alike
        self._parts: list[pl.DataFrame] = []

    def add(self, table: pl.DataFrame) -> None:
        self._parts.append(table.cast(dict.fromkeys(self._counts(table), pl.Int64)))
        # Waiting until the new rows outnumber the old keeps the whole linear.
        if sum(part.height for part in self._parts[1:]) > max(self._parts[0].height, _ROWS_AT_ONCE):
            self._parts = [self.table()]

    def _counts(self, table: pl.DataFrame) -> list[str]:
        """Sums of fewer than 64 bits would wrap around."""
        return [name for name, kind in table.drop(*self._keys, *self._alike).schema.items() if not kind.is_float()]

    def of(self, tables: Iterable[pl.DataFrame]) -> pl.DataFrame:
        for table in tables:
            self.add(table)
        return self.table()

    def table(self) -> pl.DataFrame:
        """In no particular order. Numbering the keys' hashes is several times as fast as `group_by`."""
        table = pl.concat(self._parts, rechunk=True)
        number, distinct = encode(table.select(self._keys).hash_rows())
        group, rows = number.astype(np.intp), np.empty(len(distinct), dtype=np.uint32)
        rows[group] = np.arange(len(group), dtype=np.uint32)

        def summed(column: pl.Series) -> pl.Series:
            values = column.fill_null(0).to_numpy()
            sums = np.zeros(len(rows), dtype=values.dtype)
            np.add.at(sums, group, values)
            return pl.Series(column.name, sums)

        kept = (*self._keys, *self._alike)
        return pl.DataFrame([column.gather(rows) if column.name in kept else summed(column) for column in table])
