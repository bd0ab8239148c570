"""Takes a record out of a tree, of XML or JSON, by paths that are given as data."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from sublang.formats.documents.people import Person, orcid, people_columns

_CATALOGUE_MARK = re.compile(r"(?: [/;=]| ?:)$")  # libraries end each part of a title with one
# Other fields take the first value that they find.
_SEPARATORS = {
    **dict.fromkeys(("text", "references", "addresses"), "\n"),
    **dict.fromkeys(("keywords", "authors", "categories", "index_keywords", "countries", "type", "language"), "; "),
}


@dataclass(frozen=True)
class People:
    """`each` leads from the record to its authors, and the others from an author."""

    each: str
    name: str
    orcid: str = ""
    addresses: str = ""


@dataclass(frozen=True)
class Tree:
    """In a path, " | " stands before a second choice, and " + " before more of the same value."""

    find: Callable[[Any, str], list[Any]]
    text: Callable[[Any], str]

    def values(self, node: Any, path: str) -> list[str]:
        for choice in _choices(path):
            if found := [text for part in choice for item in self.find(node, part) if (text := self.text(item))]:
                return found
        return []

    def record(self, node: Any, fields: Mapping[str, str], people: People | None) -> dict[str, str]:
        record = {"title": ""}
        for name, path in fields.items():
            if not (values := self.values(node, path)):
                continue
            if name == "title" and " + " in path:
                record[name] = ": ".join(_CATALOGUE_MARK.sub("", value) for value in values)
            else:
                record[name] = _SEPARATORS[name].join(values) if name in _SEPARATORS else values[0]
        return record | people_columns(self._people(node, people)) if people else record

    def _people(self, node: Any, people: People) -> list[Person]:
        authors = next(filter(None, (self.find(node, path) for (path,) in _choices(people.each))), [])
        return [
            Person(
                ", ".join(part.rstrip(",") for part in self.values(author, people.name)),
                [found for link in self.values(author, people.orcid) if (found := orcid(link))][:1],
                self.values(author, people.addresses),
            )
            for author in authors
        ]


@cache
def _choices(path: str) -> list[list[str]]:
    return [choice.split(" + ") for choice in path.split(" | ") if choice]


def follow(value: Any, path: str) -> list[Any]:
    """All that lies at a dotted path of JSON, through any lists on the way."""
    found = _spread([value])
    for key in filter(None, path.split(".")):
        found = _spread([item.get(key) for item in found if isinstance(item, dict)])
    return found


def _spread(values: list[Any]) -> list[Any]:
    while any(isinstance(value, list) for value in values):
        values = [item for value in values for item in (value if isinstance(value, list) else (value,))]
    return [value for value in values if value is not None]
