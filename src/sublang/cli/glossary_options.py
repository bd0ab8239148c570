"""Options of the commands that work with glossaries."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from typer import Option

import sublang
from sublang.cli.wildcards import matches
from sublang.errors import OptionError
from sublang.options.glossaries import GlossaryOptions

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


def load_glossary(path: Path, language: str | None) -> Any:
    return sublang.load(path, kind="glossary", language=language)


def with_general(options: GlossaryOptions) -> dict[str, Any]:
    """The options as keywords, with the general dictionary loaded in their language."""
    path = options.general
    return options.given() | ({"general": load_glossary(path, options.language)} if isinstance(path, Path) else {})


def load_glossaries(values: Sequence[str], language: str | None, *, as_mapping: bool = False) -> Any:
    """One glossary for all groups, or else each under its group's name, or its file's."""
    loaded = [(name, load_glossary(path, language)) for name, path in named_files(values)]
    if len(loaded) == 1 and loaded[0][0] is None and not as_mapping:
        return loaded[0][1]
    named = {name or glossary.name: glossary for name, glossary in loaded}
    if len(named) < len(loaded):
        raise OptionError("Two glossaries have the same name. Name each one, as in NAME=FILE.")
    return named
