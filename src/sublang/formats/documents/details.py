"""Brings each database's way of writing ids, addresses, references and pages to that of the shared columns."""

import re
from collections.abc import Callable, Iterator

import polars as pl

from sublang.formats.documents.layouts import PART_ROLES
from sublang.formats.documents.people import Person, address_lines, ids_by_name

_EMAIL = r"(?i)(?:(?:electronic address|e-?mails?(?: address)?): *)?[<(]?[\w.+'-]+@[\w-]+(?:\.[\w-]+)+[>)]?\.?"
_INITIALS = r"(?:\p{Lu}\p{Ll}?\.[ -]*)+"


def with_details(roles: pl.DataFrame, database: str) -> pl.DataFrame:
    """`roles` has a column of strings for each role that the file fills. The parts are used up."""
    # The semicolon of an escaped ampersand would part two addresses.
    places = pl.selectors.by_name("addresses", "corresponding_address", *PART_ROLES, require_all=False)
    roles = roles.with_columns(places.as_expr().str.replace_all("& ?amp;", "&"))
    if database in _DATABASES:
        roles = roles.with_columns(**dict(_DATABASES[database](roles)))
    if {"pages", "article_number"} & set(roles.columns):
        first, last, number = (_column(roles, role) for role in ("pages", "last_page", "article_number"))
        span = pl.when((first != last) & ~first.str.contains("-")).then(first + "-" + last).otherwise(first)
        roles = roles.with_columns(pages=pl.coalesce(span.str.replace(r"\s*[-–]+\s*", "-"), number))
    for role in {"addresses", "corresponding_address"} & set(roles.columns):
        if roles[role].str.contains("@", literal=True).any():
            bare = pl.col(role).str.replace_all(_EMAIL, "").str.replace_all(r"(?m)[ ;,]+$", "")
            roles = roles.with_columns(bare.str.replace_all(r"(?m)^(?:\[[^\]\n]*\])?(?:\n|\z)", "").str.strip_chars())
    for role in {"institutions", "countries"} & set(roles.columns):
        roles = roles.with_columns(pl.col(role).str.split("; ").list.unique(maintain_order=True).list.join("; "))
    return roles.drop(PART_ROLES, strict=False)


Details = Iterator[tuple[str, pl.Expr | pl.Series]]


def _column(roles: pl.DataFrame, role: str) -> pl.Expr:
    return pl.col(role) if role in roles else pl.lit(None, pl.String)


def _by_row(roles: pl.DataFrame, compute: Callable[..., str], *names: str) -> pl.Series:
    cells = roles.with_columns(_column(roles, name).fill_null("").alias(name) for name in names).select(names)
    return pl.Series([compute(*row) or None for row in cells.iter_rows()], dtype=pl.String)


def _lines(items: pl.Expr) -> pl.Expr:
    return items.list.join("\n").str.replace_all(r"\s*\n\s*", "\n").str.strip_chars()


def _web_of_science(roles: pl.DataFrame) -> Details:
    def is_joined(role: str) -> bool:
        return role in roles and not roles[role].str.contains("\n", literal=True).any()

    if is_joined("references"):
        yield "references", pl.col("references").str.replace_all("; ", "\n", literal=True)
    if is_joined("addresses"):
        yield "addresses", _lines(pl.col("addresses").str.extract_all(r"(?:\[[^\[\]]*\]|[^;]|;\S)+"))
    if "corresponding_address" in roles:
        whose = r"(?im)^([^\n]+?) ?\((?:corresponding|reprint) author\),? *"
        lines = pl.col("corresponding_address").str.replace_all(r"(author\)[^\n]*?\.); +", "${1}\n")
        yield "corresponding_address", lines.str.replace_all(whose, "[${1}] ")
    if "orcids" in roles or "researcher_ids" in roles:
        yield "author_ids", _by_row(roles, _named_ids, "full_names", "authors", "orcids", "researcher_ids")


def _named_ids(full_names: str, authors: str, orcids: str, researcher_ids: str) -> str:
    if not (orcids or researcher_ids):
        return ""
    return ids_by_name(full_names or authors, {"orcid": orcids, "rid": researcher_ids})


def _scopus(roles: pl.DataFrame) -> Details:
    if "full_names" in roles:
        yield "full_names", pl.col("full_names").str.replace_all(r" *\(\d+\)", "")
    if "database_ids" in roles or "full_names" in roles:
        in_names = _column(roles, "full_names").str.replace_all(r"[^;]*\((\d+)\)|[^;]+", "${1}")
        ids = pl.coalesce(_column(roles, "database_ids").str.strip_chars_end("; "), in_names)
        ids = ids.str.replace_all(r"[^\d;]", "").str.replace_all(r"\d+", "scopus:${0}")
        fits = ids.str.count_matches(";") == _column(roles, "authors").str.count_matches(";")
        yield "author_ids", pl.when(fits & ids.str.contains(":")).then(ids.str.replace_all(";", "; "))
    if "addresses" in roles or "author_addresses" in roles:
        yield "addresses", _by_row(roles, _scopus_addresses, "authors", "addresses", "author_addresses")
    if "corresponding_address" in roles:
        lines = pl.col("corresponding_address").str.replace_all(r"(?:; *)?(?:\w+: *)?[^\s;]+@[^\s;]+;? *", "\n")
        lines = lines.str.replace_all(r"(?m)^([^;\n]*\p{Lu}\.[^;\n]*)(?:; *|$)", "[${1}] ")
        yield "corresponding_address", lines.str.replace_all(r"(?m)^\[[^\]\n]*\] $", "").str.strip_chars()
    if "references" in roles:
        yield "references", scopus_references(roles["references"])


def _scopus_addresses(authors: str, addresses: str, author_addresses: str) -> str:
    """Only a comma parts one author's addresses, so they are looked up in the list of all."""
    known = list(filter(None, addresses.split("; ")))
    names, entries = authors.split("; "), author_addresses.split("; ")
    longest_first = sorted(known, key=len, reverse=True)
    people = [Person("", addresses=known)]
    for name, entry in zip(names, entries, strict=True) if len(names) == len(entries) else ():
        own = [] if known else [entry.partition("., ")[2]]
        for address in longest_first:
            if address in entry:
                own.append(address)
                entry = entry.replace(address, "")
        people.append(Person(name, addresses=own))
    return address_lines(people)


def scopus_references(cells: pl.Series) -> pl.Series:
    """One reference a line. The semicolon between them also stands in titles, and in new exports between authors."""
    piece = pl.col("piece")
    pieces = cells.str.replace_all(r"\s*\n\s*", " ").str.split("; ").to_frame("piece").with_row_index()
    pieces = pieces.explode("piece").with_columns(
        is_name=piece.str.contains(rf"^[^,()\d]{{1,50}} {_INITIALS}(?:,? (?:Jr|Sr|II|III|IV)\.?)?$"),
        is_word=piece.str.contains(r"^[^,()\d\s]+(?: [^,()\d\s]+){0,2}$"),
        has_author=piece.str.contains(rf"^[^,()\d]{{1,50}},? (?:{_INITIALS}(?:,|$)|\p{{Lu}}{{1,3}},)"),
        has_year=piece.str.contains(r"\(\d{4}\)"),
        is_closed=piece.str.contains(r"\(\d{4}\)$"),
        is_lower=piece.str.contains(r"^\p{Ll}"),
    )
    is_name, is_word, has_author, has_year, is_closed, is_lower = map(pl.col, pieces.columns[2:])
    parts_authors = (is_name.mean() > 0.05) & (is_name | (is_word & has_author.shift(-1)))
    next_is_new = (
        has_author.shift(-1) | (has_year & has_year.shift(-1)) | (~has_author & ~has_year & ~is_lower.shift(-1))
    )
    mark = pl.when(is_closed | (~parts_authors & next_is_new)).then(pl.lit("\n")).otherwise(pl.lit("; "))
    joined = pieces.with_columns(piece + mark).group_by("index", maintain_order=True).agg(piece.str.join(""))
    return joined["piece"].str.strip_chars("; \n").replace("", None)


def _dimensions(roles: pl.DataFrame) -> Details:
    def addresses(cell: str) -> str:
        return address_lines(_bracketed(cell))

    def institutions(unified: str, cell: str) -> str:
        return unified or "; ".join(name for person in _bracketed(cell) for name in person.addresses if name)

    for role in ("addresses", "corresponding_address"):
        if role in roles:
            yield role, _by_row(roles, addresses, role)
    if "author_addresses" in roles:
        yield "institutions", _by_row(roles, institutions, "institutions", "author_addresses")
    if "references" in roles:
        yield "references", pl.col("references").str.replace_all(r";\s*(\[|pub\.\d)", "\n${1}")


def _bracketed(cell: str) -> Iterator[Person]:
    """From `Name (place; place); Name`, where a name or a place may have brackets of its own."""
    start = opened = depth = 0
    for mark in re.finditer(r"[();]", cell + ";"):
        if mark[0] == "(":
            opened, depth = opened if depth else mark.start(), depth + 1
        elif mark[0] == ")":
            depth = max(depth - 1, 0)
        elif not depth or mark.start() == len(cell):
            if opened > start:
                places = cell[opened + 1 : mark.start()].removesuffix(")").split(";")
                yield Person(cell[start:opened].strip(), addresses=[place.strip() for place in places])
            start = mark.end()


def _ids_as_references(roles: pl.DataFrame) -> Details:
    if "references" in roles:
        yield "references", pl.col("references").str.replace_all(r"\s*[;|]\s*", "\n").str.strip_chars()


def _ieee(roles: pl.DataFrame) -> Details:
    if "addresses" in roles:
        yield "addresses", _by_row(roles, _one_address_each, "authors", "addresses")


def _one_address_each(authors: str, addresses: str) -> str:
    names, places = authors.split("; "), addresses.split(";")
    names = names if len(names) == len(places) else [""] * len(places)
    pairs = zip(names, places, strict=True)
    return address_lines(Person(name, addresses=[place]) for name, place in pairs if place.strip() != "NA")


def _openalex(roles: pl.DataFrame) -> Details:
    yield from _ids_as_references(roles)
    if "database_ids" in roles or "orcids" in roles:
        yield "author_ids", _by_row(roles, _ids_by_place, "authors", "database_ids", "orcids")
    if "author_addresses" in roles:
        yield "addresses", _lines(pl.col("author_addresses").str.split("|").list.unique(maintain_order=True))


def _ids_by_place(authors: str, ids: str, orcids: str) -> str:
    """A list that leaves out the authors who have no id cannot be aligned."""
    slots: list[list[str]] = [[] for _ in authors.split("; ")]
    for prefix, listed in (("openalex", ids.split("|")), ("orcid", orcids.split("|"))):
        for slot, link in zip(slots, listed, strict=True) if len(listed) == len(slots) else ():
            if (code := link.rpartition("/")[2].strip())[1:2].isdigit():
                slot.append(f"{prefix}:{code}")
    return "; ".join(map(" ".join, slots)) if any(slots) else ""


_DATABASES: dict[str, Callable[[pl.DataFrame], Details]] = {
    "wos": _web_of_science,
    "scopus": _scopus,
    "dimensions": _dimensions,
    "lens": _ids_as_references,
    "ieee": _ieee,
    "openalex": _openalex,
}
