"""The core type: documents in a table, with an account of where they came from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import polars as pl

from sublang.corpus.columns import ABSTRACT_NAMES, BODY_NAMES, column_named
from sublang.corpus.columns import CORE_COLUMNS as CORE_COLUMNS
from sublang.corpus.columns import TOKEN_COLUMNS as TOKEN_COLUMNS
from sublang.corpus.columns import as_text as as_text
from sublang.corpus.columns import with_core_columns as with_core_columns
from sublang.corpus.duplicates import doubtful_pairs
from sublang.errors import SublangError
from sublang.tables import LazyTables

TITLE_BREAK = "\n\n"


@dataclass(frozen=True)
class FileAccount:
    """What became of one file's records: `found = kept + merged + skipped + unselected`."""

    name: str
    format: str
    found: int = 0
    kept: int = 0
    without_abstract: int = 0
    merged: int = 0
    skipped: int = 0
    unselected: int = 0
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Corpus:
    """Documents in input order. `table` starts with id, title, text, year, doi and keywords."""

    table: pl.DataFrame
    account: tuple[FileAccount, ...] = ()

    def __len__(self) -> int:
        return self.table.height

    @classmethod
    def from_texts(
        cls, texts: Iterable[str], *, ids: Sequence[object] | None = None, **columns: Sequence[object]
    ) -> "Corpus":
        """One document for each string, taken as it is. Further keywords become columns."""
        if isinstance(texts, str):
            raise SublangError("from_texts takes a list of strings. For one document, pass [text].")
        given = {"text": list(texts), **columns} | ({} if ids is None else {"id": ids})
        if len({len(values) for values in given.values()}) > 1:
            lengths = ", ".join(f"{name} has {len(values)}" for name, values in given.items())
            raise SublangError(f"Every column needs one value for each text, but {lengths}.")
        return cls.from_frame(given)

    @classmethod
    def from_frame(cls, frame: Any, *, text_column: str = "text", title_column: str = "title") -> "Corpus":
        """One document for each row of a polars or pandas frame, or of a dict of columns."""
        table = frame if isinstance(frame, pl.DataFrame) else _from_columns(frame)
        if text_column == "text":
            text_column = column_named(table, f"text|{ABSTRACT_NAMES}|{BODY_NAMES}") or text_column
        if title_column == "title":
            title_column = column_named(table, "title") or title_column
        if text_column not in table.columns and (text_column != "text" or title_column not in table.columns):
            raise SublangError(
                f"There is no column '{text_column}'. Pass one of these as text_column: " + ", ".join(table.columns)
            )
        chosen = {column_named(table, name) or name: name for name in ("id", "year", "doi", "keywords")}
        chosen |= {text_column: "text", title_column: "title"}
        moves = {old: new for old, new in chosen.items() if old != new and old in table.columns}
        displaced = {new: f"{new}_2" for new in moves.values() if new in table.columns and new not in moves}
        return cls(with_core_columns(table.rename(moves | displaced)))

    @cached_property
    def possible_duplicates(self) -> pl.DataFrame:
        """Pairs of documents that may be one work, each with the `reason` why they were not merged."""
        return doubtful_pairs(self.table)

    @property
    def tables(self) -> Mapping[str, pl.DataFrame]:
        documents = self.table.drop(*TOKEN_COLUMNS, strict=False)
        return LazyTables({"documents": lambda: documents, "possible-duplicates": lambda: self.possible_duplicates})

    def column(self, name: str) -> pl.Series:
        """The column of that name, in any letter case."""
        for candidate in sorted(self.table.columns, key=lambda column: column != name):
            if candidate.casefold() == name.casefold():
                return self.table[candidate]
        known = ", ".join(column for column in self.table.columns if column not in TOKEN_COLUMNS)
        raise SublangError(f"There is no column '{name}'. The columns are: {known}.")

    def labels(self, name: str) -> pl.Series:
        """Each document's list of values in that column, where semicolons separate several."""
        column = self.column(name).alias("labels")
        cells = column.to_frame().select(as_text("labels", column.dtype)).to_series().fill_null("")
        item = pl.element().str.strip_chars()
        return cells.str.split(";").list.eval(item.filter(item != "").unique(maintain_order=True))


def passage() -> pl.Expr:
    """What is analysed of a document: its title, a blank line and its text. Offsets count from here."""
    title, text = pl.col("title"), pl.col("text")
    return pl.when(title == "").then(text).otherwise(title + TITLE_BREAK + text).alias("passage")


def _from_columns(frame: Any) -> pl.DataFrame:
    # Going through lists spares pandas users pyarrow. pandas marks a gap with NaN, NaT or NA.
    if hasattr(frame, "notna"):
        frame = frame.astype(object).where(frame.notna(), None)
    return pl.DataFrame([pl.Series(str(name), list(frame[name]), strict=False) for name in frame])
