"""Groups of a table's rows, where most have one row. Polars' windows and sorts take several times as long on those."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, numbered


class RowGroups:
    """Rows that agree in every column, numbered by first appearance."""

    def __init__(self, columns: pl.DataFrame) -> None:
        number, firsts = numbered(columns.hash_rows().to_numpy())
        self.number, self._count = number.astype(np.intp), len(firsts)

    def is_shared(self) -> Bools:
        return (np.bincount(self.number) > 1).take(self.number)

    def sums(self, values: pl.Series) -> Ints:
        return np.bincount(self.number, values.to_numpy(), self._count).astype(np.int64)

    def totals(self, values: pl.Series) -> Ints:
        """For each row, the sum over its group."""
        return self.sums(values).take(self.number)

    def best(self, table: pl.DataFrame, preferences: Sequence[pl.Expr | str]) -> Ints:
        """Each group's row that is highest by the first preference, and among equals by the next."""
        chosen = np.zeros(self._count, dtype=np.intp)
        chosen[self.number] = np.arange(len(self.number))
        rows = np.flatnonzero(self.is_shared())
        rivals, left = table[rows], np.arange(len(rows))
        for preference in preferences:
            value, group = (
                rivals.select(preference).to_series().to_numpy().take(left),
                self.number.take(rows.take(left)),
            )
            highest = np.zeros(self._count, dtype=value.dtype)
            highest[group] = value
            np.maximum.at(highest, group, value)
            left = left.compress(value == highest.take(group))
        chosen[self.number.take(rows.take(left))] = rows.take(left)
        return chosen
