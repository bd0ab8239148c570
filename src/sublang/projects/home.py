"""The folder that holds a user's projects."""

import os
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import platformdirs

from sublang.errors import SublangError
from sublang.formats.atomic import replace_patiently
from sublang.formats.project_marks import DOCUMENTS, STATE_FILE, WORK, is_project
from sublang.formats.source import printable
from sublang.projects import archive
from sublang.projects.drafts import Upload, locked, put_in_place, reporting_failure, sweep, sync_folder
from sublang.projects.errors import MissingError
from sublang.projects.folder import ProjectFolder, checked_name
from sublang.projects.names import FILES, THESAURI, folded, is_link, numbered, own_place, safe_name

_UNTITLED = "Untitled project"
_ID_LETTERS = 40


def summary_of(folder: ProjectFolder) -> dict[str, Any]:
    modified = datetime.fromtimestamp((folder.path / STATE_FILE).stat().st_mtime, UTC)
    entry = {"id": folder.id, "name": folder.id, "documents": 0, "modified": modified.isoformat("T", "milliseconds")}
    try:
        state = folder.state()
    except SublangError as error:
        return entry | {"error": str(error)}
    sweep(folder.path)
    return entry | {"name": state.name, "documents": len(state.documents)}


class Projects:
    """A project's id is the name of its folder."""

    def __init__(self, root: Path | None = None) -> None:
        chosen = root or os.environ.get("SUBLANG_PROJECTS") or platformdirs.user_documents_path() / "sublang"
        self.root = Path(chosen).expanduser().resolve()

    def listing(self) -> list[dict[str, Any]]:
        """The last changed first. One that cannot be opened has an `error`."""
        sweep(self.root)
        found = []
        for name in sorted(self._names()):
            with suppress(MissingError, FileNotFoundError):
                found.append(summary_of(self.open(name)))
        return sorted(found, key=lambda entry: str(entry["modified"]), reverse=True)

    def open(self, project: str) -> ProjectFolder:
        if project not in self._names() or is_link(self.root / project) or not is_project(self.root / project):
            raise MissingError(f"There is no project {project!r}. It may have been moved, renamed or deleted.")
        return ProjectFolder(self.root / project)

    def create(self, name: str | None = None) -> ProjectFolder:
        return self._add(partial(ProjectFolder.create, name=checked_name(name or self._unused(_UNTITLED))))

    def create_example(self) -> ProjectFolder:
        from sublang.projects.example_project import write_example

        return self._add(partial(write_example, name=self._unused("Example")))

    def unpack(self, packed: Path, name: str = "The zip file") -> ProjectFolder:
        return self._add(partial(archive.unpack, packed, name=name))

    def receiving(self) -> Upload:
        with reporting_failure(self.root):
            self.root.mkdir(parents=True, exist_ok=True)
        sweep(self.root)
        return Upload(self.root)

    def delete(self, project: str) -> None:
        """Whatever else the user has put in its folder stays there."""
        path = self.open(project).path
        with self.receiving() as discarded, locked(path):
            discarded.path.mkdir()
            try:
                for name in (STATE_FILE, DOCUMENTS, FILES):
                    with suppress(FileNotFoundError):
                        replace_patiently(path / name, discarded.path / name)
            except OSError:
                # Windows moves no folder that has an open file. The project must then stay whole.
                for moved in list(discarded.path.iterdir()):
                    moved.rename(path / moved.name)
                raise
            sync_folder(path)
        shutil.rmtree(path / WORK, ignore_errors=True)
        with suppress(OSError, SublangError):
            for file in own_place(path, THESAURI).glob("thesaurus-????????.txt"):
                file.unlink()
            (path / THESAURI).rmdir()
        with suppress(OSError):
            (path / ".DS_Store").unlink(missing_ok=True)
            path.rmdir()

    def _names(self) -> list[str]:
        try:
            return [entry.name for entry in self.root.iterdir() if printable(entry.name) == entry.name]
        except FileNotFoundError:
            return []
        except OSError as error:
            raise SublangError(
                f"{printable(self.root)}: It cannot be opened ({error.strerror}). Allow sublang to use it, "
                "or name another folder for your projects in SUBLANG_PROJECTS."
            ) from error

    def _unused(self, name: str) -> str:
        taken = {entry["name"] for entry in self.listing()}
        return next(own for own in numbered(name) if own not in taken)

    def _add(self, make: Callable[[Path], ProjectFolder]) -> ProjectFolder:
        """A project appears whole or not at all."""
        with self.receiving() as draft:
            words = re.sub(r"\W+", "-", make(draft.path).state().name)[:_ID_LETTERS].strip("-")
            stem = safe_name(words or "project")
            with locked(self.root):
                taken = set(map(folded, self._names()))
                ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
                place = self.root / next(own for own in ids if folded(own) not in taken)
                put_in_place(draft.path, place)
        return ProjectFolder(place)
