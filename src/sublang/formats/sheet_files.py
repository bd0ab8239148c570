"""Coding sheets, as people hand them back."""

import io
from pathlib import Path, PurePath

import polars as pl

from sublang.errors import FormatError
from sublang.formats.documents.detection import own_format
from sublang.formats.grid import name_key
from sublang.formats.source import Source
from sublang.formats.spreadsheet import is_workbook, write_workbook
from sublang.formats.word_lists import first_grid
from sublang.glossaries.sense_sheet import CODES, SUGGESTION, SenseSheet
from sublang.options.looks import Looks

_NEEDED = ("field", "band", "term", "code")
_COLUMNS = {name_key(name): name for name in (*_NEEDED, "definition", "left", "match", "right", SUGGESTION)}


def read_sheet(source: Source) -> SenseSheet:
    if own_format(source) == "sublang page":
        raise FormatError("Your codes are in the browser, not in this page. Open it, and choose Download sheet.")
    table = _table(source)
    if missing := [name for name in _NEEDED if name not in table]:
        raise FormatError(f"There is no column '{missing[0]}'. A sheet needs field, band, term and code.")
    return SenseSheet(table, PurePath(source.name).name)


def _table(source: Source) -> pl.DataFrame:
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
    # Of two columns with one name, the first counts.
    own = {_COLUMNS[key]: name for name in reversed(table.columns) if (key := name_key(name)) in _COLUMNS}
    return table.rename({name: usual for usual, name in own.items() if usual == name or usual not in table})


def write_sheet_workbook(sheet: SenseSheet, path: Path, _: Looks) -> None:
    key = pl.DataFrame({"code": list(CODES), "meaning": list(CODES.values())})
    write_workbook({"occurrences": sheet.table, "codes": key}, path, choices={"code": list(CODES)})


def codes_in(source: Source) -> int:
    """How many codes a person has put into the file, if it is a sheet."""
    table = _table(source)
    if "band" not in table or "term" not in table:
        return 0
    # Coders rename the column, and add their own.
    cells = pl.selectors.string().exclude(SUGGESTION, "term", "match").str.strip_chars().str.to_uppercase()
    typed = pl.col("code").cast(pl.String).str.strip_chars() != "" if "code" in table else False
    return int(table.select(pl.any_horizontal(typed, cells.is_in(list(CODES))).sum()).item())
