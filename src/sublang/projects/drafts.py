"""Work in progress, kept out of sight until it is whole and on the disk."""

import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from sublang.errors import SublangError
from sublang.formats.atomic import replace_patiently
from sublang.formats.project_marks import WORK
from sublang.formats.source import printable
from sublang.projects.names import is_link, own_place

_LOCK_SECONDS = 60


@contextmanager
def reporting_failure(place: Path) -> Iterator[None]:
    try:
        yield
    except Timeout as error:
        raise SublangError(f"{printable(place)}: Another sublang is still changing it. Try again.") from error
    except OSError as error:
        raise SublangError(
            f"{printable(place)}: It cannot be changed ({error.strerror or error}). Check that the disk has room, "
            "that you may write there, and that no other program has its files open."
        ) from error


def work_folder(root: Path, name: str) -> Path:
    """Never makes `root` itself, which may just have been moved or deleted."""
    for path in (WORK, f"{WORK}/{name}"):
        (place := own_place(root, path)).mkdir(exist_ok=True)
    return place


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """One thread of one process at a time. The system frees the lock of a process that dies."""
    with reporting_failure(root):
        own_place(root, WORK).mkdir(exist_ok=True)
        with FileLock(own_place(root, f"{WORK}/lock")).acquire(_LOCK_SECONDS, poll_interval=0.005):
            yield


class Upload:
    """A file or folder in the making, at `path`. What is still there at the end is removed."""

    def __init__(self, root: Path) -> None:
        self._root = root

    def __enter__(self) -> Self:
        with reporting_failure(self._root):
            self._folder = work_folder(self._root, "drafts") / secrets.token_hex(6)
            # Its lock tells a slow upload from one whose process was killed.
            self._lock = FileLock(f"{self._folder}.lock", thread_local=False)
            self._lock.acquire()
            self._folder.mkdir()
        self.path = self._folder / "draft"
        return self

    def write(self, data: bytes) -> None:
        with reporting_failure(self._root), self.path.open("ab") as file:
            file.write(data)

    def finished(self) -> Path:
        with reporting_failure(self._root), self.path.open("ab") as file:
            os.fsync(file.fileno())
        return self.path

    def __exit__(self, *_: object) -> None:
        _discard(self._folder, self._lock)


def _discard(folder: Path, lock: FileLock) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    lock.release()
    with suppress(OSError):
        Path(lock.lock_file).unlink()


def sweep(root: Path) -> None:
    """Remove the drafts that no living process holds."""
    with suppress(OSError):
        drafts = own_place(root, f"{WORK}/drafts")
        for name in {entry.name.removesuffix(".lock") for entry in drafts.iterdir()}:
            folder, mark = drafts / name, drafts / f"{name}.lock"
            with suppress(OSError):
                # A new mark with no folder yet is about to be locked.
                if not is_link(mark) and (folder.exists() or time.time() - mark.stat().st_mtime > _LOCK_SECONDS):
                    lock = FileLock(mark)
                    lock.acquire(blocking=False)
                    _discard(folder, lock)


def put_in_place(draft: Path, place: Path) -> None:
    """The draft's content must be on the disk already."""
    new = [folder for folder in place.parents if not folder.exists()]
    for folder in reversed(new):
        folder.mkdir()
    replace_patiently(draft, place)
    for entry in (place, *new):
        sync_folder(entry.parent)


def replace_whole(root: Path, place: Path, data: bytes) -> None:
    """For the holder of the lock, so one name serves every draft."""
    draft = root / WORK / "next"
    draft.unlink(missing_ok=True)
    with draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    put_in_place(draft, place)


def sync_folder(folder: Path) -> None:
    """Windows and some network drives have no way to do this."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
