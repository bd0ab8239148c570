"""CSV and its relatives, as rows of strings."""

import csv
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import polars as pl

from sublang.corpus import as_text

SEPARATORS = "\t,;|"
NO_SEPARATOR = "\x00"  # for a table of one column, whose cells may hold any of the others
Row = tuple[int, list[str]]  # its line number and its cells

_LINES_AFTER_A_FAULT = 100
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
# A spreadsheet would run such a cell. An apostrophe before it makes it text.
_FORMULA = r"^('*(?:\s*[=+\-@＝＋－＠]|[\t\r]))"
_NUMBER = r"^-\d*\.?\d+(?:[eE][+-]?\d+)?$"
_GUARDED = re.compile(r"'+(?:\s*[=+\-@＝＋－＠]|[\t\r])")

csv.field_size_limit(2**31 - 1)


def split_rows(lines: Sequence[str], separator: str) -> list[Row]:
    """Rows as the standard library reads them, except that a stray quotation mark never swallows others."""
    rows = _tab_lines(lines) if separator == "\t" else None
    return [
        (line, [cell[1:] if cell[:1] == "'" and _GUARDED.match(cell) else cell for cell in cells])
        for line, cells in rows or _quoted_rows(lines, separator)
    ]


def _tab_lines(lines: Sequence[str]) -> list[Row] | None:
    """A row for each line, if the file's writer took quotation marks for ordinary characters."""
    rows = [(number, line.rstrip("\n").split("\t")) for number, line in enumerate(lines, 1)]
    with_quotes = (cell for _, cells in rows for cell in cells if '"' in cell)
    if all(_QUOTED.fullmatch(cell) for cell in with_quotes):
        return None
    try:
        quoted = list(csv.reader(lines, delimiter="\t", strict=True))
    except csv.Error:
        return rows
    swallows = any(cell.count("\t") >= len(cells) - 1 and "\n" in cell for cells in quoted for cell in cells)
    return rows if swallows else None


def _quoted_rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    def reader(start: int, count: int, *, strict: bool = False) -> Any:
        rest = (lines[index] for index in range(start, min(start + count, len(lines))))
        return csv.reader(rest, delimiter=separator, strict=strict, skipinitialspace=True)

    done = width = 0
    reach = len(lines)
    while done < len(lines):
        rows = reader(done, reach, strict=True)
        try:
            cells, used = next(rows), rows.line_num
        except csv.Error:
            alone = next(reader(done, 1))
            literal = lines[done].rstrip("\n").split(separator)
            rows = reader(done, reach)
            spanning = next(rows)
            # Searching to the end of the file for every open quotation mark would take quadratic time.
            reach = _LINES_AFTER_A_FAULT if done + rows.line_num == len(lines) else reach
            choices = [(alone, 1), (literal, 1), (spanning, rows.line_num)]
            cells, used = next((choice for choice in choices if len(choice[0]) == width), choices[0])
        yield done + 1, cells
        done += used
        width = len(cells) if any(cells) else width


def write_delimited(table: pl.DataFrame, path: Path, *, separator: str) -> None:
    """UTF-8. A byte-order mark is added where Excel needs it, which is when any letter is not ASCII."""
    texts = [name for name, kind in table.schema.items() if kind == pl.String or isinstance(kind, pl.List)]
    table = table.with_columns(_guarded(as_text(name, table.schema[name])) for name in texts)
    names = pl.select(_guarded(pl.lit(pl.Series(table.columns, dtype=pl.String)))).to_series()
    is_ascii = all(name.isascii() for name in names) and not any(
        table[name].str.contains(r"[^\x00-\x7f]").any() for name in texts
    )
    table.columns = names.to_list()
    with path.open("wb") as file:
        table.write_csv(file, separator=separator, include_bom=not is_ascii)


def _guarded(text: pl.Expr) -> pl.Expr:
    safe = pl.when(text.str.contains(_NUMBER)).then(text).otherwise(text.str.replace(_FORMULA, "'${1}"))
    return safe.replace("", None)
