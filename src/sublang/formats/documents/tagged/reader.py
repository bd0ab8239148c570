"""Finds a text's dialect and reads it."""

import re

import polars as pl

from sublang.formats.documents.batch import Batch, Choices, frame_of
from sublang.formats.documents.columns import with_roles
from sublang.formats.documents.layouts import SCOPUS, Layout
from sublang.formats.documents.tagged.dialects import DIALECTS
from sublang.formats.documents.tagged.printed import PRINTOUTS, Printout
from sublang.formats.documents.tagged.splitting import Dialect, Roles, record_of, split
from sublang.formats.source import Source


def dialect_of(source: Source) -> Dialect | Printout | None:
    candidates: tuple[Dialect | Printout, ...] = (*DIALECTS, *PRINTOUTS)
    return next((one for one in candidates if re.search(one.signature, source.head[: one.reach], re.MULTILINE)), None)


def read_tagged(source: Source, dialect: Dialect | Printout, choices: Choices) -> Batch:
    notes: list[str] = []
    if isinstance(dialect, Printout):
        raw = frame_of(dialect.records(_single_spaced(source.text())))
    else:
        roles = Roles(dialect)
        raw = frame_of(record_of(fields, dialect, roles) for fields in split(source, dialect, notes))
    table, _ = with_roles(with_scopus_references(raw, "scopus references"), dialect.layout, choices)
    # These were cut out of another field only to fill a role.
    parts = [name for name in table.columns if name.startswith("cited ")]
    return Batch(dialect.format, table.drop(parts), notes=tuple(notes))


def _single_spaced(text: str) -> str:
    """Undoes line ends that were converted twice."""
    return text if re.search(r"[^\n]\n[^\n]", text) else text.replace("\n\n", "\n")


def as_in(layout: Layout, role: str, fields: dict[str, pl.Series]) -> pl.Series:
    """A role's column, from fields written as in that database's own tables."""
    return with_roles(pl.DataFrame(fields), layout, Choices())[0][role]


def with_scopus_references(raw: pl.DataFrame, name: str) -> pl.DataFrame:
    if name not in raw:
        return raw
    references = as_in(SCOPUS, "references", {"References": raw[name]})
    return raw.drop(name).with_columns(
        references=references.fill_null(raw.get_column("references", default=references))
    )
