"""Coding sheets, as people hand them back."""

import io
from pathlib import Path, PurePath

import polars as pl

from sublang.errors import FormatError, SublangError
from sublang.formats.grid import name_key
from sublang.formats.source import Source
from sublang.formats.spreadsheet import is_workbook, write_workbook
from sublang.formats.word_lists import first_grid
from sublang.glossaries.sense_sheet import CODES, SUGGESTION, SenseSheet

_NEEDED = ("field", "band", "term", "code")
_COLUMNS = {name_key(name): name for name in (*_NEEDED, "definition", "left", "match", "right", SUGGESTION)}
_LARGEST_SHEET = 2**28


def read_sheet(source: Source) -> SenseSheet:
    try:
        if source.data.startswith(b"PAR1"):
            table = pl.read_parquet(io.BytesIO(source.data))
        elif not is_workbook(source) and source.head.lstrip().startswith("{"):
            table = pl.read_ndjson(io.StringIO(source.text()), infer_schema_length=None)
        else:
            grid = first_grid(source, *_NEEDED)
            table = grid.frame().with_columns(row=pl.Series([line for line, _ in grid.rows], dtype=pl.Int64))
    except pl.exceptions.PolarsError as error:
        raise FormatError(f"The sheet is damaged or cut short ({error}). Save it again.") from error
    table = table.rename({name: _COLUMNS[name_key(name)] for name in table.columns if name_key(name) in _COLUMNS})
    if missing := [name for name in _NEEDED if name not in table]:
        raise FormatError(f"There is no column '{missing[0]}'. A sheet needs field, band, term and code.")
    return SenseSheet(table, PurePath(source.name).name)


def write_sheet_workbook(sheet: SenseSheet, path: Path) -> None:
    key = pl.DataFrame({"code": list(CODES), "meaning": list(CODES.values())})
    write_workbook({"occurrences": sheet.table, "codes": key}, path, choices={"code": list(CODES)})


def refuse_if_coded(path: Path) -> None:
    """A person's codes cannot be made again, so nothing is ever saved over them."""
    if not path.is_file() or path.stat().st_size > _LARGEST_SHEET:
        return
    try:
        source = Source.open(path)
        is_text = not is_workbook(source) and not source.data.startswith(b"PAR1")
        if is_text and "band" not in source.head[:2000].lower():
            return
        codes = read_sheet(source).table["code"].cast(pl.String).str.strip_chars()
    except SublangError:
        return
    if (codes != "").any():
        raise SublangError(
            f"{source.name}: It holds {(codes != '').sum():,} codes, which would be lost. Choose another name."
        )
