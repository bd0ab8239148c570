"""What the user sees in the terminal. Results go to standard output, and all else to standard error."""

import errno
import os
import re
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from sublang import progress

if TYPE_CHECKING:
    import polars as pl

    from sublang.corpus import FileAccount

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")  # A document must not drive the terminal.
_FILES_LISTED = 12
_ROWS_AT_ONCE = 200
_bars: list[Any] = []
_rewordings: list[Callable[[str], str]] = []


def keep_every_character() -> None:
    """Files and pipes get UTF-8, not the system's code page. What a chosen encoding lacks is written as an escape."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="backslashreplace")


@contextmanager
def showing_progress() -> Iterator[None]:
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn())
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False, redirect_stderr=False)

    def advance(step: str, done: int, total: int | None) -> None:
        if not bar.tasks or bar.tasks[0].description != step:
            for task in bar.task_ids:
                bar.remove_task(task)
            bar.add_task(step, total=total)
        bar.update(bar.task_ids[0], completed=done)
        bar.start()

    _bars.append(bar)
    try:
        with progress.listening(advance):
            yield
    finally:
        _bars.pop().stop()


@contextmanager
def naming_flags(flags: Mapping[str, str]) -> Iterator[Callable[[str], str]]:
    """The library's messages name its `keywords`. Within this, `say` gives the command's flags for them."""

    def flagged(message: str) -> str:
        return re.sub(r"`(\w+)`", lambda keyword: flags.get(keyword[1], keyword[0]), message)

    _rewordings.append(flagged)
    try:
        yield flagged
    finally:
        _rewordings.pop()


def say(*lines: str, to_output: bool = False, is_data: bool = False) -> None:
    for bar in _bars:
        bar.stop()
    for line in lines:
        line = _rewordings[-1](line) if _rewordings and not is_data else line
        with _noticing_closed_pipe():
            print(_CONTROL.sub(" ", line), file=sys.stdout if to_output else sys.stderr)


def flush_output() -> None:
    with _noticing_closed_pipe():
        sys.stdout.flush()


@contextmanager
def _noticing_closed_pipe() -> Iterator[None]:
    """Windows calls it an invalid argument."""
    try:
        yield
    except OSError as error:
        if error.errno == errno.EINVAL:
            raise BrokenPipeError from error
        raise


def say_account(account: Sequence["FileAccount"]) -> None:
    """A line for each export, and for each file that had anything amiss. Plain documents are summed up."""

    def counts(files: Sequence["FileAccount"]) -> str:
        found, kept, bare, merged, skipped, unselected = (
            sum(getattr(file, name) for file in files)
            for name in ("found", "kept", "without_abstract", "merged", "skipped", "unselected")
        )
        text = f"{found:,} found, {kept:,} kept ({bare:,} without an abstract), {merged:,} merged, {skipped:,} skipped"
        return f"{text}, {unselected:,} not selected" if unselected else text

    plain = [file for file in account if file.found == 1 and not file.notes] if len(account) > _FILES_LISTED else []
    summed = {id(file) for file in plain}
    for file in account:
        if id(file) not in summed:
            say(f"{file.name} ({file.format}): {counts([file])}", *(f"  {note}" for note in file.notes))
    if plain:
        formats = ", ".join(f"{count:,} {name}" for name, count in Counter(file.format for file in plain).items())
        say(f"{len(plain):,} files of one document each ({formats}): {counts(plain)}")
    if len(account) > 1 and len(plain) < len(account):
        say(f"In all: {counts(account)}")


def print_table(table: "pl.DataFrame", top: int, *, right: Sequence[str] = ()) -> None:
    """The first `top` rows (all for 0), with the widest columns cut to fit. Those in `right` keep their ends."""
    from rich.cells import cell_len, set_cell_size
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    shown = table.head(top) if top else table
    columns = [[column.name, *map(_cell, column.to_list())] for column in shown]
    widths = [max(map(cell_len, cells)) for cells in columns]
    room = shutil.get_terminal_size((150, 24)).columns - 2 * len(widths)
    cap = next((cap for cap in range(min(max(widths), 120), 14, -1) if sum(min(w, cap) for w in widths) <= room), 14)

    widths = [max(min(width, cap), 1) for width in widths]
    for name, cells, width in zip(table.columns, columns, widths, strict=True):
        if name in right:  # rich cuts only ends off
            cells[:] = [
                f"…{set_cell_size(text[::-1], width - 1)[::-1]}" if cell_len(text) > width else text for text in cells
            ]
    console = Console(width=sum(widths) + 2 * len(widths))
    # In batches, so that the first rows of a long table come at once.
    for start in range(0, shown.height + 1, _ROWS_AT_ONCE):
        layout = (
            Column(width=width, no_wrap=True, justify="right" if name in right or kind.is_numeric() else "left")
            for (name, kind), width in zip(table.schema.items(), widths, strict=True)
        )
        grid = Table.grid(*layout, padding=(0, 2))
        for row in zip(*(cells[start : start + _ROWS_AT_ONCE] for cells in columns), strict=True):
            grid.add_row(*map(Text, row))
        for line in console.render_lines(grid, pad=False):
            say("".join(part.text for part in line).rstrip(), to_output=True, is_data=True)
    if shown.height < table.height:
        flush_output()
        say(f"{shown.height:,} of {table.height:,} rows. See more with --top N, or save all with -o FILE.csv.")


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.3f}" if abs(value) < 100 else f"{value:.1f}"
    text = "; ".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)
    return " ".join(_CONTROL.sub(" ", text[:1000]).split())
