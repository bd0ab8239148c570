"""A person's codes cannot be made again, so nothing is ever saved over them."""

from pathlib import Path

from sublang.corpus.columns import name_key
from sublang.errors import SublangError
from sublang.formats.source import Source
from sublang.formats.spreadsheet import is_workbook, read_sheets

_LARGEST_SHEET = 2**28
_ROWS_TO_JUDGE = 1000


def refuse_if_coded(path: Path) -> None:
    if not path.is_file() or path.stat().st_size > _LARGEST_SHEET:
        return
    try:
        source = Source.open(path)
        if not source.data.startswith(b"PAR1") and not _may_have_bands(source):
            return
        from sublang.formats.sheet_files import codes_in  # slow to import, and every save comes by here

        count = codes_in(source)
    except SublangError:
        return
    if count:
        raise SublangError(f"{source.name}: It holds {count:,} codes, which would be lost. Choose another name.")


def _may_have_bands(source: Source) -> bool:
    """Most files that are replaced are no coding sheets, and may be long to read."""
    if not is_workbook(source):
        return "band" in source.head[:2000].lower()
    cells = (cell for rows in read_sheets(source, _ROWS_TO_JUDGE).values() for _, row in rows for cell in row)
    return "band" in map(name_key, cells)
