"""Writes tables in the format that a file's extension names."""

import io
from collections.abc import Mapping
from pathlib import Path

import polars as pl

from sublang.formats.delimited import write_delimited
from sublang.formats.spreadsheet import write_workbook

SUFFIXES = (".csv", ".tsv", ".xlsx", ".jsonl", ".parquet")


def write_tables(tables: Mapping[str, pl.DataFrame], path: Path, suffix: str) -> None:
    """A workbook gets a sheet for each table. The other formats hold the first."""
    table = next(iter(tables.values()))
    if suffix == ".xlsx":
        write_workbook(tables, path)
    elif suffix in (".csv", ".tsv"):
        write_delimited(table, path, separator="," if suffix == ".csv" else "\t")
    else:
        # Through memory, since polars reports a full disk as a fault in the file's format.
        content = io.BytesIO()
        (table.write_ndjson if suffix == ".jsonl" else table.write_parquet)(content)
        path.write_bytes(content.getbuffer())
