"""Documents from CSV files, workbooks and Parquet."""

import io
from dataclasses import replace

import polars as pl

from sublang.corpus import TOKEN_COLUMNS, as_text
from sublang.errors import FormatError
from sublang.formats import grid as grids
from sublang.formats.delimited import Row
from sublang.formats.documents import json_records
from sublang.formats.documents.batch import Batch, Choices
from sublang.formats.documents.columns import with_roles
from sublang.formats.documents.layouts import ANY_TABLE, KNOWN_NAMES, Layout, layout_of
from sublang.formats.grid import Grid, name_key
from sublang.formats.source import Source

_LONGEST_NOTE = 40  # words above a header


def _known(choices: Choices) -> set[str]:
    return {*KNOWN_NAMES, *(name_key(name) for name in (choices.text_column, choices.title_column) if name)}


def is_delimited(source: Source, choices: Choices) -> bool:
    """Whether this text is a table. The extension decides only what the content leaves open."""
    known = _known(choices)
    grid = grids.preview(source, known)
    header = grid.header_row[1]
    if source.suffix in (".csv", ".tsv"):
        return True
    if len(header) < 2 or any(len(cell) > 100 for cell in header):
        return False
    recognised = sum(name_key(cell) in known for cell in header)
    above = " ".join(source.head.split("\n")[: grid.header_row[0] - 1])
    if layout_of(header) is not ANY_TABLE:
        return True
    # A text may have a table in it.
    if len(above.split()) > _LONGEST_NOTE or source.suffix in (".md", ".markdown"):
        return False
    if recognised > 1 and not grid.rows:
        return True
    if recognised:
        return grids.evenness(grid) >= (0.5 if recognised > 1 else 0.9)
    # Verse and lists also have a comma on every line, but a space follows it.
    is_tight = not any(grid.separator + " " in line for line in source.head.split("\n")[: grid.header_row[0]])
    has_names = all(0 < len(cell.split()) <= 3 for cell in header)
    return is_tight and has_names and len(grid.rows) > 1 and grids.evenness(grid) == 1


def read_table(source: Source, choices: Choices) -> Batch:
    sheets = grids.read_grids(source, _known(choices))
    if not sheets:
        raise FormatError("The table is empty. Export or save it again.")
    batches, failures = [], []
    for sheet in sheets:
        try:
            batches.append((sheet, _sheet_batch(sheet, choices)))
        except FormatError as error:
            failures.append((sheet, error))
    # Beside a sheet of records, a sheet of notes is not a list of documents.
    named = [(sheet, batch) for sheet, batch in batches if not batch.notes]
    if not (batches := named or batches):
        raise failures[0][1]
    read = [sheet for sheet, _ in batches]
    notes = [f"sheet '{sheet.sheet}' has no column of texts and was left out" for sheet in sheets if sheet not in read]
    if len(batches) == 1:
        return replace(batches[0][1], notes=(*batches[0][1].notes, *notes))
    tables = [
        batch.table if "sheet" in batch.table else batch.table.with_columns(sheet=pl.lit(sheet.sheet))
        for sheet, batch in batches
    ]
    broken = tuple(f"sheet '{sheet.sheet}', {fault}" for sheet, batch in batches for fault in batch.broken)
    return Batch(batches[0][1].format, pl.concat(tables, how="diagonal"), broken, tuple(notes))


def _sheet_batch(grid: Grid, choices: Choices) -> Batch:
    if _lacks_header(grid, choices):
        grid = replace(grid, header_row=(0, [""] * len(grid.header)), rows=[grid.header_row, *grid.rows])
    layout = layout_of(grid.header)
    grid, broken, mended = _aligned(grid, layout, choices)
    table, notes = with_roles(grid.frame(), layout, choices)
    kind = {"": "excel", "\t": "tab" if layout.name == "wos" else "tsv"}.get(grid.separator, "csv")
    return Batch(f"{layout.name}-{kind}".lstrip("-"), table, broken, (*notes, *mended))


def _lacks_header(grid: Grid, choices: Choices) -> bool:
    """Whether the first row is a record: it is a sentence or a title, or has a text and a label that recurs."""
    first = [cell.strip() for cell in grid.header_row[1]]
    if _known(choices) & set(map(name_key, first)):
        return False
    has_sentence = any(cell.endswith("。") or (cell.endswith((".", "!")) and cell.count(" ") > 3) for cell in first)
    words = max(len(cell.split()) for cell in first)
    is_title = len(first) == 1 and words >= 6 and not first[0].endswith(("?", ":"))
    is_repeated = any(cell and cell in grid.cells(place) for place, cell in enumerate(first))
    return has_sentence or is_title or (is_repeated and (words > 2 or not "".join(first).isascii()))


def _aligned(grid: Grid, layout: Layout, choices: Choices) -> tuple[Grid, tuple[str, ...], tuple[str, ...]]:
    """Deal with rows that have more cells than the header. Returns the faults and the notes too."""
    line, header = grid.header_row
    width = len(header)
    long = [cells for _, cells in grid.rows if any(cell.strip() for cell in cells[width:])]
    if not long:
        return grid, (), ()
    if not grid.separator:
        widest = max(map(len, long))
        return replace(grid, header_row=(line, header + [""] * (widest - width))), (), ()
    if layout is ANY_TABLE and len(long) == len(grid.rows) and _are_row_names(long, width):
        return replace(grid, header_row=(line, ["", *header])), (), ()

    text = grid.place_of(choices.text_column) if choices.text_column else grid.place_of(*layout.keys("text"))
    rows: list[Row] = []
    broken = []
    for number, cells in grid.rows:
        extra = len(cells) - width
        if not any(cell.strip() for cell in cells[width:]):
            rows.append((number, cells))
        elif text == width - 1:
            rows.append((number, [*cells[:text], f"{grid.separator} ".join(cells[text:])]))
        elif layout is not ANY_TABLE:
            # Scopus adds a column for each funding text, so joined exports differ there and nowhere else.
            before = grid.place_of("Funding Text 1", *layout.keys("index_keywords"), *layout.keys("text"))
            cut = width if before is None else before + 1
            rows.append((number, cells[:cut] + cells[cut + extra :]))
        else:
            broken.append(
                f"line {number} has {len(cells)} cells under {width} headings; "
                f"put quotation marks around any cell that holds '{grid.separator}'"
            )
    mended = len(long) - len(broken)
    notes = (f"{mended} rows have more cells than the header, and were realigned",) if mended else ()
    return replace(grid, rows=rows), tuple(broken), notes


def _are_row_names(rows: list[list[str]], width: int) -> bool:
    """R writes each row's number first, under no heading."""
    return all(len(cells) == width + 1 and cells[0] == str(n) for n, cells in enumerate(rows, 1))


def read_parquet(source: Source, choices: Choices) -> Batch:
    try:
        stored = pl.read_parquet(io.BytesIO(source.data))
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError) as error:
        raise FormatError(f"The Parquet file is damaged or cut short ({error}). Save it again.") from error

    def strings(column: pl.Series) -> pl.Series:
        inner = column.dtype.inner if isinstance(column.dtype, pl.List) else column.dtype
        if inner.is_nested() or inner in (pl.Binary, pl.Duration) or inner.is_float():
            cells = [json_records.as_cell(value) for value in column.to_list()]
            return pl.Series(column.name, cells, dtype=pl.String)
        return column.alias("cell").to_frame().select(as_text("cell", column.dtype)).to_series().alias(column.name)

    raw = pl.DataFrame([strings(column) for column in stored if column.name not in TOKEN_COLUMNS])
    table, notes = with_roles(raw, layout_of(raw.columns), choices)
    return Batch("parquet", table, notes=notes)
