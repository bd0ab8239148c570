"""Finds the table in a CSV file or a sheet: its separator, its header and its rows."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

import polars as pl

from sublang.corpus.columns import name_key as name_key
from sublang.errors import FormatError
from sublang.formats.delimited import NO_SEPARATOR, SEPARATORS, Row, split_rows
from sublang.formats.source import Source
from sublang.formats.spreadsheet import is_workbook, read_sheets

_ROWS_TO_JUDGE = 40
_FENCE = re.compile(r"```\w*\s*")
_LONGEST_ENTRY = 7  # words


@dataclass(frozen=True, eq=False)
class Grid:
    """`rows` are those under the header that are not blank. They may be shorter or longer than it."""

    header_row: Row
    rows: list[Row]
    separator: str = ""  # none in a workbook
    sheet: str = ""

    @property
    def header(self) -> list[str]:
        """Distinct names, none of them empty."""
        seen: Counter[str] = Counter()
        names = []
        for place, cell in enumerate(self.header_row[1], 1):
            name = " ".join(cell.split()) or f"column_{place}"
            seen[name.casefold()] += 1
            names.append(name if seen[name.casefold()] == 1 else f"{name}_{place}")
        return names

    def place_of(self, *names: str) -> int | None:
        """Where the first of these columns that exists stands."""
        keys = [name_key(cell) for cell in self.header_row[1]]
        return next((keys.index(key) for key in map(name_key, names) if key in keys), None)

    def cells(self, place: int | None) -> list[str]:
        """One column, trimmed. A column that does not exist is blank."""
        return [row[place].strip() if place is not None and place < len(row) else "" for _, row in self.rows]

    def frame(self) -> pl.DataFrame:
        columns = {name: self.cells(place) for place, name in enumerate(self.header)}
        return pl.DataFrame(columns, schema=dict.fromkeys(columns, pl.String))


def read_grids(source: Source, known: Collection[str]) -> list[Grid]:
    """The table in a text file, or in each sheet that is not blank. `known` holds likely `name_key`s."""
    if is_workbook(source):
        grids = [_grid(rows, known, sheet=name) for name, rows in read_sheets(source).items()]
    else:
        separator = preview(source, known).separator
        grids = [_grid(split_rows(source.lines().readlines(), separator), known, separator=separator)]
    for grid in grids:
        _refuse_if_unsplit(grid, known)
    return [grid for grid in grids if grid.header_row[1]]


def _refuse_if_unsplit(grid: Grid, known: Collection[str]) -> None:
    """Excel puts a whole CSV row in one cell if it expects another separator, and then saves it so."""
    names = re.split(f"[{SEPARATORS}]", "".join(grid.header_row[1]))
    if len(grid.header_row[1]) == 1 and len(set(map(name_key, names)) & set(known)) > 1 and grid.rows:
        raise FormatError(
            "Each row is in a single cell, as when a spreadsheet has opened a CSV file with the wrong separator. "
            "Use the original file, or split the rows with Text to Columns."
        )


def preview(source: Source, known: Collection[str]) -> Grid:
    """The first rows of a text file, under the separator that makes the most sense of them."""
    lines = [f"{line}\n" for line in source.head.split("\n")[: 10 * _ROWS_TO_JUDGE]]

    def merit(grid: Grid) -> tuple[bool, int, bool, int]:
        header = grid.header_row[1]
        # Unsplit, the header "a,b" would pass for the column AB.
        names = [cell for cell in header if len(header) > 1 or set(cell).isdisjoint(SEPARATORS)]
        recognised = sum(name_key(cell) in known for cell in names)
        return recognised > 0, recognised * (len(header) > 1), evenness(grid) > 0.8, grid.separator == "\t"

    marks = [mark for mark in SEPARATORS if any(mark in line for line in lines[:_ROWS_TO_JUDGE])]
    options = [_grid(split_rows(lines, mark), known, separator=mark) for mark in marks]
    # A spreadsheet may end each line of a single column with a separator.
    split = [
        grid
        for grid in options
        if len(grid.header_row[1]) > 1 or all(line.rstrip().endswith(grid.separator) for line in lines if line.strip())
    ]
    return max([*split, _grid(split_rows(lines, NO_SEPARATOR), known, separator=NO_SEPARATOR)], key=merit)


def evenness(grid: Grid) -> float:
    """The share of the first rows that are as wide as the header."""
    rows = grid.rows[:_ROWS_TO_JUDGE]
    width = len(grid.header_row[1])
    return sum(len(cells) >= width and not any(cells[width:]) for _, cells in rows) / max(len(rows), 1)


def _grid(rows: list[Row], known: Collection[str], *, separator: str = "", sheet: str = "") -> Grid:
    # A table that was pasted from Markdown may still have its fences.
    rows = [row for row in rows if any(cell.strip() for cell in row[1]) and not _FENCE.fullmatch(row[1][0])]
    if not rows:
        return Grid((0, []), [], separator, sheet)
    start = _header_place(rows[:_ROWS_TO_JUDGE], known)
    line, header = rows[start]
    # Files that were joined end to end repeat their header.
    body = [row for row in rows[start + 1 :] if row[1][1:] != header[1:] or row[1][0].strip('\ufeff"') != header[0]]
    used = [place for place, name in enumerate(header) if name.strip() or _has_values(body, place)]
    first, last = used[0], used[-1] + 1
    if first:
        body = [(number, cells[first:]) for number, cells in body]
    return Grid((line, header[first:last]), body, separator, sheet)


def _has_values(rows: list[Row], place: int) -> bool:
    return any(place < len(cells) and cells[place].strip() for _, cells in rows)


def _header_place(numbered: list[Row], known: Collection[str]) -> int:
    """Titles and notes above a header name fewer known columns than it does, or fill fewer cells."""
    rows = [cells for _, cells in numbered]
    filled = [sum(bool(cell.strip()) for cell in cells) for cells in rows]
    usual = sorted(filled)[len(filled) // 2]
    first_full = next(place for place, count in enumerate(filled) if count >= min(usual, 2))
    recognised = [len({name_key(cell) for cell in cells if 0 < len(cell) < 60} & set(known)) for cells in rows]
    best = max(range(len(rows)), key=lambda place: (recognised[place], -place))
    # One known name further down is more likely a value ("Text", "Abstract") than a header.
    is_convincing = recognised[best] > 1 or all(count < filled[best] for count in filled[:best])
    if usual == 1 and not is_convincing:
        # In a list, a heading is set off from the title above it, or has whole texts below it.
        words = [len(" ".join(cells).split()) for cells in rows]
        is_set_off = numbered[best][0] > numbered[best - 1][0] + 1 and min(words[:best]) > 1
        is_convincing = best <= 3 and (is_set_off or max(words[best:]) > _LONGEST_ENTRY)
    return best if recognised[best] and is_convincing else first_full
