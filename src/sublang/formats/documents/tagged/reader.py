"""Finds a text's dialect and reads it."""

import re

import polars as pl

from sublang.formats.documents.batch import Batch, Choices, frame_of
from sublang.formats.documents.columns import with_roles
from sublang.formats.documents.details import scopus_references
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
        raw = frame_of(dialect.records(_printed_text(source)))
    else:
        roles = Roles(dialect)
        raw = frame_of(record_of(fields, dialect, roles) for fields in split(source, dialect, notes))
    table, _ = with_roles(with_scopus_references(raw), dialect.layout, choices)
    # These were cut out of another field only to fill a role.
    parts = [name for name in table.columns if name.startswith("cited ")]
    return Batch(dialect.format, table.drop(parts), notes=tuple(notes))


def _printed_text(source: Source) -> str:
    """Blank lines have a meaning here, so line ends that were converted twice are undone."""
    text = source.text().replace("\ufeff", "")
    return text.replace("\n\n", "\n") if b"\r\r\n" in source.data else text


def with_scopus_references(raw: pl.DataFrame) -> pl.DataFrame:
    if "scopus references" not in raw:
        return raw
    references = scopus_references(raw["scopus references"])
    return raw.drop("scopus references").with_columns(references=references)
