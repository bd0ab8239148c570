"""The addresses of documents, each with its institution and country."""

import re
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import polars as pl

from sublang.bibliometrics.folding import folded, words_of
from sublang.bibliometrics.mentions import listed
from sublang.bibliometrics.organisations import institution_in, is_unit
from sublang.bibliometrics.places import countries_by_region, countries_by_spelling, countries_by_state
from sublang.corpus import Corpus

_PART_BREAK = re.compile(r"[,;()]| - | and\.?$|(?<=[a-z]{3})\. ")
_STATE_CODE = re.compile(r"(?:^|[a-z] |^[A-Z ]+ (?=\w\w \d{5}))([A-Z][A-Za-z]{1,3})(?: (\d{4,5})(?:-\d{4})?)?$")
_IN_THE_STATE_OF_GEORGIA = re.compile(
    r"(?i)\b(3[01]\d{3}|atlanta|athens|augusta|savannah|macon|decatur|kennesaw|statesboro|emory|marietta)\b"
)
_NAMED_AFTER = re.compile(r"Univ(?:ersity|\.)? of (?:\w+ in )?((?:[A-Z]\w+ ?)+)")
# Characters of institutions' names that neither Japanese nor traditional Chinese has.
_SIMPLIFIED_CHINESE = re.compile("[图书馆华师东汉经济业术铁资讯团县广电农药]|信息")
_LONGEST_COUNTRY = 6


class _Reading(NamedTuple):
    address: str
    institution: str | None
    written: str | None
    country: str | None


def addresses_of(corpus: Corpus, *columns: str) -> pl.DataFrame:
    """`document`, `column`, `owners`, `institution`, `country`, and that as it is `written`, in the file's order."""
    lines = pl.concat(listed(corpus, column, "\n").with_columns(column=pl.lit(column)) for column in columns)
    lines = lines.select(
        "document",
        "column",
        owners=pl.col("form").str.extract(r"^\[(.*?)\]"),
        address=pl.col("form").str.replace(r"^\[.*?\] *", ""),
    )
    rows = [one for address in lines["address"].unique().sort() for one in _read(address)]
    known = _countries_by_part(rows) if any(row.country is None for row in rows) else {}
    rows = [
        row if row.country else _Reading(row.address, row.institution, *_inferred(row.address, known)) for row in rows
    ]
    readings = pl.DataFrame(rows, dict.fromkeys(_Reading._fields, pl.String), orient="row")
    return lines.join(readings, on="address", maintain_order="left_right")


def stated_country(address: str) -> tuple[str | None, str | None]:
    """The last country or state that an address names: as it is written, and the country's name."""
    for place, part in enumerate(reversed(_parts(address))):
        if found := _country_in(part, place == 0):
            is_state = found[1] == "Georgia" and _IN_THE_STATE_OF_GEORGIA.search(address)
            return (found[0], "United States") if is_state else found
    return None, None


@lru_cache(maxsize=1 << 16)
def _read(address: str) -> list[_Reading]:
    """A line may hold several addresses, with semicolons after their countries."""
    *pieces, last = address.split(";")
    whole, start = [], ""
    for piece in pieces:
        start += piece + ";"
        if "," in piece and _country_in(piece.rpartition(",")[2].strip(" ."), True):
            whole.append(start)
            start = ""
    if not whole or stated_country(start + last)[1]:
        whole.append(start + last)
    return [_Reading(address, institution_in(one), *stated_country(one)) for one in whole]


def _parts(address: str) -> list[str]:
    return [part for piece in _PART_BREAK.split(address) if (part := piece.strip(" ."))]


@lru_cache(maxsize=1 << 16)
def _country_in(part: str, is_last: bool) -> tuple[str, str] | None:
    """Only the last part may have other words before the country, as in `Guangzhou China`."""
    written = [word for word in part.split() if not re.search(r"\d", word)]
    for start in range(max(len(written) - _LONGEST_COUNTRY, 0), len(written)) if is_last else [0]:
        form = " ".join(written[start:])
        if country := countries_by_spelling().get(folded(form)) or countries_by_state().get(folded(form)):
            return form, country
    code = _STATE_CODE.search(part)
    if code and (country := countries_by_state().get(code[1])) and (is_last or code[2] or code[1] == part):
        return code[1], "Australia" if code[1] in ("WA", "NT") and len(code[2] or "") == 4 else country
    return None


def _place_names(address: str) -> list[str]:
    """From the end, without postcodes or departments."""
    parts = (words_of(part) for part in reversed(_parts(address)) if not is_unit(part))
    return [name for words in parts if len(name := " ".join(filter(str.isalpha, words))) > 3]


def _countries_by_part(rows: list[_Reading]) -> dict[str, str]:
    """The towns and universities that the other addresses put in one country only."""
    found = defaultdict(set)
    for address, institution, _, country in rows:
        if country:
            towns = [name for name in _place_names(",".join(address.rsplit(",", 3)[1:])) if name.count(" ") < 2]
            is_university = institution and "univ" in institution.lower()
            for name in [*towns, folded(institution or "")] if is_university else towns:
                found[name].add(country)
    return {name: min(countries) for name, countries in found.items() if len(countries) == 1}


def _inferred(address: str, known: dict[str, str]) -> tuple[str | None, str | None]:
    for place, name in enumerate(_place_names(address)):
        if country := known.get(name) or (place == 0 and "," in address and countries_by_region().get(name)):
            return name.title(), country
    if named_after := _NAMED_AFTER.search(address):
        name = folded(named_after[1])
        if country := stated_country(named_after[1])[1] or known.get(name) or countries_by_region().get(name):
            return named_after[1], country
    if _SIMPLIFIED_CHINESE.search(address):
        return "中国", "China"
    return None, None
