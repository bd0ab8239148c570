"""What the fields of a BibTeX entry mean: names, addresses, references and inheritance."""

import re
from collections.abc import Iterator

from sublang.formats.documents.cleaning.latex import without_latex
from sublang.formats.documents.people import ids_by_name
from sublang.formats.documents.tagged.details import corresponding_lines, one_a_line, set_filled
from sublang.formats.documents.tagged.splitting import Record

_VERBATIM = ("doi", "url", "file")
_ITEM_PER_LINE = ("cited-references", "affiliation")
# What a volume shares with its papers. Its abstract, keywords and DOI are its own.
_INHERITED = (
    *("year", "date", "month", "booktitle", "journal", "journaltitle", "series", "volume", "number", "editor"),
    *("publisher", "address", "location", "organization", "isbn", "issn", "author"),
)
_CORRESPONDING = re.compile(r"(?i) \((?:corresponding|reprint) author\), ")


def record_of(key: str, kind: str, fields: list[tuple[str, str]]) -> Record:
    record: Record = {}
    for name, written in fields:
        value = _plain(name, written)
        record[name] = f"{record[name]}; {value}" if record.get(name) else value
    record |= {"key": key, "entry_type": kind.lower()}
    if "author_keywords" in record and "keywords" in record:
        record["keywords-plus"] = record.pop("keywords")
    if ";" not in record.get("keywords", ";"):
        record["keywords"] = record["keywords"].replace(",", ";")
    if cited := re.search(r"(?i)cited by:? (\d+)", record.get("note", "")):
        record["cited"] = cited[1]
    if "pages" in record:
        record["pages"] = re.sub(r" ?[-–—]+ ?", "-", record["pages"])
    if record.keys() & {"unique-id", "cited-references", "times-cited"}:
        _web_of_science(record)
    else:
        addresses = record.pop("affiliations", "") or record.pop("affiliation", "")
        contact = record.pop("correspondence_address", "") or record.pop("correspondence_address1", "")
        set_filled(record, addresses=one_a_line(addresses.replace("\n", " ").split("; ")))
        set_filled(record, corresponding_address=corresponding_lines(contact))
        set_filled(record, **{"scopus references": record.pop("references", "")})
    return record


def _plain(name: str, value: str) -> str:
    if name in _ITEM_PER_LINE:
        return "\n".join(_unescaped(line) if name == "cited-references" else _text(line) for line in value.split("\n"))
    value = " ".join(value.split())
    if name in _VERBATIM:
        return _unescaped(value)
    if name in ("author", "editor"):
        return "; ".join(_text(person) for person in _people(value) if person != "others")
    return _text(value)


def _text(value: str) -> str:
    return without_latex(value, certain=True)


def _unescaped(value: str) -> str:
    """For fields with DOIs, in which two hyphens are no dash."""
    for command, sign in (("textunderscore", "_"), ("textless", "<"), ("textgreater", ">")):
        value = re.sub(rf"\\{command} ?", sign, value) if command in value else value
    return re.sub(r"[{}]|\\+(?=[_&%#$<>])|\$(?=[<>])|(?<=[<>])\$", "", value)


def _people(names: str) -> Iterator[str]:
    """An "and" inside braces is part of a name."""
    depth = start = 0
    for found in re.finditer(r"\\[{}]|[{}]| (?:and|AND) ", names):
        depth += (found[0] == "{") - (found[0] == "}")
        if depth <= 0 and found[0][0] == " ":
            yield names[start : found.start()]
            start = found.end()
    yield names[start:]


def _web_of_science(record: Record) -> None:
    authors = set(record.get("author", "").split("; "))
    addresses, contacts = [], []
    for line in record.pop("affiliation", "").split("\n"):
        *names, address = _CORRESPONDING.split(line)
        if names:
            contacts.append(f"[{'; '.join(names)}] {address}")
        else:
            addresses.append(_with_owners(line, authors))
    references = (line.removesuffix(".") for line in record.pop("cited-references", "").split("\n"))
    set_filled(record, addresses=one_a_line(addresses), corresponding_address=one_a_line(contacts))
    set_filled(record, references="\n".join(filter(None, references)), institutions=record.pop("affiliations", ""))
    ids = {"orcid": record.pop("orcid-numbers", ""), "rid": record.pop("researcherid-numbers", "")}
    # Some exports have an id a line, with no semicolon.
    ids = {prefix: re.sub(r"(/\S+\d[\dX]) ", r"\1; ", listed) for prefix, listed in ids.items()}
    set_filled(record, author_ids=ids_by_name(record.get("author", ""), ids))


def _with_owners(line: str, authors: set[str]) -> str:
    """Only a comma parts the last name from the address, so the entry's authors tell where the names end."""
    *names, rest = line.split("; ")
    parts = rest.split(", ")
    size = next((size for size in (3, 2, 1) if ", ".join(parts[:size]) in authors), 2 if authors & {*names} else 0)
    return f"[{'; '.join([*names, ', '.join(parts[:size])])}] {', '.join(parts[size:])}" if size and line else line


def with_inherited(records: list[Record]) -> Iterator[Record]:
    """An entry takes what it lacks from the one that its `crossref` names."""
    by_key = {record["key"].casefold(): record for record in records if record["key"]}
    for record in records:
        parent = by_key.get(record.get("crossref", "").casefold(), {})
        shared = {name: parent[name] for name in _INHERITED if name in parent}
        set_filled(shared, booktitle=parent.get("booktitle") or parent.get("title"))
        yield record | {name: value for name, value in shared.items() if not record.get(name)}
