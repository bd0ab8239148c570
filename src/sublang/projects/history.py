"""The edits of a map, and what they come to."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from sublang.errors import OptionError
from sublang.projects.corrections import Corrections
from sublang.projects.names import is_stored
from sublang.projects.stored_values import checked_values
from sublang.terms.thesaurus import Thesaurus

Edit = Mapping[str, Any]

MOST_LETTERS = 500
_PARTS = {
    "drop": ("term",),
    "merge": ("term", "into"),
    "rename": ("term", "to"),
    "name_cluster": ("name", "terms"),
    "options": ("values",),
}


@dataclass(frozen=True)
class Curation:
    corrections: Thesaurus
    values: dict[str, Any]  # of the map. None puts an option back to its default.
    anchor: str | None  # the stored file of the map that the next one stays close to


def checked_edit(edit: object) -> dict[str, Any]:
    if not isinstance(edit, Mapping) or not isinstance(kind := edit.get("kind"), str) or kind not in _PARTS:
        raise OptionError(f"An edit has a kind, which is one of: {', '.join(_PARTS)}.")
    if set(edit) - {"kind", "anchor"} != set(_PARTS[kind]):
        raise OptionError(f"An edit of the kind '{kind}' has these parts: {', '.join(_PARTS[kind])}.")
    if kind == "options":
        parts: dict[str, Any] = {"values": checked_values(edit["values"])}
    elif kind == "name_cluster":
        if not isinstance(edit["terms"], list | tuple) or not edit["terms"]:
            raise OptionError("A cluster is named with the list of its terms.")
        parts = {"name": one_line(edit["name"]), "terms": [_term(term) for term in edit["terms"]]}
    else:
        parts = {part: _term(edit[part]) for part in _PARTS[kind]}
    if (anchor := edit.get("anchor")) is not None and not (isinstance(anchor, str) and is_stored(anchor)):
        raise OptionError("An edit's anchor must be a file of the project.")
    return {"kind": kind, **parts} | ({"anchor": anchor} if anchor else {})


def one_line(text: object) -> str:
    if not isinstance(text, str) or len(text) > MOST_LETTERS:
        raise OptionError(f"A name or a term is a text of at most {MOST_LETTERS} characters.")
    return " ".join(re.sub("[\0-\x1f\x7f\ud800-\udfff]", " ", text).split())


def _term(text: object) -> str:
    if not (term := one_line(text)):
        raise OptionError("A term needs a name. To take it off the map, drop it.")
    return term


def fold(edits: Iterable[Edit]) -> Curation:
    """Raises at an edit that makes no sense after those before it."""
    terms, anchor = Corrections(), None
    values: dict[str, Any] = {}
    for edit in edits:
        anchor = edit.get("anchor", anchor)
        match edit["kind"]:
            case "drop":
                terms.drop(edit["term"])
            case "merge":
                terms.merge(edit["term"], edit["into"])
            case "rename":
                terms.rename(edit["term"], edit["to"])
            case "name_cluster":
                terms.name_cluster(edit["name"], edit["terms"])
            case _:
                values |= edit["values"]
    return Curation(terms.thesaurus(), values, anchor)
