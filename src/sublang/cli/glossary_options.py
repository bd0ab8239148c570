"""Options of the commands that work with glossaries."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from typer import Option

import sublang
from sublang.errors import OptionError

Glossaries = Annotated[
    list[str],
    Option(
        "--glossary",
        metavar="[GROUP=]FILE",
        help="A table, word list, TBX or SKOS file. With --by, one for each group.",
    ),
]
General = Annotated[
    Path | None, Option(metavar="FILE", help="A general dictionary to use in place of WordNet's word list.")
]


def named_files(values: Sequence[str]) -> list[tuple[str | None, Path]]:
    """A file whose own name has an equals sign is still a file."""
    parts = [value.partition("=") if "=" in value and not Path(value).exists() else ("", "", value) for value in values]
    return [(name.strip() or None, Path(path).expanduser()) for name, _, path in parts]


def load_glossary(path: Path | None, language: str | None) -> Any:
    return path and sublang.load(path, kind="glossary", language=language or "en")


def load_glossaries(values: Sequence[str], language: str | None, *, as_mapping: bool = False) -> Any:
    """One glossary for all groups, or else each under its group's name, or its file's."""
    loaded = [(name, load_glossary(path, language)) for name, path in named_files(values)]
    if len(loaded) == 1 and loaded[0][0] is None and not as_mapping:
        return loaded[0][1]
    named = {name or glossary.name: glossary for name, glossary in loaded}
    if len(named) < len(loaded):
        raise OptionError("Two glossaries have the same name. Name each one, as in NAME=FILE.")
    return named
