"""The project that a first visit offers."""

from pathlib import Path
from typing import Any

from sublang.example import example_corpus, example_glossary_tables
from sublang.files import save
from sublang.formats.project_marks import DOCUMENTS
from sublang.projects.folder import ProjectFolder
from sublang.projects.names import FILES


def write_example(path: Path, name: str) -> ProjectFolder:
    """With values for the analyses that need some, so that each runs as it stands."""
    folder, glossaries = ProjectFolder.create(path, name), []
    save(example_corpus(), path / DOCUMENTS / "example.csv")
    for topic, table in example_glossary_tables().items():
        glossaries.append({"name": topic, "path": (stored := f"{FILES}/{topic}-glossary.csv")})
        save(table, path / stored)
    folder.checked()
    by_topic = {"by": "topic"}
    values: dict[str, dict[str, Any]] = {
        **dict.fromkeys(("compare", "train", "evaluate", "style"), by_topic),
        **dict.fromkeys(("coverage", "senses-sheet"), by_topic | {"glossaries": glossaries}),
        "distinctiveness": {"glossaries": glossaries},
        "kwic": {"term": "sparse matrix"},
        "like": {"word": "matrix"},
    }
    for analysis, own in values.items():
        folder.save_values(analysis, own)
    return folder
