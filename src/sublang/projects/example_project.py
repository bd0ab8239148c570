"""The project that a first visit offers."""

from pathlib import Path

from sublang.example import example_corpus, example_glossary_tables
from sublang.files import save
from sublang.projects.folder import ProjectFolder
from sublang.projects.names import DOCUMENTS, FILES


def write_example(path: Path, name: str) -> ProjectFolder:
    """With values for the analyses that need some, so that each runs as it stands."""
    folder, glossaries = ProjectFolder.create(path, name), []
    save(example_corpus(), path / DOCUMENTS / "example.csv")
    for topic, table in example_glossary_tables().items():
        glossaries.append({"name": topic, "path": (stored := f"{FILES}/{topic}-glossary.csv")})
        save(table, path / stored)
    folder.checked()
    return folder
