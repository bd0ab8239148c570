"""Reads and writes project.json, which may come from anyone."""

import json
import re
from pathlib import Path
from typing import Any

from sublang.errors import LimitError, OptionError, SublangError
from sublang.formats.atomic import patiently
from sublang.formats.project_marks import DOCUMENTS, FORMAT, MOST_BYTES, STATE_FILE
from sublang.formats.source import printable
from sublang.projects.drafts import replace_whole
from sublang.projects.errors import MissingError
from sublang.projects.history import checked_edit, fold, one_line
from sublang.projects.names import is_stored, own_place
from sublang.projects.state import VERSION, Document, State
from sublang.projects.stored_values import checked_values, read_options

_DEEPEST = 50
_BEYOND_JSON = re.compile(rb"\\u[dD]|\xed[\xa0-\xbf]|e\+?\d{3}\b")  # may be half a character, or an infinite number


def read_state(root: Path) -> State:
    try:
        file = own_place(root, STATE_FILE)
        if not file.is_file():
            raise MissingError(f"{printable(root)}: There is no project here. It may have been moved or deleted.")
        if file.stat().st_size > MOST_BYTES:
            raise LimitError(f"{printable(file)}: It is larger than {MOST_BYTES >> 20} MB, which no project is.")
        data = patiently(file.read_bytes)
    except OSError as error:
        raise SublangError(f"{printable(root)}: It cannot be opened ({error.strerror}).") from error
    try:
        stored = _of_kind(json.loads(data, parse_constant=_refuse_constant), dict, "its content")
        if stored.get("format") != FORMAT:
            raise SublangError(f"{printable(file)}: This is not a sublang project.")
        if _of_kind(stored.get("version"), int, "version") > VERSION:
            raise SublangError(f"{printable(file)}: It was saved by a newer sublang. Upgrade sublang to open it.")
        state = _state(root, stored)
        if _BEYOND_JSON.search(data):
            state_bytes(state)
        return state
    except (ValueError, RecursionError) as error:
        raise SublangError(
            f"{printable(file)}: It is damaged ({str(error).rstrip('.')}), and was left as it is. "
            f"Restore it from a copy, or add the files in {DOCUMENTS}/ to a new project."
        ) from error


def write_state(state: State) -> None:
    replace_whole(state.root, state.root / STATE_FILE, state_bytes(state))


def state_bytes(state: State) -> bytes:
    try:
        _refuse_deep([state.kept, state.analyses, state.edits])
        # A line for each part: indenting would take ten times as long.
        lines = (f'"{part}": {_text(value)}' for part, value in state.as_json().items())
        data = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
    except (ValueError, TypeError, RecursionError) as error:
        raise OptionError(f"That cannot be saved in a project ({error}).") from error
    if len(data) > MOST_BYTES:
        raise LimitError(f"A project keeps at most {MOST_BYTES >> 20} MB beside its files. Save that as a file.")
    return data


def _refuse_deep(level: list[Any]) -> None:
    """How deep JSON can be read depends on the caller, so a value could be saved and never open again."""
    for _ in range(_DEEPEST):
        inner = (own.values() if isinstance(own, dict) else own for own in level)
        level = [own for some in inner for own in some if isinstance(own, dict | list | tuple)]
    if level:
        raise ValueError("it is nested too deeply")


def _text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False)


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is no number")


def _of_kind(value: Any, kind: type, name: str) -> Any:
    if type(value) is not kind or (isinstance(value, int) and value < 0):
        raise ValueError(f"{name} is missing or of the wrong kind")
    return value


def _state(root: Path, stored: dict[str, Any]) -> State:
    def part(name: str, kind: type) -> Any:
        return _of_kind(stored.get(name), kind, name)

    state = State(
        root,
        one_line(part("name", str)),
        part("revision", int),
        tuple(map(_document, part("documents", list))),
        part("reading", dict),
        {name: checked_values(values) for name, values in part("analyses", dict).items()},
        tuple(map(checked_edit, part("edits", list))),
        part("position", int),
        part("kept", dict),
        part("changed", dict),
    )
    for own in state.kept.values():
        _of_kind(_of_kind(own, dict, "a kept key").get("revision"), int, "a kept key's revision")
    if any(_of_kind(own, int, "changed") > state.revision for own in state.changed.values()):
        raise ValueError("a part is newer than the whole")
    if state.position > len(state.edits):
        raise ValueError("position is past the last edit")
    read_options(state.reading)
    fold(state.edits)
    return state


def _document(stored: Any) -> Document:
    path = _of_kind(_of_kind(stored, dict, "a document").get("path"), str, "a document's path")
    if not (path.startswith(f"{DOCUMENTS}/") and is_stored(path)):
        raise ValueError(f"{path!r} is not a file of the project")
    return Document(path, _of_kind(stored.get("name"), str, "a name"), _of_kind(stored.get("size"), int, "a size"))
