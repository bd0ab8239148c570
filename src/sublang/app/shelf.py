"""The projects that the app can reach: those in the user's folder of projects, and one named at the start."""

import hashlib
from pathlib import Path
from typing import Any

from sublang.errors import SublangError
from sublang.formats.project_marks import STATE_FILE, is_project
from sublang.formats.source import printable
from sublang.projects.folder import ProjectFolder
from sublang.projects.home import Projects, summary_of
from sublang.projects.state import State


class Shelf:
    def __init__(self, named: Path | None) -> None:
        self.projects = Projects()
        self._opened = named and self._taken_up(named.expanduser().resolve())

    def _taken_up(self, path: Path) -> ProjectFolder:
        if path.is_file() and path.name != STATE_FILE:
            return self.projects.unpack(path, printable(path))
        if is_project(place := path.parent if path.is_file() else path):
            return ProjectFolder(ProjectFolder(place).state().root)
        if path.suffix.lower() == ".zip" and not path.exists():
            raise SublangError(f"{printable(path)}: There is no such file. Check the path.")
        return ProjectFolder.create(place, printable(place.name))

    def id_of(self, root: Path) -> str:
        """A project kept elsewhere may have the name of one in the folder."""
        if root.resolve().parent == self.projects.root.resolve():
            return root.name
        return f"elsewhere-{hashlib.sha256(bytes(root.resolve())).hexdigest()[:12]}"

    def _elsewhere(self) -> dict[str, ProjectFolder]:
        own = self._opened
        return {name: own} if own and (name := self.id_of(own.path)) != own.path.name else {}

    def open(self, name: str) -> ProjectFolder:
        return self._elsewhere().get(name) or self.projects.open(name)

    def delete(self, name: str) -> None:
        if folder := self._elsewhere().get(name):
            raise SublangError(f"This project is not in the app's folder. To delete it, delete {folder.path} yourself.")
        self.projects.delete(name)

    def described(self, state: State) -> dict[str, Any]:
        return state.as_json() | {"id": self.id_of(state.root), "map_values": state.map_values()}

    def listing(self) -> dict[str, Any]:
        others = [
            summary_of(folder) | {"id": name} for name, folder in self._elsewhere().items() if is_project(folder.path)
        ]
        projects = [*others, *self.projects.listing()]
        opened = self._opened and self.id_of(self._opened.path)
        is_there = any(project["id"] == opened for project in projects)
        return {"projects": projects, "opened": opened if is_there else None, "folder": str(self.projects.root)}
