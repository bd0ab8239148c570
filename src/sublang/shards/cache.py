"""Keeps what a run worked out, so that the next run on the same documents can go on from there.

Entries are named by a hash of their inputs and of sublang's code and data. Anything wrong with an entry or with the
folder only means that the work is done again.
"""

import hashlib
import os
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

import numpy as np
import platformdirs
import polars as pl

from sublang.shards.store import SCRATCH_PREFIX, Blob, Referrer, Resolver, checksum_of

T = TypeVar("T")
MAX_BYTES = 2 * 2**30
_SUFFIX = ".entry"
_ABANDONED_SECONDS = 7 * 86_400
_turns: "WeakValueDictionary[Path, threading.RLock]" = WeakValueDictionary()
_giving_turns = threading.Lock()


def folder() -> Path:
    return Path(os.environ.get("SUBLANG_CACHE") or platformdirs.user_cache_dir("sublang"))


@cache
def _version() -> str:
    return repr((sorted(_stamps(str(Path(__file__).parents[1]))), pl.__version__, np.__version__))


def _stamps(folder: str) -> Iterator[tuple[str, int, int]]:
    """`scandir` is several times quicker than `rglob`, and every run pays for this."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_file():
                yield entry.name, entry.stat().st_size, entry.stat().st_mtime_ns
            elif entry.name != "__pycache__":
                yield from _stamps(entry.path)


def remembered(inputs: object, work: Callable[[], T]) -> T:
    """What `work` gives. The `repr` of `inputs` must tell it from all other work; None turns the cache off."""
    if inputs is None:
        return work()
    entry = folder() / f"{hashlib.sha256((_version() + repr(inputs)).encode(errors='replace')).hexdigest()}{_SUFFIX}"
    with _giving_turns:
        turn = _turns.setdefault(entry, threading.RLock())
    with turn:  # A thread that needs what another is working out waits for it.
        with suppress(OSError, ValueError):
            return _fetched(entry)  # type: ignore[return-value]
        value = work()
        with suppress(OSError):
            _keep(entry, value)
            _trim()
    return value


def _fetched(entry: Path) -> object:
    status = entry.stat()
    # An entry is a pickle, which can run code, so it must be one that only this user could have written.
    if hasattr(os, "getuid") and (status.st_uid != os.getuid() or status.st_mode & 0o077):
        raise ValueError
    if (entry / "digest").read_bytes() != _digest(entry.name, entry / "value"):
        raise ValueError
    os.utime(entry)
    with (entry / "value").open("rb") as file:
        return Resolver(file, cache(lambda reference: _checked(Blob(entry / reference[0], reference[1])))).load()


def _digest(name: str, file: Path) -> bytes:
    digest = hashlib.sha256(name.encode())
    with file.open("rb") as content:
        while block := content.read(2**20):
            digest.update(block)
    return digest.digest()


_sound_files: set[tuple[int, ...]] = set()


def _checked(blob: Blob) -> Blob:
    """Entries share files, and each is read through once."""
    status = blob.path.stat()
    identity = status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size, blob.checksum
    if identity not in _sound_files and checksum_of(blob.mapped()) != blob.checksum:
        raise ValueError
    _sound_files.add(identity)
    return blob


def _keep(entry: Path, value: object) -> None:
    blobs: dict[str, Blob] = {}

    def refer(own: object) -> tuple[str, int] | None:
        return (own.path.name, blobs.setdefault(own.path.name, own).checksum) if isinstance(own, Blob) else None

    folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    # Readable by the user alone, and under its real name only once it is whole.
    draft = Path(tempfile.mkdtemp(prefix=SCRATCH_PREFIX, dir=folder()))
    try:
        with (draft / "value").open("wb") as file:
            Referrer(file, refer).dump(value)
            if file.tell() + sum(blob.path.stat().st_size for blob in blobs.values()) > MAX_BYTES:
                return
        for name, blob in blobs.items():
            try:
                (draft / name).hardlink_to(blob.path)
            except OSError:
                shutil.copyfile(blob.path, draft / name)
        (draft / "digest").write_bytes(_digest(entry.name, draft / "value"))
        shutil.rmtree(entry, ignore_errors=True)
        draft.rename(entry)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _trim() -> None:
    """Delete the entries that were used longest ago until the rest fit. Other files are never touched."""
    sizes: dict[int, int] = {}
    for entry in sorted(folder().glob(f"*{_SUFFIX}"), key=lambda entry: -entry.stat().st_mtime):
        with os.scandir(entry) as files:  # Entries share most of their files.
            sizes |= {file.inode(): file.stat().st_size for file in files if file.inode() not in sizes}
        if sum(sizes.values()) > MAX_BYTES:
            shutil.rmtree(entry, ignore_errors=True)
    for scratch in folder().glob(f"{SCRATCH_PREFIX}*"):
        if time.time() - scratch.stat().st_mtime > _ABANDONED_SECONDS:
            shutil.rmtree(scratch, ignore_errors=True)
