"""A project of the app, for Python and the command line."""

import os
import tempfile
import weakref
import zipfile
from functools import partial
from pathlib import Path
from shutil import rmtree
from typing import Any

from sublang.errors import SublangError
from sublang.formats.project_marks import is_project
from sublang.formats.source import printable
from sublang.projects.archive import unpack
from sublang.projects.folder import ProjectFolder
from sublang.projects.outcome import Outcome
from sublang.projects.paper import write_paper
from sublang.projects.running import prepare


class SavedProject:
    """Runs analyses as the app does: with the project's reading options, saved values and corrections."""

    def __init__(self, path: Path) -> None:
        if path.name == "project.json":
            path = path.parent
        if path.is_file() and (path.suffix.lower() == ".zip" or zipfile.is_zipfile(path)):
            scratch = Path(tempfile.mkdtemp(prefix="sublang-"))
            weakref.finalize(self, partial(rmtree, scratch, ignore_errors=True))
            self.folder = unpack(path, scratch / "project")
        elif is_project(path):
            self.folder = ProjectFolder(path)
        else:
            raise SublangError(f"{printable(path)}: There is no project here. Give its folder, or its packed zip file.")

    def outcome(self, analysis: str = "map", /, **values: object) -> Outcome:
        """The result, with its `methods` paragraph and `command`."""
        state = self.folder.checked()
        return prepare(state, analysis, state.analyses.get(analysis, {}) | values).outcome()

    def run(self, analysis: str = "map", /, **values: object) -> Any:
        """The result of the analysis of this name. `values` are laid over the saved ones, and are not saved."""
        return self.outcome(analysis, **values).result

    def write_paper(self, path: str | os.PathLike[str], *analyses: str) -> list[str]:
        """Everything for a paper, as a zip file. Returns a line for each analysis that failed."""
        return write_paper(self.folder.checked(), Path(path), analyses)

    def __repr__(self) -> str:
        state = self.folder.state()
        return f"<SavedProject {state.name!r}: {len(state.documents):,} files, {state.position:,} edits>"


def open_project(path: str | os.PathLike[str]) -> SavedProject:
    """A project that the app saved: its folder, or its packed zip file."""
    return SavedProject(Path(path))
