"""From a name that a user gave to a path that every system can hold, and back to a file that is the project's own."""

import os
import re
import stat
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from pathlib import Path

from sublang.errors import SublangError
from sublang.formats.portable_names import windows_objection
from sublang.formats.project_marks import DOCUMENTS
from sublang.formats.source import printable
from sublang.projects.errors import MissingError

FILES = "files"
THESAURI = "thesauri"  # written for the commands that repeat a result
MOST_FOLDERS = 8
# Windows allows 260 characters with the project's own place, and other systems 255 bytes for a name.
_PATH_LETTERS, _FOLDER_LETTERS, _LEAST_LETTERS, _NAME_BYTES = 170, 60, 60, 240
_CONTROLS = "\0-\x1f\x7f\ud800-\udfff"
_LOOKALIKES = {ord(mark): ord(mark) + 0xFEE0 for mark in '<>:"|?*'}  # their full-width forms
_ENDING = re.compile(r"(?i)(?<=.)(?:\.\w{1,10})?\.(?:gz|xz|bz2)$|(?<=.)\.\w{1,10}$|$")
_JUNCTION = 0xA0000003


def given_parts(name: str) -> list[str]:
    """The folders and the name of an uploaded file. The folders of an absolute path are no labels."""
    parts = [part for part in re.split(r"[/\\]", re.sub(f"[{_CONTROLS}]", "", name)) if part.strip(". ")]
    return parts[-1 if re.match(r"[/\\]|[A-Za-z]:[/\\]", name) else -MOST_FOLDERS - 1 :] or ["unnamed"]


def safe_name(name: str, letters: int = _PATH_LETTERS) -> str:
    """As near to one part of a path as Windows allows, with the same ending."""
    stem, ending = _halves(name.translate(_LOOKALIKES).rstrip(". "))
    stem = stem[: letters - len(ending)].encode()[: _NAME_BYTES - len(ending.encode())].decode(errors="ignore")
    name = (stem + ending).rstrip(". ") or "unnamed"
    return re.sub(r"^[^. ]+", r"\g<0>_", name) if windows_objection(name) else name


def _halves(name: str) -> tuple[str, str]:
    place = next(_ENDING.finditer(name)).start()
    return name[:place], name[place:]


@lru_cache(2**16)
def folded(name: str) -> str:
    """The same for names that Windows or macOS take for one."""
    return unicodedata.normalize("NFC", name.upper().casefold())


def numbered(name: str) -> Iterator[str]:
    stem, ending = _halves(name)
    yield name
    yield from (f"{stem} ({number}){ending}" for number in count(2))


def free_place(top: Path, name: str) -> Path:
    """Where a file of this name can go below `top`. Folders whose names differ only in case are one."""
    *folders, last = given_parts(name)
    place = top
    for folder in folders:
        taken = _taken(place)
        own = (place / taken.get(folded(one), one) for one in numbered(safe_name(folder, _FOLDER_LETTERS)))
        place = next(one for one in own if not is_link(one) and (one.is_dir() or not one.exists()))
    taken, letters = _taken(place), max(_LEAST_LETTERS, _PATH_LETTERS - len(str(place)) + len(str(top)))
    return place / next(one for one in numbered(safe_name(last, letters)) if folded(one) not in taken)


def _taken(folder: Path) -> dict[str, str]:
    return {folded(name): name for name in os.listdir(folder)} if folder.is_dir() else {}  # noqa: PTH208


@lru_cache(2**16)
def is_stored(path: str) -> bool:
    """Whether this is a path below documents/ or files/ that means the same on every system."""
    top, *parts = path.split("/")
    is_fit = all(parts) and not re.search(f"[{_CONTROLS}]", path) and not any(map(windows_objection, parts))
    return top in (DOCUMENTS, FILES) and is_fit


def is_link(path: Path) -> bool:
    try:
        return _is_link(path.lstat())
    except (FileNotFoundError, NotADirectoryError):
        return False


def _is_link(facts: os.stat_result) -> bool:
    return stat.S_ISLNK(facts.st_mode) or getattr(facts, "st_reparse_tag", 0) == _JUNCTION


def own_place(root: Path, path: str) -> Path:
    """A place in the project, with no link on the way to it."""
    place = root
    for part in path.split("/"):
        if is_link(place := place / part):
            raise _not_own(place)
    return place


def own_file(root: Path, stored: object) -> Path:
    """The file or folder that a stored path names."""
    if not isinstance(stored, str) or not is_stored(stored):
        raise SublangError(f"{stored!r} is not a file of this project. Add the file to the project, and choose it.")
    try:
        place = own_place(root, stored)
        files_below(place)
    except OSError as error:
        raise MissingError(f"{stored}: It cannot be opened ({error.strerror}). Add it to the project again.") from error
    return place


def files_below(place: Path) -> dict[str, os.stat_result]:
    """Each file by its path from `place`. A link, a pipe or a device is refused."""
    found, waiting = {}, [(str(place), "", place.lstat())]
    while waiting:
        path, below, facts = waiting.pop()
        if _is_link(facts) or not (stat.S_ISDIR(facts.st_mode) or stat.S_ISREG(facts.st_mode)):
            raise _not_own(Path(path))
        if stat.S_ISREG(facts.st_mode):
            found[below[1:]] = facts
            continue
        with os.scandir(path) as entries:
            waiting += [(one.path, f"{below}/{one.name}", one.stat(follow_symlinks=False)) for one in entries]
    return found


def _not_own(place: Path) -> SublangError:
    return SublangError(
        f"{printable(place)}: It is a link or a device, and a project reads only its own files. "
        "Remove it, or put a copy of the file in its place."
    )
