"""Keeps tagged shards on disk, so that a second run on the same documents skips tagging.

Entries are named by a hash of the text and of the code and data that tag it. Anything wrong with an entry or
with the folder only means that the work is done again.
"""

import hashlib
import os
import tempfile
import zipfile
from contextlib import suppress
from dataclasses import fields
from functools import cache
from pathlib import Path

import numpy as np
import platformdirs
import polars as pl

from sublang.text.shards import Shard

MAX_BYTES = 2 * 2**30
_SUFFIX = ".tokens"


def folder() -> Path:
    return Path(os.environ.get("SUBLANG_CACHE") or platformdirs.user_cache_dir("sublang"))


@cache
def _version() -> bytes:
    package = Path(__file__).parent
    files = sorted([*package.glob("*.py"), *package.glob("data/*"), package.parent / "corpus" / "__init__.py"])
    return hashlib.sha256(b"".join(file.read_bytes() for file in files) + pl.__version__.encode()).digest()


def key_of(documents: pl.DataFrame) -> str:
    return hashlib.sha256(_version() + documents.write_ndjson().encode()).hexdigest()


def holds(key: str) -> bool:
    return os.access(folder() / f"{key}{_SUFFIX}", os.R_OK)


def fetch(key: str) -> Shard | None:
    path = folder() / f"{key}{_SUFFIX}"
    with suppress(OSError, ValueError, KeyError, EOFError, RuntimeError, zipfile.BadZipFile):
        with zipfile.ZipFile(path) as archive:
            if archive.comment != key.encode() or archive.testzip():
                return None
        with np.load(path) as stored:
            arrays = {part.name: stored[part.name] for part in fields(Shard)}
        spellings = arrays.pop("spellings").tobytes().decode().split("\x00")[:-1]
        os.utime(path)
        return Shard(pl.Series(spellings, dtype=pl.String), **arrays)
    return None


def store(key: str, shard: Shard) -> None:
    if shard.spellings.str.contains("\x00").any():
        return
    spellings = np.frombuffer("".join(shard.spellings + "\x00").encode(), dtype=np.uint8)
    with suppress(OSError):
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        # Readable by the user alone, and under its real name only once it is whole.
        handle, draft = tempfile.mkstemp(_SUFFIX, "draft-", folder())
        try:
            with os.fdopen(handle, "wb") as file:
                np.savez(file, allow_pickle=False, **(vars(shard) | {"spellings": spellings}))
            with zipfile.ZipFile(draft, "a") as archive:
                archive.comment = key.encode()
            Path(draft).replace(folder() / f"{key}{_SUFFIX}")
        finally:
            Path(draft).unlink(missing_ok=True)


def trim() -> None:
    """Delete the entries that were used longest ago until the rest fit. Other files are never touched."""
    with suppress(OSError):
        entries = [(path.stat(), path) for path in folder().glob(f"*{_SUFFIX}")]
        size = 0
        for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
            size += status.st_size
            if size > MAX_BYTES:
                path.unlink()
