"""Cuts a large export into pieces that each hold whole records, so that it is never all in memory."""

import csv
import re
from collections.abc import Callable, Iterator
from typing import IO

from sublang.formats.source import line_feeds

PIECE_BYTES = 4_000_000
_LINES_CHECKED = 3
_TRIES = 200

Cutter = Callable[[bytes], int]  # the last place in some bytes where a record starts, or 0


def pieces(stream: IO[bytes], on_read: Callable[[int], None]) -> Iterator[tuple[bytes, int]] | None:
    """Each piece, and what to add to its line numbers. None if the file is small or of another kind."""
    start = stream.read(2 * PIECE_BYTES)
    if len(start) < 2 * PIECE_BYTES or (found := _cutter(start)) is None:
        return None
    return _cut(stream, start, *found, on_read)


def _cut(
    stream: IO[bytes], rest: bytes, header: bytes, cutter: Cutter, on_read: Callable[[int], None]
) -> Iterator[tuple[bytes, int]]:
    lines, before, size = 0, b"", PIECE_BYTES
    on_read(len(rest))
    while rest:
        if len(rest) < size + PIECE_BYTES // 4:
            more = stream.read(size + PIECE_BYTES // 4 - len(rest))
            on_read(len(more))
            rest += more
        end = cutter(rest[:size]) if len(rest) >= size + PIECE_BYTES // 4 else len(rest)
        if not end:
            size *= 2
            continue
        piece, rest, size = rest[:end], rest[end:], PIECE_BYTES
        yield before + piece, lines - before.count(b"\n")
        lines, before = lines + line_feeds(piece), header


def _cutter(start: bytes) -> tuple[bytes, Cutter] | None:
    head = start[:200_000].removeprefix(b"\xef\xbb\xbf")
    if b"\0" in head:
        return None
    if re.match(rb"\s*\{[^\n]*\}\s*\n\s*\{", start.removeprefix(b"\xef\xbb\xbf")):
        return b"", lambda data: data.rfind(b"\n") + 1
    if re.match(rb"\s*(?:FN [^\n]*\nVR |PT [A-Z]\s*\n|TY  - )", head):
        return b"", lambda data: _after(rb"\nER(?:  -)? *\r?\n", data)
    if re.match(rb"\s*PMID- ", head):
        return b"", lambda data: data.rfind(b"\nPMID- ") + 1
    header = head[: head.find(b"\n") + 1]
    separator = max("\t,;", key=lambda mark: header.count(mark.encode()))
    names = next(csv.reader([header.decode("latin-1")], delimiter=separator), []) if len(header) < 20_000 else []
    if len(names) > 1 and {name.strip().lower() for name in names} & {"ab", "abstract", "text"}:
        return start[: start.find(b"\n") + 1], lambda data: _last_row(data, separator, len(names))
    return None


def _after(pattern: bytes, data: bytes) -> int:
    last = re.match(b"(?s:.*)" + pattern, data)
    return last.end() if last else 0


def _last_row(data: bytes, separator: str, width: int) -> int:
    """A line break inside a quoted cell is no cut. Only a quotation mark at the start of a cell opens one."""
    closed_cells = re.compile(rb'(?:[^"]++|(?<=[^%b\n])"|"(?:[^"]++|"")*+")*+' % separator.encode())
    place, checked = len(data) * 9 // 10, 0
    for _ in range(_TRIES):
        if not (end := data.find(b"\n", place) + 1):
            break
        place, checked = end, found.end() if (found := closed_cells.match(data, checked, end)) else checked
        is_outside = checked == place
        # Tab files, such as those of Web of Science, often leave quotation marks unpaired.
        if not is_outside and separator != "\t":
            continue
        rows = csv.reader(
            data[place:].decode("latin-1").split("\n"),
            delimiter=separator,
            quoting=csv.QUOTE_MINIMAL if is_outside else csv.QUOTE_NONE,
        )
        try:
            widths = [len(row) for row, _ in zip(rows, range(_LINES_CHECKED), strict=False)]
        except csv.Error:
            continue
        if len(widths) == _LINES_CHECKED and all(0 <= own - width <= 1 for own in widths):
            return place
    return 0
