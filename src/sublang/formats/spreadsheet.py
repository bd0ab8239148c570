"""Excel and OpenDocument workbooks."""

import io
import re
from collections.abc import Mapping
from pathlib import Path

import polars as pl
import python_calamine

from sublang.corpus import as_text
from sublang.errors import FormatError
from sublang.formats.delimited import Row
from sublang.formats.source import Source
from sublang.formats.unpacking import is_zip, open_zip
from sublang.formats.xlsx import workbook_bytes

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_MAX_CELL = 32_767
_CONTINUED = re.compile(r" \(continued \d+\)$")


def is_workbook(source: Source) -> bool:
    if not is_zip(source):
        return source.data.startswith(_OLD_OFFICE)
    is_open_document = b"opendocument.spreadsheet" in source.data[:100]
    return is_open_document or any(name.startswith("xl/workbook.") for name in open_zip(source).namelist())


def read_sheets(source: Source, most_rows: int | None = None) -> dict[str, list[Row]]:
    try:
        book = python_calamine.load_workbook(io.BytesIO(source.data))
        sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(False, most_rows)
            for name in book.sheet_names
        }
    except (python_calamine.CalamineError, OSError) as error:
        raise FormatError(
            f"It is not a workbook that can be read ({error}). Save it again as xlsx, docx or text."
        ) from error
    return {
        name: list(enumerate(_rejoined([list(map(_as_typed, row)) for row in rows]), 1))
        for name, rows in sheets.items()
    }


def _as_typed(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def _with_long_cells_continued(table: pl.DataFrame) -> pl.DataFrame:
    """As numbers and strings. Text that a cell cannot hold goes on in the next column."""
    columns = []
    for name, kind in table.schema.items():
        if kind.is_numeric() or kind == pl.Boolean:
            columns.append(table[name])
            continue
        text = pl.DataFrame({"text": table[name]}).select(as_text("text", kind)).to_series()
        # A spreadsheet counts an emoji, or a rare ideograph, as two characters.
        room = _MAX_CELL // 2 if text.str.contains(r"[\x{10000}-\x{10FFFF}]").any() else _MAX_CELL
        for number, start in enumerate(range(0, max([1, *text.str.len_chars().drop_nulls().top_k(1)]), room)):
            columns.append(text.str.slice(start, room).alias(f"{name} (continued {number})" if number else name))
    return pl.DataFrame(columns)


def _rejoined(rows: list[list[str]]) -> list[list[str]]:
    continued = [place for place, name in enumerate(rows[0] if rows else ()) if place and _CONTINUED.search(name)]
    for number, row in enumerate(rows if continued else ()):
        for place in reversed(continued):
            rest = row.pop(place)
            row[place - 1] += rest if number else ""
    return rows


def write_workbook(
    tables: Mapping[str, pl.DataFrame], path: Path, *, choices: Mapping[str, list[str]] | None = None
) -> None:
    """A sheet for each table. `choices` gives a column a drop-down list."""
    sheets = {title: _with_long_cells_continued(table) for title, table in tables.items()}
    path.write_bytes(workbook_bytes(sheets, choices or {}))
