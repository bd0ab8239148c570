"""Cuts the years into periods."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sublang.arrays import Ints
from sublang.errors import LimitError, OptionError

MOST_PERIODS = 12
_DOCUMENTS_FOR_ANOTHER = (200, 2000)  # for a third period, and for a fourth
_LEAST_PART = 1 / 3  # of an even share


class Period(NamedTuple):
    first: int
    last: int

    @property
    def name(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}–{self.last}"


def periods_of(years: Ints, totals: Ints, cuts: Sequence[int]) -> list[Period]:
    """From two or more `years`, in order, and their numbers of documents. A cut is the last year of its period."""
    first, last = int(years[0]), int(years[-1])
    if len(cuts) >= MOST_PERIODS:
        raise LimitError(f"`periods` makes {len(cuts) + 1} periods, and up to {MOST_PERIODS} can be compared.")
    if outside := [cut for cut in cuts if not first <= cut < last]:
        raise OptionError(
            f"A period cannot end in {outside[0]} and have documents on both sides: they are from {first} to {last}. "
            f"Give `periods` years from {first} to {last - 1}."
        )
    cuts = cuts or _even_cuts(years, totals)
    periods = list(map(Period, [first, *(cut + 1 for cut in cuts)], [*cuts, last]))
    for period in periods:
        if not ((years >= period.first) & (years <= period.last)).any():
            raise OptionError(f"No document is from {period.name}. Leave {period.last} out of `periods`.")
    return periods


def _even_cuts(years: Ints, totals: Ints) -> list[int]:
    """As even in documents as whole years allow, with fewer periods where one would be a sliver."""
    running, whole = totals.cumsum()[:-1], int(totals.sum())
    for count in range(2 + sum(whole >= least for least in _DOCUMENTS_FOR_ANOTHER), 1, -1):
        ends = np.abs(running[:, None] - whole * np.arange(1, count) / count).argmin(axis=0)
        if np.diff([0, *running[ends], whole]).min() >= _LEAST_PART * whole / count:
            break
    return [int(year) for year in years[ends]]
