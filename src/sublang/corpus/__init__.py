"""The core type: documents in a table, with an account of where they came from."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints
from sublang.corpus.columns import ABSTRACT_NAMES, BODY_NAMES, column_named
from sublang.corpus.columns import CORE_COLUMNS as CORE_COLUMNS
from sublang.corpus.columns import TOKEN_COLUMNS as TOKEN_COLUMNS
from sublang.corpus.columns import as_text as as_text
from sublang.corpus.columns import with_core_columns as with_core_columns
from sublang.corpus.duplicates import doubtful_pairs
from sublang.corpus.file_names import file_name_advice, from_file_names
from sublang.corpus.texts import Texts, TextStore, measures
from sublang.errors import SublangError
from sublang.results import Outputs, Result, counted
from sublang.shards.sharded import InMemory, Shard
from sublang.shards.store import Deferred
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


class Corpus(Result):
    """Documents in input order. `table` starts with id, title, text, year, doi and keywords."""

    outputs = Outputs(report="pages.term_pages:corpus_report", has_chart=False)
    notes: tuple[str, ...] = ()  # on what was left out of a larger corpus to give this one

    def __init__(self, table: pl.DataFrame, account: tuple[FileAccount, ...] = ()) -> None:
        self.account, self._table, self._size = account, Deferred(table), table.height

    def __len__(self) -> int:
        return self._size

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name in ("account", "notes", "_table", "_size")}

    @property
    def table(self) -> pl.DataFrame:
        return self._table.get()

    @cached_property
    def facts(self) -> pl.DataFrame:
        """`table` without the texts. Unlike them, these are always in memory."""
        return self.table.drop("text", *TOKEN_COLUMNS, strict=False)

    @cached_property
    def store(self) -> TextStore:
        texts = self.table.select("title", "text", *(name for name in TOKEN_COLUMNS if name in self.table))
        return TextStore.of([Shard(InMemory(texts))], [measures(texts)])

    @cached_property
    def digest(self) -> str:
        """The same for the same texts in the same order."""
        return hashlib.sha256(b"".join(self.store.cut().map(_row_hashes, step="Reading"))).hexdigest()

    @cached_property
    def sample_texts(self) -> pl.Series:
        """A few hundred, from the start and the end."""
        rows = np.unique(np.clip(np.r_[:150, len(self) - 150 : len(self)], 0, max(len(self) - 1, 0)))[: len(self)]
        return pl.concat(texts.table["text"] for texts in self.store[rows].cut().values(step="Reading"))

    def filter(self, *conditions: pl.Expr | Sequence[bool] | Bools | pl.Series, **equal: object) -> "Corpus":
        """The documents that meet the conditions, as in polars: `corpus.filter(pl.col("year") > 2015, field="Law")`."""
        if any(not isinstance(own, pl.Expr) and len(own) != len(self) for own in conditions):
            raise SublangError(f"A list to filter by needs a value for each of the {len(self):,} documents.")
        wanted = [own if isinstance(own, pl.Expr) else pl.lit(pl.Series(own, dtype=pl.Boolean)) for own in conditions]
        names = {*equal, *(name for own in wanted for name in own.meta.root_names())}
        table = self.facts if names <= set(self.facts.columns) else self.table
        for name in names - set(table.columns):
            raise SublangError(f"There is no column '{name}'. The columns are: {', '.join(table.columns)}.")
        is_kept = pl.all_horizontal(True, *wanted, *(pl.col(name) == value for name, value in equal.items()))
        return self.of_rows(table.select(pl.int_range(pl.len()).filter(is_kept)).to_series().to_numpy())

    def of_rows(self, rows: Ints) -> "Corpus":
        return Corpus(self.table[rows])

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
        return LazyTables(
            {
                "documents": lambda: self.table.drop(*TOKEN_COLUMNS, strict=False),
                "possible-duplicates": lambda: self.possible_duplicates,
            }
        )

    def summary(self) -> str:
        years = self.facts["year"]
        return counted(len(self), "document") + (f", {years.min()!s} to {years.max()!s}" if years.count() else "")

    def preview(self) -> pl.DataFrame:
        return self.of_rows(np.arange(min(len(self), 10))).table["id", "year", "title", "text"]

    def column(self, name: str) -> pl.Series:
        """The column of that name, in any letter case. Files such as Author_Title.txt give `author` and `work`."""
        names = [*self.facts.columns[:2], "text", *self.facts.columns[2:]]
        for candidate in sorted(names, key=lambda column: column != name):
            if candidate.casefold() == name.casefold():
                return (self.table if candidate == "text" else self.facts)[candidate]
        if name.casefold() in (named := from_file_names(self.facts)):
            return named[name.casefold()]
        known = ", ".join(names)
        raise SublangError(f"There is no column '{name}'. The columns are: {known}.{file_name_advice(self.facts)}")

    def labels(self, name: str) -> pl.Series:
        """Each document's list of values in that column, where semicolons separate several."""
        column = self.column(name).alias("labels")
        cells = column.to_frame().select(as_text("labels", column.dtype)).to_series().fill_null("")
        item = pl.element().str.strip_chars()
        return cells.str.split(";").list.eval(item.filter(item != "").unique(maintain_order=True))


class StoredCorpus(Corpus):
    """One whose texts stay in shards, on disk or on workers, unless its whole `table` is asked for."""

    def __init__(self, facts: pl.DataFrame, store: TextStore, account: tuple[FileAccount, ...] = ()) -> None:
        self.facts, self.store, self.account, self._size = facts, store, account, facts.height

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "table"}

    @cached_property
    def table(self) -> pl.DataFrame:
        texts = pl.concat([texts.table for texts in self.store.cut().values(step="Reading")], how="diagonal")
        return self.facts.clone().insert_column(2, texts["text"]).with_columns(*texts.drop("title", "text"))

    def of_rows(self, rows: Ints) -> Corpus:
        return StoredCorpus(self.facts[rows], self.store[rows])


def _row_hashes(texts: Texts) -> bytes:
    return texts.table.hash_rows().to_numpy().tobytes()


def passage() -> pl.Expr:
    """What is analysed of a document: its title, a blank line and its text. Offsets count from here."""
    title, text = pl.col("title"), pl.col("text")
    return pl.when(title == "").then(text).otherwise(title + TITLE_BREAK + text).alias("passage")


def _from_columns(frame: Any) -> pl.DataFrame:
    # Going through lists spares pandas users pyarrow. pandas marks a gap with NaN, NaT or NA.
    if hasattr(frame, "notna"):
        frame = frame.astype(object).where(frame.notna(), None)
    return pl.DataFrame([pl.Series(str(name), list(frame[name]), strict=False) for name in frame])
