"""A project on disk. Each change is made under its lock, and is on the disk before it returns."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from sublang.errors import OptionError, SublangError
from sublang.formats.documents.inputs import is_hidden
from sublang.formats.project_marks import DOCUMENTS, WORK
from sublang.formats.source import printable
from sublang.projects import contents
from sublang.projects.corrections import refuse_circles
from sublang.projects.drafts import Upload, locked, reporting_failure, sweep, work_folder
from sublang.projects.errors import StaleError
from sublang.projects.history import MOST_LETTERS, checked_edit, one_line
from sublang.projects.names import FILES, files_below
from sublang.projects.state import State
from sublang.projects.state_file import read_state, write_state
from sublang.projects.stored_values import check_map_values, checked_values, read_options

# The name, the documents, the reading and the edits: all that a change to one of them may have relied on.
_CORE = "project"


def checked_name(name: object) -> str:
    if not (line := one_line(name)):
        raise OptionError("A project needs a name.")
    return line


class ProjectFolder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path).resolve()
        self.id = self.path.name

    @classmethod
    def create(cls, path: Path, name: str) -> "ProjectFolder":
        """In a folder that is new or empty."""
        state = State(path.resolve(), checked_name(name))
        with reporting_failure(path):
            path.mkdir(parents=True, exist_ok=True)
            _refuse_unless_empty(path)
        with locked(path):
            _refuse_unless_empty(path)
            write_state(state)
            for top in (DOCUMENTS, FILES):
                (path / top).mkdir()
        return cls(path)

    def state(self) -> State:
        return read_state(self.path)

    def checked(self) -> State:
        """The state, once its list of documents is what the folder holds, and no link leads out of it."""
        state = self.state()
        sweep(self.path)
        with suppress(FileNotFoundError):  # as when a document is being removed
            if contents.sizes_on_disk(state) == {own.path: own.size for own in state.documents}:
                return state
        with self._changing() as state:
            return _saved(state, _CORE, documents=contents.documents_on_disk(state))

    def change(self, revision: int, name: str | None = None, reading: Mapping[str, Any] | None = None) -> State:
        parts: dict[str, Any] = {} if name is None else {"name": checked_name(name)}
        if reading is not None:
            parts["reading"] = read_options(checked_values(reading)).as_json()
        with self._changing() as state:
            return _saved(_fresh(state, revision, _CORE), _CORE, **parts)

    def edit(self, revision: int, edit: Mapping[str, Any], anchor: bytes | None = None) -> State:
        """`anchor` is the content of the anchor file of the map that the edit was made on."""
        step = checked_edit(edit)
        with self._changing() as state:
            done = _fresh(state, revision, _CORE).edits[: state.position]
            after = replace(state, edits=(*done, step), position=len(done) + 1)
            corrections, values = after.curation().corrections, after.map_values()
            if (corrections, values) == (state.curation().corrections, state.map_values()):
                return state
            refuse_circles(corrections)
            if step["kind"] == "options":
                check_map_values(values)
            if anchor is not None:
                step["anchor"] = contents.store_anchor(state, anchor)
            elif "anchor" in step:
                state.file(step["anchor"])
            after = _saved(state, _CORE, edits=after.edits, position=after.position)
            contents.remove_anchors(state, after)
            return after

    def undo(self, revision: int) -> State:
        return self._step(revision, -1, "There is nothing to undo.")

    def redo(self, revision: int) -> State:
        return self._step(revision, 1, "There is nothing to redo.")

    def _step(self, revision: int, step: int, refusal: str) -> State:
        with self._changing() as state:
            if not 0 <= _fresh(state, revision, _CORE).position + step <= len(state.edits):
                raise SublangError(refusal)
            return _saved(state, _CORE, position=state.position + step)

    def save_values(self, analysis: str, values: Mapping[str, Any], revision: int | None = None) -> State:
        """With a `revision`, values that were saved for this analysis since then are not replaced."""
        part, values = f"analyses/{analysis}", checked_values(values)
        with self._changing() as state:
            if revision is not None and state.analyses.get(analysis) != values:
                _fresh(state, revision, part)
            return _saved(state, part, analyses=state.analyses | {analysis: values})

    def keep(self, key: str, revision: int, value: object) -> State:
        """Each key counts its own revisions, from 0."""
        if not 0 < len(key) <= MOST_LETTERS:
            raise OptionError(f"A key has 1 to {MOST_LETTERS} characters.")
        with self._changing() as state:
            if _number(revision) != state.kept.get(key, {"revision": 0})["revision"]:
                raise StaleError(state)
            return _saved(state, "kept", kept=state.kept | {key: {"revision": revision + 1, "value": value}})

    def receiving(self) -> Upload:
        self.state()
        sweep(self.path)
        return Upload(self.path)

    def work_folder(self, name: str) -> Path:
        """For what must outlast the process but is no part of the project, such as half a download."""
        with reporting_failure(self.path):
            files_below(place := work_folder(self.path, name))
        return place

    def add_document(self, name: str, content: Upload | bytes, is_one_of_many: bool = False) -> tuple[State, str]:
        """Also returns the stored path.

        One of many is as safe, but is left for `checked` to list: writing the list for each would take quadratic time.
        """
        with self._draft(content) as draft, self._changing() as state:
            new = contents.store_document(state, name, draft)
            if new in state.documents or (is_one_of_many and contents.tells_its_name(new)):
                return state, new.path
            others = (own for own in state.documents if own.path != new.path)
            return _saved(state, _CORE, documents=(*others, new)), new.path

    def add_file(self, name: str, content: Upload | bytes) -> tuple[State, str]:
        with self._draft(content) as draft, self._changing() as state:
            return state, contents.store_file(state, name, draft)

    def remove_document(self, stored: str) -> State:
        with self._changing() as state:
            return _saved(state, _CORE, documents=contents.without_documents(state, stored))

    @contextmanager
    def _draft(self, content: Upload | bytes) -> Iterator[Path]:
        if isinstance(content, Upload):
            yield content.finished()
            return
        with self.receiving() as upload:
            upload.write(content)
            yield upload.finished()

    @contextmanager
    def _changing(self) -> Iterator[State]:
        if not (self.path / WORK).is_dir():
            self.state()  # so that nothing is written in a folder that is no project
        with locked(self.path):
            yield self.state()


def _refuse_unless_empty(path: Path) -> None:
    if any(not is_hidden(entry.name) for entry in path.iterdir()):
        raise SublangError(
            f"{printable(path)}: This folder is no project, and holds other things. "
            "Name a new or empty folder, and add your files to the project there."
        )


def _number(revision: object) -> int:
    if type(revision) is not int:
        raise OptionError("A change needs the number of the revision that it was made on.")
    return revision


def _fresh(state: State, revision: int, part: str) -> State:
    if not state.changed.get(part, 0) <= _number(revision) <= state.revision:
        raise StaleError(state)
    return state


def _saved(state: State, part: str, **changes: Any) -> State:
    if all(getattr(state, name) == value for name, value in changes.items()):
        return state
    revision = state.revision + 1
    write_state(new := replace(state, **changes, revision=revision, changed=state.changed | {part: revision}))
    return new
