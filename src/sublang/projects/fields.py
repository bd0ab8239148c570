"""The fields of a form, made from the option values."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Literal

from sublang.options.declaring import Declared, declared
from sublang.projects.labels import FOR_ANALYSIS, WORDING

Kind = Literal["bool", "int", "float", "text", "choice", "column", "list", "mapping", "file", "files"]

_KINDS: dict[type, Kind] = {
    Path: "file",
    Mapping: "mapping",
    Collection: "list",
    bool: "bool",
    int: "int",
    float: "float",
}
# These name a folder or a server, and a project that someone sent must lead to nothing outside itself.
_LEADING_OUT = ("model_folder", "server")
_NOT_IN_FORMS = (*_LEADING_OUT, "like")  # The history of edits says which map to stay close to.
_EXTRAS: dict[str, dict[str, Any]] = {
    "by": {"groups": True},
    "no_merge": {"choices": ("plurals", "spacing", "spelling", "acronyms")},
    "where": {"pair": ("Column", "Value")},
    "cluster_names": {"pair": ("Number", "Name")},
    **{name: {"rare": True} for name in ("text_column", "title_column", "theme", "dpi")},
    **{name: {"rare": True} for name in ("language", "reference", "learn_from", "accepted", "min_words")},
}


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    help: str
    kind: Kind
    flag: str = ""  # on the command line; none for an argument
    choices: tuple[str, ...] = ()
    default: Any = None
    least: float | None = None
    most: float | None = None
    file: str = ""  # the `kind` that `load` reads it as
    required: bool = False
    rare: bool = False
    groups: bool = False  # whether it wants a column that can group documents
    named: bool = False  # whether each of its files may have a group's name
    pair: tuple[str, ...] = ()  # what the keys and the values of a mapping are called

    def as_json(self) -> dict[str, Any]:
        plain = {name: list(own) if isinstance(own, tuple) else own for name, own in asdict(self).items()}
        return {name: own for name, own in plain.items() if name != "flag"}


def fields_of(options: type, analysis: str = "") -> tuple[Field, ...]:
    return tuple(_field(option, analysis) for option in declared(options) if option.name not in _NOT_IN_FORMS)


def _field(option: Declared, analysis: str) -> Field:
    about, name = option.about, option.name
    label, *reworded = FOR_ANALYSIS.get((analysis, name)) or WORDING.get(name) or [name.replace("_", " ").capitalize()]
    kind = _KINDS.get(
        option.typed_as, "choice" if option.choices else "column" if about.metavar == "COLUMN" else "text"
    )
    field = Field(
        name,
        label,
        reworded[0] if reworded else about.help,
        "text" if name == "color_by" else kind,
        option.flag,
        option.choices,
        None if option.default == () else option.default,
        about.least,
        about.most,
        about.file,
        rare=about.is_rare,
    )
    return replace(field, **_EXTRAS.get(name, {}))


def in_words(message: str, fields: Iterable[Field]) -> str:
    """The library's messages name its `keywords`. This gives the labels of the form for them."""
    labels = {field.name: field.label for field in reversed(list(fields))}
    return re.sub(r"`(?:sublang )?(\w+)`", lambda name: f"“{labels.get(name[1], name[1].replace('_', ' '))}”", message)
