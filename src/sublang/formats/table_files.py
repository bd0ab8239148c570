"""Writes tables in the format that a file's extension names."""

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
        with path.open("wb") as file:
            (table.write_ndjson if suffix == ".jsonl" else table.write_parquet)(file)
