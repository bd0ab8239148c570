"""A person's codes cannot be made again, so nothing is ever saved over them."""

from pathlib import Path

from sublang.errors import SublangError
from sublang.formats.source import Source
from sublang.formats.spreadsheet import is_workbook

_LARGEST_SHEET = 2**28


def refuse_if_coded(path: Path) -> None:
    if not path.is_file() or path.stat().st_size > _LARGEST_SHEET:
        return
    try:
        source = Source.open(path)
        is_text = not is_workbook(source) and not source.data.startswith(b"PAR1")
        if is_text and "band" not in source.head[:2000].lower():
            return
        from sublang.formats.sheet_files import codes_in  # slow to import, and every save comes by here

        count = codes_in(source)
    except SublangError:
        return
    if count:
        raise SublangError(f"{source.name}: It holds {count:,} codes, which would be lost. Choose another name.")
