"""What a reader makes of one file."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import chain, islice

import polars as pl

_RECORDS_AT_ONCE = 20_000


@dataclass(frozen=True, eq=False)
class Batch:
    """`table` has a row for each record that could be read; `broken` says what is wrong with each other one."""

    format: str
    table: pl.DataFrame
    broken: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    is_one_text: bool = False  # the file is the document, so its path is the id
    language: str = ""  # the one that was read, of a file in several


@dataclass(frozen=True)
class Choices:
    """What the user asked of the readers."""

    text_column: str | None = None
    title_column: str | None = None
    language: str | None = None
    keep_duplicates: bool = False
    met: set[str] = field(default_factory=set)  # those that some file has had so far


def frame_of(records: Iterable[Mapping[str, str]]) -> pl.DataFrame:
    """A column of strings for each field that any record has."""
    parts, remaining = [], iter(records)
    while some := list(islice(remaining, _RECORDS_AT_ONCE)):
        names = dict.fromkeys(chain.from_iterable(some)) or {"title": None}
        columns = {name: [record.get(name) for record in some] for name in names}
        parts.append(pl.DataFrame(columns, schema=dict.fromkeys(names, pl.String)))
    return pl.concat(parts, how="diagonal") if parts else pl.DataFrame()
