"""Options of the commands that work with glossaries."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from sublang.cli.wildcards import matches

Glossaries = Annotated[
    list[str],
    Option(
        "--glossary",
        metavar="[GROUP=]FILE",
        help="A table, word list, TBX or SKOS file. With --by, one for each group.",
    ),
]


def named_files(values: Sequence[str]) -> list[tuple[str | None, Path]]:
    """A file whose own name has an equals sign is still a file."""
    parts = [value.partition("=") if "=" in value and not Path(value).exists() else ("", "", value) for value in values]
    return [(name.strip() or None, found) for name, _, path in parts for found in matches(Path(path).expanduser())]


def load_glossaries(values: Sequence[str], language: str | None, *, as_mapping: bool = False) -> Any:
    from sublang import project

    return project.load_glossaries(named_files(values), language, as_mapping=as_mapping)
