"""A project at one moment."""

import os
import re
import zipfile
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from sublang.errors import SublangError
from sublang.formats.project_marks import DOCUMENTS, FORMAT
from sublang.formats.source import printable
from sublang.options.reading import ReadOptions
from sublang.projects.history import Curation, Edit, fold
from sublang.projects.names import FILES, files_below, own_file
from sublang.projects.stored_values import read_options

VERSION = 1


class Document(NamedTuple):
    path: str  # in the project
    name: str  # as the user gave it
    size: int


@dataclass(frozen=True)
class State:
    root: Path
    name: str
    revision: int = 0
    documents: tuple[Document, ...] = ()
    reading: dict[str, Any] = field(default_factory=dict)
    analyses: dict[str, dict[str, Any]] = field(default_factory=dict)
    edits: tuple[Edit, ...] = ()
    position: int = 0  # the edits from here on can be redone
    kept: dict[str, dict[str, Any]] = field(default_factory=dict)
    changed: dict[str, int] = field(default_factory=dict)  # the revision at which each part last changed

    def as_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "name": self.name,
            "revision": self.revision,
            "documents": [{"path": path, "name": name, "size": size} for path, name, size in self.documents],
            "reading": self.reading,
            "analyses": self.analyses,
            "edits": list(self.edits),
            "position": self.position,
            "kept": self.kept,
            "changed": self.changed,
        }

    def read_options(self) -> ReadOptions:
        return read_options(self.reading)

    def curation(self) -> Curation:
        return fold(self.edits[: self.position])

    def map_values(self) -> dict[str, Any]:
        """Those in force: the saved ones, as the edits changed them."""
        values = self.analyses.get("map", {}) | self.curation().values
        return {name: value for name, value in values.items() if value is not None}

    def file(self, stored: object) -> Path:
        return own_file(self.root, stored)

    def inputs(self) -> tuple[Path, ...]:
        """What one would give the command line for the files that were dropped.

        That is their folder, in which a broken file stops nothing. But archives are given one by one, since each
        is then a group, and a folder of folders is no label itself.
        """
        if not self.documents:
            raise SublangError("This project has no documents yet. Add some files to it.")
        folder, paths = self.file(DOCUMENTS), [document.path.split("/")[1:] for document in self.documents]
        tops = [folder / name for name in sorted({parts[0] for parts in paths})]
        if len(tops) == 1 and any(len(parts) != 2 for parts in paths):
            return (tops[0],)
        return (
            tuple(tops) if all(top.suffix.lower() == ".zip" and zipfile.is_zipfile(top) for top in tops) else (folder,)
        )

    def documents_key(self) -> tuple[tuple[str, int, int], ...]:
        found = files_below(self.file(DOCUMENTS)) if self.documents else {}
        return tuple(sorted((path, facts.st_size, facts.st_mtime_ns) for path, facts in found.items()))

    def shown(self, text: str) -> str:
        """With the user's own names in place of the paths of the project's files."""
        before, *rest = self._folders.split(text)
        for part in rest:
            part = part.replace(os.sep, "/")
            stored = next((own for own in self._renamed if part.startswith(own)), "")
            before += self._renamed.get(stored, "") + part.removeprefix(stored)
        return before

    @cached_property
    def _folders(self) -> re.Pattern[str]:
        return re.compile(rf"{re.escape(printable(self.root))}[/\\](?:{DOCUMENTS}|{FILES})[/\\]")

    @cached_property
    def _renamed(self) -> dict[str, str]:
        """Namesakes keep the numbers that tell them apart."""
        names = Counter(document.name for document in self.documents)
        pairs = ((path.partition("/")[2], name) for path, name, _ in self.documents if names[name] == 1)
        return {stored: name for stored, name in sorted(pairs, reverse=True) if stored != name}
