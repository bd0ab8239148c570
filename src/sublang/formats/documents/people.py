"""Authors with their ids and addresses, as the shared columns hold them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

_NOT_IN_NAME = re.compile(r"[^\w,]")
_ORCID = re.compile(r"\d{4}-?\d{4}-?\d{4}-?\d{3}[\dX]", re.IGNORECASE)


class Person(NamedTuple):
    name: str
    ids: Sequence[str] = ()
    addresses: Sequence[str] = ()


def people_columns(people: Iterable[Person]) -> dict[str, str]:
    named = [person._replace(name=person.name.replace(";", ",")) for person in people if person.name]
    ids = [" ".join(filter(None, person.ids)) for person in named]
    columns = {
        "authors": "; ".join(person.name for person in named),
        "author_ids": "; ".join(ids) if any(ids) else "",
        "addresses": address_lines(named),
    }
    return {name: value for name, value in columns.items() if value}


def address_lines(people: Iterable[Person]) -> str:
    """Each address once, after the names of those who gave it."""
    names_at: dict[str, dict[str, None]] = {}
    for person in people:
        for address in filter(str.strip, person.addresses):
            names_at.setdefault(" ".join(address.split()), {})[person.name] = None
    listed = ((address, "; ".join(filter(None, names))) for address, names in names_at.items())
    return "\n".join(f"[{names}] {address}" if names else address for address, names in listed)


def orcid(written: str) -> str:
    if not (found := _ORCID.search(written)):
        return ""
    digits = found[0].replace("-", "").upper()
    return f"orcid:{digits[:4]}-{digits[4:8]}-{digits[8:12]}-{digits[12:]}"


def ids_by_name(authors: str, lists: dict[str, str]) -> str:
    """A slot for each author, from lists of `Name/id` under their prefixes. An id that fits two authors is dropped."""
    names = [_name_parts(name) for name in authors.split("; ")]
    places: dict[str, list[int]] = {}
    for place, (surname, given) in enumerate(names):
        for key in {surname + given, given + surname, f"{surname},{given[:1]}"}:
            places.setdefault(key, []).append(place)
    slots: list[dict[str, None]] = [{} for _ in names]
    for prefix, listed in lists.items():
        for item in listed.replace("\n", " ").split(";"):
            name, _, code = item.rpartition("/")
            surname, given = _name_parts(name)
            fitting = places.get(surname + given)
            if not fitting:
                alike = places.get(f"{surname},{given[:1]}", ())
                fitting = [place for place in alike if _may_be_one(given, names[place][1])]
            if surname and len(fitting) == 1 and (code := "".join(code.split())):
                slots[fitting[0]][f"{prefix}:{code}"] = None
    return "; ".join(map(" ".join, slots)) if any(slots) else ""


@lru_cache(2**14)
def _name_parts(name: str) -> tuple[str, str]:
    letters = _NOT_IN_NAME.sub("", unicodedata.normalize("NFKD", name).casefold())
    surname, _, given = letters.partition(",")
    return surname, given


def _may_be_one(given: str, other: str) -> bool:
    """Initials fit any name that they start, but Wei is not Wen."""
    return min(len(given), len(other)) <= 2 or given[:3] == other[:3]
