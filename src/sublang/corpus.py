"""The core type: documents in a table, with an account of where they came from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl

from sublang.errors import SublangError

CORE_COLUMNS = {
    "id": pl.String,
    "title": pl.String,
    "text": pl.String,
    "year": pl.Int64,
    "doi": pl.String,
    "keywords": pl.String,
}
# Ready-made tokens, as from a treebank: a list for each document, an element for each token.
TOKEN_COLUMNS = {
    "token_words": pl.List(pl.String),
    "token_offsets": pl.List(pl.Int64),
    "token_opens_sentence": pl.List(pl.Boolean),
    "token_tags": pl.List(pl.String),
    "token_lemmas": pl.List(pl.String),
}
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
        if text_column not in table.columns and (text_column != "text" or title_column not in table.columns):
            raise SublangError(
                f"There is no column '{text_column}'. Pass one of these as text_column: " + ", ".join(table.columns)
            )
        chosen = {text_column: "text", title_column: "title"}
        moves = {old: new for old, new in chosen.items() if old != new and old in table.columns}
        displaced = {new: f"{new}_2" for new in moves.values() if new in table.columns and new not in moves}
        return cls(with_core_columns(table.rename(moves | displaced)))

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


def with_core_columns(table: pl.DataFrame) -> pl.DataFrame:
    """Put the core columns first, with their types. A row with no id gets its number, from 1."""
    absent = [pl.lit(None, kind).alias(name) for name, kind in CORE_COLUMNS.items() if name not in table]
    table = table.with_columns(absent)
    strings = {name: as_text(name, table.schema[name]) for name in CORE_COLUMNS}
    return table.select(
        strings["id"].fill_null(pl.int_range(1, pl.len() + 1).cast(pl.String)),
        strings["title"].fill_null(""),
        strings["text"].fill_null(""),
        strings["year"].str.extract(r"(?:^|\D)([12]\d{3})(?:\D|$|[01]\d[0-3]\d)").cast(pl.Int64),
        strings["doi"].fill_null(""),
        strings["keywords"].fill_null(""),
        *(table[name] for name in table.columns if name not in CORE_COLUMNS),
    )


def as_text(name: str, kind: pl.DataType) -> pl.Expr:
    """A column as strings, a list's items separated by semicolons."""
    if isinstance(kind, pl.List):
        return pl.col(name).cast(pl.List(pl.String)).list.join("; ")
    # A spreadsheet's 913 is no different from its 913.0.
    return pl.col(name).cast(pl.String).str.strip_suffix(".0" if kind.is_float() else "")


def _from_columns(frame: Any) -> pl.DataFrame:
    # Going through lists spares pandas users pyarrow. pandas marks a gap with NaN, NaT or NA.
    if hasattr(frame, "notna"):
        frame = frame.astype(object).where(frame.notna(), None)
    return pl.DataFrame([pl.Series(str(name), list(frame[name]), strict=False) for name in frame])
