"""Writes files whole or not at all."""

import os
import secrets
import shutil
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from sublang.errors import SublangError
from sublang.formats.portable_names import refuse_if_forbidden
from sublang.formats.source import printable

Writer = Callable[[Path], object]
Result = TypeVar("Result")
_WAITS = (0.01, 0.03, 0.1, 0.3, 0.5)
_WINDOWS_PATH_LENGTH = 259


def write_all(writers: Mapping[Path, Writer]) -> None:
    """Each file is drafted beside its place. None is replaced until all drafts are on disk, and then all or none."""
    for path in writers:
        refuse_if_forbidden(path)
    with ExitStack() as cleanup:
        drafts: dict[Path, Path] = {}
        for path, write in writers.items():
            with _explaining(path):
                target = path.resolve()
                if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
                    raise SublangError(f"{printable(path)}: It is a folder, or is read-only. Choose another name.")
                target.parent.mkdir(parents=True, exist_ok=True)
                drafts[target] = draft = _beside(target, cleanup)
                write(draft)
                with draft.open("rb+") as file:
                    os.fsync(file.fileno())
        _put_in_place(drafts, cleanup)


def patiently(action: Callable[[], Result]) -> Result:
    """Windows cannot replace a file while anything has it open, as virus scanners and sync programs briefly do."""
    for seconds in _WAITS:
        with suppress(PermissionError):
            return action()
        time.sleep(seconds)
    return action()


def replace_patiently(draft: Path, target: Path) -> None:
    patiently(lambda: draft.replace(target))


def _put_in_place(drafts: Mapping[Path, Path], cleanup: ExitStack) -> None:
    with ExitStack() as undo:
        for number, (target, draft) in enumerate(drafts.items(), 1):
            with _explaining(target):
                old = _copy_of(target, cleanup) if number < len(drafts) and target.exists() else None
                replace_patiently(draft, target)
            undo.callback(_put_back, old, target)
        undo.pop_all()


def _copy_of(target: Path, cleanup: ExitStack) -> Path:
    copy = shutil.copyfile(target, _beside(target, cleanup))
    shutil.copystat(target, copy)
    return copy


def _put_back(old: Path | None, target: Path) -> None:
    with _explaining(target):
        replace_patiently(old, target) if old else target.unlink()


def _beside(target: Path, cleanup: ExitStack) -> Path:
    path = target.with_name(f".sublang-{secrets.token_hex(6)}.tmp")
    cleanup.callback(_discard, path)
    path.touch()
    if target.exists():
        shutil.copymode(target, path)
    return path


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = "Free it, or choose another place."
        if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113 (this one never raises)
            advice = "If it is open in Excel or another program, close it there. Or choose another name."
        longest = max(len(str(name)) for name in (path.absolute(), error.filename))
        if sys.platform == "win32" and longest > _WINDOWS_PATH_LENGTH:
            advice = f"Windows limits a path to {_WINDOWS_PATH_LENGTH} characters. Choose a shorter one."
        raise SublangError(f"{printable(path)}: It cannot be written ({error.strerror or error}). {advice}") from error
