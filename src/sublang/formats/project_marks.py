"""How a project of the app is told from any other folder, archive or project.json."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

FORMAT, STATE_FILE, DOCUMENTS, WORK = "sublang project", "project.json", "documents", ".sublang-work"
MOST_BYTES = 64 * 2**20
Member = tuple[str, Callable[[], bytes]]  # its path, and a function that reads it

_MARK = re.compile(rf'"format"\s*:\s*"{FORMAT}"'.encode())


def is_state(data: bytes) -> bool:
    return bool(_MARK.search(data))


def is_project(path: Path) -> bool:
    """Also of a damaged one, but not of another program's folder that has a project.json."""
    try:
        if not (path / STATE_FILE).is_file():
            return False
        if (path / WORK).is_dir() and (path / DOCUMENTS).is_dir():
            return True
        with (path / STATE_FILE).open("rb") as file:
            return is_state(file.read(MOST_BYTES))
    except OSError:
        return False


def documents_of(path: Path) -> Path:
    """As an input, a project stands for its documents."""
    return path / DOCUMENTS if is_project(path) else path


def without_project_files(members: Sequence[Member]) -> list[Member]:
    """Of each project in an archive only the documents, as if they lay in its own folder."""
    states = ((path, read) for path, read in members if path.rpartition("/")[2] == STATE_FILE)
    kept = list(members)
    for top in [path.removesuffix(STATE_FILE) for path, read in states if is_state(read())]:
        inner = f"{top}{DOCUMENTS}/"
        kept = [
            (top + path.removeprefix(inner) if path.startswith(inner) else path, read)
            for path, read in kept
            if path.startswith(inner) or not path.startswith(top)
        ]
    return kept
