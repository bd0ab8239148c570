"""Writes files whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path

from sublang.errors import SublangError
from sublang.formats.source import printable

Writer = Callable[[Path], object]


def write_all(writers: Mapping[Path, Writer]) -> None:
    """Each file is drafted beside its place. None is replaced until all drafts are on disk."""
    drafts: dict[Path, Path] = {}
    try:
        for path, write in writers.items():
            target = path.resolve()
            if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
                raise SublangError(f"{printable(path)}: It is a folder, or is read-only. Choose another name.")
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = drafts.setdefault(target, target.with_name(f".sublang-{secrets.token_hex(6)}.tmp"))
            draft.touch()
            if target.exists():
                shutil.copymode(target, draft)
            write(draft)
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        cause = error.strerror or error
        raise SublangError(
            f"{printable(path)}: It cannot be written ({cause}). Free it, or choose another place."
        ) from error
    finally:
        for draft in drafts.values():
            if draft.exists():
                draft.unlink()
