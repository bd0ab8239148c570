"""Keeps values on disk between passes. An array that a pass did not change is not written again."""

import atexit
import io
import mmap
import os
import pickle
import shutil
import sys
import tempfile
import weakref
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO, Generic, TypeVar

import numpy as np

from sublang.errors import SublangError

T = TypeVar("T")
SCRATCH_PREFIX = "sublang-scratch-"
_OWN_FILE_BYTES = 2**15
_OPEN_FILES = 10_240


@dataclass(frozen=True, eq=False)
class Blob:
    """A file that lasts as long as something refers to it."""

    path: Path
    checksum: int

    @classmethod
    def of(cls, data: memoryview, folder: Path) -> "Blob":
        try:
            handle, name = tempfile.mkstemp(dir=folder)
            blob = cls(Path(name), checksum_of(data))
            weakref.finalize(blob, _remove, blob.path).atexit = False
            with os.fdopen(handle, "wb") as file:
                file.write(data)
        except OSError as error:
            raise SublangError(
                f"Working files cannot be written to {folder.parent} ({error.strerror}). Free some space there, or "
                "name other folders in SUBLANG_CACHE and TMPDIR."
            ) from error
        return blob

    def mapped(self) -> mmap.mmap | bytes:
        if sys.platform == "win32":  # where a mapped file cannot be deleted, so the user's texts would be left behind
            return self.path.read_bytes()
        _allow_open_files()
        with self.path.open("rb") as file:
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


@cache
def _allow_open_files() -> None:
    """Each mapped array keeps a file open, and macOS starts a program with leave for only 256."""
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
    if 0 <= allowed < wanted:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def checksum_of(data: memoryview | mmap.mmap | bytes) -> int:
    """Enough to show damage, and ten times as fast as a CRC."""
    whole = len(data) // 8
    return int(np.frombuffer(data, np.uint64, whole).sum()) + sum(bytes(data[8 * whole :])) + (len(data) << 64)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


@cache
def scratch_folder(parent: Path | None) -> Path:
    """This process's own, which only the user can read. Without a `parent`, or if that fails, a temporary one."""
    try:
        if parent:
            parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=SCRATCH_PREFIX, dir=parent))
    except OSError:
        folder = Path(tempfile.mkdtemp(prefix=SCRATCH_PREFIX))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


class Deferred(Generic[T]):
    """A part of a stored value that is read only if it is asked for."""

    def __init__(self, value: T | None, blob: Blob | None = None) -> None:
        self._value, self.blob = value, blob

    def get(self) -> T:
        if self._value is None and self.blob:
            self._value = pickle.loads(self.blob.mapped())
        assert self._value is not None
        return self._value

    def __reduce__(self) -> tuple[Any, ...]:
        return Deferred, (self.get(),)


# For each array or deferred part that was loaded, by its id: itself, and how the store refers to it.
Loaded = dict[int, tuple[object, tuple[Any, ...]]]


class Referrer(pickle.Pickler):
    """Writes a reference in place of each object that `refer` gives one for."""

    def __init__(self, file: BinaryIO, refer: Callable[[object], object]) -> None:
        super().__init__(file, 5)
        self._refer = refer

    def persistent_id(self, value: object) -> object:
        return self._refer(value)


class Resolver(pickle.Unpickler):
    def __init__(self, file: BinaryIO, resolve: Callable[[Any], object]) -> None:
        super().__init__(file)
        self._resolve = resolve

    def persistent_load(self, reference: Any) -> object:
        return self._resolve(reference)


@dataclass(frozen=True, eq=False)
class Stored:
    outline: Blob  # the pickle, without the larger arrays
    parts: tuple[tuple[Any, ...], ...]

    def load(self, loaded: Loaded) -> Any:
        values = [_part(*part) for part in self.parts]
        loaded |= {id(value): (value, part) for value, part in zip(values, self.parts, strict=True)}
        return Resolver(io.BytesIO(self.outline.path.read_bytes()), values.__getitem__).load()


def _part(blob: Blob, kind: str | None = None, shape: tuple[int, ...] = ()) -> object:
    return Deferred(None, blob) if kind is None else np.frombuffer(blob.mapped(), kind).reshape(shape)


def stored(value: object, folder: Path, loaded: Loaded) -> Stored:
    """`loaded` has what the value may share with the one that it was made from."""
    parts: dict[tuple[Any, ...], int] = {}

    def refer(own: object) -> int | None:
        if id(own) not in loaded:
            if isinstance(own, np.ndarray) and own.nbytes >= _OWN_FILE_BYTES and own.dtype != object:
                blob = Blob.of(np.ascontiguousarray(own).data.cast("B"), folder)
                loaded[id(own)] = own, (blob, own.dtype.str, own.shape)
            elif isinstance(own, Deferred):
                loaded[id(own)] = own, (Blob.of(memoryview(pickle.dumps(own.get(), 5)), folder),)
            else:
                return None
        return parts.setdefault(loaded[id(own)][1], len(parts))

    outline = io.BytesIO()
    Referrer(outline, refer).dump(value)
    return Stored(Blob.of(outline.getbuffer(), folder), tuple(parts))
