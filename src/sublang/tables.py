"""Tables that are added up as they come, and tables that are made only when they are asked for."""

from collections.abc import Callable, Iterable, Iterator, Mapping

import polars as pl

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
        # polars would let a sum of 32-bit counts wrap around.
        self._parts.append(table.cast(dict.fromkeys(self._counts(table), pl.Int64)))
        # Waiting until the new rows outnumber the old keeps the whole linear.
        if sum(part.height for part in self._parts[1:]) > max(self._parts[0].height, _ROWS_AT_ONCE):
            self._parts = [self.table()]

    def _counts(self, table: pl.DataFrame) -> list[str]:
        return [name for name, kind in table.drop(*self._keys, *self._alike).schema.items() if kind.is_integer()]

    def of(self, tables: Iterable[pl.DataFrame]) -> pl.DataFrame:
        for table in tables:
            self.add(table)
        return self.table()

    def table(self) -> pl.DataFrame:
        """In no particular order."""
        rest = pl.exclude(*self._keys, *self._alike)
        return pl.concat(self._parts).group_by(self._keys).agg(rest.sum(), *(pl.first(name) for name in self._alike))
