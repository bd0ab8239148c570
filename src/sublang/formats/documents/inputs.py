"""Walks the user's files, folders and archives."""

import hashlib
import io
import os
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath

from sublang.errors import FormatError, SublangError
from sublang.formats import unpacking
from sublang.formats.documents import annif, pieces
from sublang.formats.documents.detection import is_zipped_document
from sublang.formats.project_marks import DOCUMENTS, STATE_FILE, documents_of, is_project, without_project_files
from sublang.formats.source import Source, printable
from sublang.formats.unpacking import Allowance

_SYSTEM_FILES = ("__MACOSX", "Thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class Input:
    """A file that was found. It has a `source`, or else a `fault` that says why not."""

    name: str
    path_below: str  # below the folder or archive that the user gave
    folder: str | None
    was_named: bool  # by the user, so that a fault in it stops the run
    source: Source | None = None
    fault: str = ""
    is_alone: bool = False  # the user's only input
    lines_before: int = 0  # for a later piece of a large file
    subjects: str | None = None  # from a file of the same name beside a text

    def __post_init__(self) -> None:
        # macOS stores an accent apart from its letter. These become ids and groups, which people type.
        for field in ("path_below", "folder"):
            if value := getattr(self, field):
                object.__setattr__(self, field, unicodedata.normalize("NFC", value))


def walk(paths: Sequence[Path]) -> Iterator[Input]:
    # In the order of their names, a text's subjects come before it.
    waiting: dict[str, list[tuple[Input, str]]] = {}
    for found in _every_file(list(map(documents_of, paths))):
        stem = re.sub(r"(?i)\.\w+(?:\.(?:gz|xz|bz2))?$", "", found.name)
        if found.source and (subjects := annif.subjects_in(found.source)) is not None:
            waiting.setdefault(stem, []).append((found, subjects))
        elif found.source and found.source.suffix == ".txt" and stem in waiting:
            yield replace(found, subjects=waiting.pop(stem)[-1][1])
        else:
            yield found
    yield from (found for alone in waiting.values() for found, _ in alone)


def _every_file(paths: Sequence[Path]) -> Iterator[Input]:
    for path in paths:
        if not path.exists():
            raise SublangError(f"{printable(path)}: There is no such file or folder. Check the path.")
    homes = [path.resolve() if path.is_dir() else path.resolve().parent for path in paths]
    seen: set[Path] = set()
    for path, home in zip(paths, homes, strict=True):
        # With inputs from several folders, the folder that was given is itself a group.
        group = printable(home.name) if len(set(homes)) > 1 else None
        for file in _files_in(path) if path.is_dir() else [path]:
            if path.is_dir():
                below = printable(file.relative_to(path).as_posix())
                found = Input(printable(file), below, _folder_of(below) or group or "", was_named=False)
            else:
                found = Input(printable(file), printable(file.name), group, was_named=True, is_alone=len(paths) == 1)
            if file.resolve() in seen:
                yield replace(found, was_named=False, fault="It was given twice, and is read once.")
            elif not found.was_named and is_hidden(found.path_below):
                yield replace(found, fault="It is hidden or belongs to the system.")
            elif not found.was_named and not file.is_file():
                yield replace(found, fault="It is not a regular file, or is a folder that cannot be entered.")
            else:
                seen.add(file.resolve())
                yield from _in_pieces(found, file) or _opened(found, partial(Source.open, file), None, depth=0)


def digests(paths: Sequence[Path]) -> list[str] | None:
    """What tells these inputs from all others. None if one is a pipe, or cannot be read."""
    found = []
    try:
        for path in map(documents_of, paths):
            if not (path.is_dir() or path.is_file()):
                return None
            found.append(str(path.resolve()))
            for file in _files_in(path) if path.is_dir() else [path]:
                with file.open("rb") if file.is_file() else io.BytesIO() as stream:
                    found += [str(file), hashlib.file_digest(stream, "sha256").hexdigest()]
    except OSError:
        return None
    return found


def _in_pieces(found: Input, file: Path) -> Iterator[Input] | None:
    """None for a file that is to be read whole."""
    with ExitStack() as stack, suppress(OSError, FormatError):
        if not file.is_file() or file.stat().st_size < pieces.PIECE_BYTES // 20:
            return None
        stream, on_read = stack.enter_context(unpacking.streamed(file, found.name))
        with unpacking.reporting_damage():
            cut = pieces.pieces(stream, on_read)
        return None if cut is None else _pieces_of(found, cut, stack.pop_all())
    return None


def _pieces_of(found: Input, cut: Iterator[tuple[bytes, int]], stack: ExitStack) -> Iterator[Input]:
    lines = 0
    try:
        with stack, unpacking.reporting_damage():
            for data, lines in cut:
                yield replace(found, source=Source(found.name, data), lines_before=lines)
    except FormatError as error:
        yield replace(found, fault=str(error), lines_before=lines + 1)


def _files_in(folder: Path) -> list[Path]:
    """Files in natural order. A hidden or unreadable folder is listed in place of what it holds."""
    found: list[Path] = []
    entered = {folder.resolve()}
    for parent, folders, files in os.walk(folder, onerror=lambda e: found.append(Path(e.filename)), followlinks=True):
        if STATE_FILE in files and is_project(Path(parent)):
            files[:], folders[:] = [], [name for name in folders if name == DOCUMENTS]
        found.extend(Path(parent, name) for name in (*files, *filter(is_hidden, folders)))
        fresh = [name for name in sorted(folders) if Path(parent, name).resolve() not in entered]
        folders[:] = [name for name in fresh if not is_hidden(name)]
        entered |= {Path(parent, name).resolve() for name in folders}
    return sorted(found, key=lambda file: _natural(file.as_posix()))


def _natural(path: str) -> tuple[list[str], str]:
    folded = unicodedata.normalize("NFC", path).casefold()
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), folded).split("/"), path


def is_hidden(path: str) -> bool:
    return any(part.startswith((".", "~$")) or part in _SYSTEM_FILES for part in path.split("/"))


def _folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def _opened(found: Input, load: Callable[[], Source], allowance: Allowance | None, depth: int) -> Iterator[Input]:
    try:
        source = load()
        allowance = allowance or Allowance(source)
        while depth <= unpacking.MAX_DEPTH and (content := unpacking.decompressed(source, allowance)):
            source, depth = content, depth + 1
        is_archive = unpacking.is_tar(source) or (unpacking.is_zip(source) and not is_zipped_document(source))
        if depth + is_archive > unpacking.MAX_DEPTH:
            raise allowance.refusal(f"nests archives more than {unpacking.MAX_DEPTH} deep")
        members = without_project_files(unpacking.members(source, allowance)) if is_archive else None
    except FormatError as error:
        yield replace(found, fault=str(error))
        return
    if members is None:
        yield replace(found, source=source)
        return
    if not members:
        yield replace(found, fault="The archive is empty.")
    paths = [re.sub(r"^(?:\.{0,2}/)+", "", path.replace("\\", "/")) for path, _ in members]
    wrapper = _wrapper([path for path in paths if not is_hidden(path)], found.path_below)
    for path, (_, read) in sorted(zip(paths, members, strict=True), key=lambda pair: _natural(pair[0])):
        inner = path.removeprefix(wrapper)
        below = inner if found.was_named else f"{found.path_below}/{inner}"
        folder = "/".join(filter(None, [None if found.was_named else found.folder, _folder_of(inner)]))
        if found.was_named and not found.is_alone:
            # Beside other inputs an archive is a group, as a folder is.
            folder = folder or re.sub(r"(?i)(?:\.(?:zip|tar|tgz|gz|xz|bz2))+$", "", found.path_below)
        member = Input(f"{found.name}/{path}", below, folder, was_named=False)
        if is_hidden(path):
            yield replace(member, fault="It is hidden or belongs to the system.")
        else:
            yield from _opened(member, partial(_member_source, member.name, read), allowance, depth + 1)


def _member_source(name: str, read: Callable[[], bytes]) -> Source:
    return Source(name, read())


def _wrapper(paths: list[str], archive: str) -> str:
    """The folder that was packed, if the archive holds just that. It is no part of an id or a group."""
    tops = {path.partition("/")[0] for path in paths}
    if len(tops) != 1 or not all("/" in path for path in paths):
        return ""
    top = tops.pop()
    is_wrapper = PurePosixPath(archive).name.startswith(f"{top}.") or any(path.count("/") > 1 for path in paths)
    return f"{top}/" if is_wrapper else ""
