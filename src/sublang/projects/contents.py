"""The files of a project. A file is put in place before it is listed, and removed before it is struck off."""

import filecmp
import hashlib
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import takewhile
from pathlib import Path

from sublang.formats.atomic import patiently
from sublang.formats.documents.inputs import is_hidden
from sublang.formats.project_marks import DOCUMENTS
from sublang.formats.source import printable
from sublang.projects.drafts import put_in_place, replace_whole, sync_folder
from sublang.projects.errors import MissingError
from sublang.projects.names import (
    FILES,
    files_below,
    folded,
    free_place,
    given_parts,
    is_stored,
    numbered,
    own_place,
    safe_name,
)
from sublang.projects.state import Document, State

_ANCHORS = f"{FILES}/anchors"
_LONGEST_NAME = 1000


def store_document(state: State, name: str, draft: Path) -> Document:
    """A file that is there already, by name and content, is not stored twice."""
    shown, size = "/".join(given_parts(name))[-_LONGEST_NAME:], draft.stat().st_size
    namesakes = [own.path for own in state.documents if own.name == shown]
    if all(safe_name(part) == part for part in shown.split("/")):
        namesakes.append(f"{DOCUMENTS}/{shown}")  # which may not be listed yet
    return Document(_copy_among(state, namesakes, draft) or _store(state, DOCUMENTS, name, draft), shown, size)


def tells_its_name(document: Document) -> bool:
    """Whether `documents_on_disk` would list it just so."""
    return document.path == f"{DOCUMENTS}/{document.name}" and not is_hidden(document.name)


def store_file(state: State, name: str, draft: Path) -> str:
    """An earlier file of that name stays, since saved values may name it."""
    name = given_parts(name)[-1]
    name += "_" * (folded(f"{FILES}/{safe_name(name)}") == _ANCHORS)
    top = own_place(state.root, FILES)
    namesakes = (f"{FILES}/{own}" for own in takewhile(lambda own: (top / own).exists(), numbered(safe_name(name))))
    return _copy_among(state, namesakes, draft) or _store(state, FILES, name, draft)


def _copy_among(state: State, paths: Iterable[str], draft: Path) -> str | None:
    filecmp.clear_cache()
    places = ((path, own_place(state.root, path)) for path in paths)
    return next((path for path, place in places if place.is_file() and filecmp.cmp(place, draft, shallow=False)), None)


def _store(state: State, top: str, name: str, draft: Path) -> str:
    place = free_place(own_place(state.root, top), name)
    put_in_place(draft, place)
    return place.relative_to(state.root).as_posix()


def without_documents(state: State, stored: str) -> tuple[Document, ...]:
    """Removes one listed document, or those in one folder."""
    gone = {own.path for own in state.documents if f"{own.path}/".startswith(f"{stored}/") and stored != DOCUMENTS}
    if not gone:
        raise MissingError(f"This project has no document {stored!r}. It may have been removed already.")
    places = [own_place(state.root, path.rpartition("/")[0]) / path.rpartition("/")[2] for path in gone]
    for place in places:
        patiently(partial(place.unlink, missing_ok=True))
    for folder in {place.parent for place in places}:
        sync_folder(folder)
        with suppress(OSError):
            while folder != state.root / DOCUMENTS:
                folder.rmdir()
                folder = folder.parent
    return tuple(own for own in state.documents if own.path not in gone)


def sizes_on_disk(state: State) -> dict[str, int]:
    """Of the documents. Hidden files that a system left there are none."""
    top, listed = own_place(state.root, DOCUMENTS), {own.path for own in state.documents}
    found = {f"{DOCUMENTS}/{path}": own.st_size for path, own in (files_below(top) if top.is_dir() else {}).items()}
    return {path: size for path, size in found.items() if path in listed or not is_hidden(path)}


def documents_on_disk(state: State) -> tuple[Document, ...]:
    """Takes in what was copied in by hand, or was stored by a process that died before it could list it."""
    sizes = sizes_on_disk(state)
    documents = [own._replace(size=sizes.pop(own.path)) for own in state.documents if own.path in sizes]
    for path, size in sorted(sizes.items()):
        name = printable(path.partition("/")[2])
        stored = path if is_stored(path) else _store(state, DOCUMENTS, name, state.root / path)
        documents.append(Document(stored, name, size))
    return tuple(documents)


def store_anchor(state: State, data: bytes) -> str:
    stored = f"{_ANCHORS}/{hashlib.sha256(data).hexdigest()[:16]}.csv"
    replace_whole(state.root, own_place(state.root, stored), data)
    return stored


def remove_anchors(earlier: State, state: State) -> None:
    """Those of the edits that can no longer be redone."""
    for stored in {edit.get("anchor", "") for edit in earlier.edits} - {edit.get("anchor") for edit in state.edits}:
        if stored.startswith(f"{_ANCHORS}/"):
            with suppress(OSError):
                own_place(state.root, stored).unlink()
