"""Pieces of the sentences that reports compute."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import polars as pl

from sublang.results import counted


def percent(share: float) -> str:
    """Never rounded to none or to all."""
    if 0 < share < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < share < 1 else f"{share:.0%}"


def named(names: Iterable[object], most: int = 3) -> str:
    """“a”, “b” and “c”, or the first few and a count of the rest."""
    every = [f"“{name}”" for name in names]
    *first, last = every[:most] + ([counted(len(every) - most, "other")] if len(every) > most else [])
    return f"{', '.join(first)} and {last}" if first else last


def leaders(table: pl.DataFrame, value: str, *, lowest: bool = False) -> pl.DataFrame:
    """The rows that tie for the highest value, so that no sentence gives one of them the lead."""
    rounded = pl.col(value).cast(pl.Float64).round(9)
    return table.filter(rounded == (rounded.min() if lowest else rounded.max()))


def each(rows: pl.DataFrame) -> str:
    return " each" if rows.height > 1 else ""


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


_rewording: ContextVar[Callable[[str], str] | None] = ContextVar("rewording", default=None)


@contextmanager
def rewording_notes(reword: Callable[[str], str]) -> Iterator[None]:
    """For pages whose reader knows the options from a form."""
    previous = _rewording.set(reword)
    try:
        yield
    finally:
        _rewording.reset(previous)


def with_flags(note: str) -> str:
    """The library names an option by its `keyword`, but a page's reader knows it from the command line."""
    if reword := _rewording.get():
        return reword(note)
    return re.sub(r"`(\w+)`", lambda keyword: "--" + keyword[1].replace("_", "-"), note)
