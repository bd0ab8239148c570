"""Excel and OpenDocument workbooks."""

import datetime
import io
import math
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
        name: [(number, [_as_typed(cell) for cell in row]) for number, row in enumerate(rows, 1)]
        for name, rows in sheets.items()
    }


def _as_typed(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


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
        sheet = book.add_worksheet(title[:31])
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, table.height, max(table.width - 1, 0))
        for place, (name, kind) in enumerate(table.schema.items()):
            sheet.write_string(0, place, name, bold)
            is_native = kind.is_numeric() or kind == pl.Boolean
            values = (table[name] if is_native else table.select(as_text(name, kind)).to_series()).to_list()
            longest = max((len(value) for value in values if isinstance(value, str)), default=0)
            if longest > _MAX_CELL:
                raise LimitError(
                    f"A spreadsheet cell holds {_MAX_CELL:,} characters, and column '{name}' has one of "
                    f"{longest:,}. Save as .csv, .jsonl or .parquet instead."
                )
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
