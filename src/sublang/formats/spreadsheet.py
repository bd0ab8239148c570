"""Excel and OpenDocument workbooks."""

import datetime
import io
import math
import re
from collections.abc import Mapping
from pathlib import Path

import polars as pl
import python_calamine
import xlsxwriter

from sublang.corpus import as_text
from sublang.errors import FormatError, LimitError
from sublang.formats.delimited import Row
from sublang.formats.source import Source
from sublang.formats.unpacking import is_zip, open_zip

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_MAX_ROWS, _MAX_CELL = 1_048_575, 32_767
_CONTINUED = re.compile(r" \(continued \d+\)$")


def is_workbook(source: Source) -> bool:
    if not is_zip(source):
        return source.data.startswith(_OLD_OFFICE)
    is_open_document = b"opendocument.spreadsheet" in source.data[:100]
    return is_open_document or any(name.startswith("xl/workbook.") for name in open_zip(source).namelist())


def read_sheets(source: Source) -> dict[str, list[Row]]:
    try:
        book = python_calamine.load_workbook(io.BytesIO(source.data))
        sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(False) for name in book.sheet_names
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
    content = io.BytesIO()
    book = xlsxwriter.Workbook(content, {"in_memory": True})
    # A fixed date keeps the same input giving the same bytes.
    book.set_properties({"created": datetime.datetime(2000, 1, 1)})
    bold = book.add_format({"bold": True})
    for title, table in tables.items():
        if table.height > _MAX_ROWS:
            raise LimitError(f"A sheet holds {_MAX_ROWS:,} rows, not {table.height:,}. Save as .csv instead.")
        table = _with_long_cells_continued(table)
        sheet = book.add_worksheet(title[:31])
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, table.height, max(table.width - 1, 0))
        for place, name in enumerate(table.columns):
            sheet.write_string(0, place, name, bold)
            values = table[name].to_list()
            longest = max((len(value) for value in values if isinstance(value, str)), default=0)
            sheet.set_column(place, place, min(max(longest, len(name) + 3, 8) + 1, 60))
            for row, value in enumerate(values, 1):
                if isinstance(value, str) and value:
                    # The library takes a string that looks like this for ready-made XML.
                    if value.startswith("<r>") and value.endswith("</r>"):
                        sheet.write_rich_string(row, place, value[:1], value[1:2], value[2:])
                    else:
                        sheet.write_string(row, place, value)
                elif isinstance(value, int | float) and not math.isnan(value):
                    # A cell keeps 15 digits of a number, which is too few for some ids.
                    fits = math.isfinite(value) if isinstance(value, float) else abs(value) < 10**15
                    sheet.write(row, place, value if fits else str(value))
            if choices and name in choices:
                rule = {"validate": "list", "source": choices[name]}
                sheet.data_validation(1, place, max(table.height, 1), place, rule)
    book.close()
    path.write_bytes(content.getbuffer())
