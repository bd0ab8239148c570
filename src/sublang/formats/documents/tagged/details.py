"""What each dialect packs into its fields: authors' addresses, references, counts and citations."""

import re
from collections.abc import Iterable

from sublang.formats.documents.people import Person, orcid, people_columns
from sublang.formats.documents.tagged.splitting import HEADING, Fields, Record

_OWNERS = re.compile(r"^\(([^()]*)\) ")
_CITATIONS = (
    r"(?P<journal>.+?) \((?P<year>\d{4})\)(?: (?P<volume>\w+))?[^(.]{0,40}(?:\((?P<pages>[\w-]+)\))?",
    r"(?P<journal>.+?)\. (?P<volume>\d+) ?(?:\([^()]*\))?:(?P<pages>[\w-]+), (?P<year>\d{4})",
    r"(?P<journal>.+?)\. (?:Vol\.? ?(?P<volume>\d+))?.*?\b(?P<year>(?:19|20)\d\d)\b",
)


def one_a_line(addresses: Iterable[str]) -> str:
    return "\n".join(dict.fromkeys(filter(None, (address.strip(" ;,") for address in addresses))))


def corresponding_lines(text: str) -> str:
    """From Scopus's "Name; address; email: ...", which may come several times."""
    parts = (part.strip(" ;") for part in re.split(r"\n|\bemail: ?\S+", text))
    return one_a_line(re.sub(r"^([^;]{1,60}); ", r"[\1] ", part) for part in parts)


def set_filled(record: Record, **values: str | None) -> None:
    record.update({name: value for name, value in values.items() if value})


def _owned(lines: str) -> str:
    """Embase and Ovid put the authors' names in parentheses before an address."""
    bare = re.sub(r", [^\s,;]+@[^\s,;)]+(?=[;)])", "", lines)
    return one_a_line(_OWNERS.sub(r"[\1] ", line) for line in bare.split("\n"))


def _pages(record: Record, first: str, last: str) -> None:
    set_filled(record, pages="-".join(dict.fromkeys(filter(None, (record.pop(first, ""), record.pop(last, ""))))))


def _without_stars(record: Record, *names: str) -> None:
    for name in names:
        if "*" in record.get(name, ""):
            record[name] = re.sub(r"(^|; |/)\*", r"\1", record[name])


def ris(record: Record, fields: Fields) -> None:
    if cited := re.search(r"Cited By ?:? ?(\d+)|Times Cited[^:]*:\s*(\d+)", record.get("N1", "")):
        record["cited"] = cited[1] or cited[2]
    others = []
    for lines in (lines for tag, lines in fields if tag == "N1"):
        label, _, rest = "\n".join(lines).partition(":")
        if label == "References":
            record["scopus references"] = " ".join(rest.split())
        elif label.startswith("Correspondence Address"):
            record["corresponding_address"] = corresponding_lines(rest)
        else:
            others.append(" ".join(lines))
    if "N1" in record:
        record["N1"] = "; ".join(others)
    addresses = record.pop("AD", "")
    if _OWNERS.match(record.get("M1", "")):
        set_filled(record, corresponding_address=_owned(addresses))
        addresses = record.pop("M1")
    set_filled(record, addresses=_owned(addresses))
    if record.get("AN", "").startswith("WOS:"):
        set_filled(record, institutions=record.pop("C3", ""))
    if record.get("DB") == "Scopus":
        set_filled(record, pages=record.get("C7"))
    _pages(record, "SP", "EP")
    _without_stars(record, "KW")


def medline(record: Record, fields: Fields) -> None:
    """An author's ids and addresses follow the name."""
    people: list[tuple[str, list[str], list[str]]] = []
    unowned: list[str] = []  # old records give one address, before the names
    for tag, lines in fields:
        if tag in ("FAU" if "FAU" in record else "AU", "CN"):
            people.append((" ".join(lines), [], []))
        elif tag == "AUID" and people and lines[0].startswith("ORCID"):
            people[-1][1].append(orcid("".join(lines)))
        elif tag == "AD":
            (people[-1][2] if people else unowned).append(" ".join(lines))
    record |= people_columns(Person(*person) for person in people)
    set_filled(record, addresses=one_a_line([*unowned, record.get("addresses", "")]))
    record.pop("AD", None)
    _major_topics(record, "MH")
    _without_stars(record, "MH", "OT")


def _major_topics(record: Record, name: str) -> None:
    if name in record:
        starred = (heading for heading in record[name].split("; ") if "*" in heading)
        record["major topics"] = "; ".join(dict.fromkeys(heading.split("/")[0].strip("* ") for heading in starred))


def _citation(record: Record, name: str) -> None:
    """Takes the journal, year, volume and pages out of a field that holds them all."""
    if found := next(filter(None, (re.match(form, record.get(name, "")[:500]) for form in _CITATIONS)), None):
        set_filled(record, **{f"cited {part}": value for part, value in found.groupdict().items()})


def ovid(record: Record, _: Fields) -> None:
    for name in ("MH", "MeSH Subject Headings", "Subject Headings", "SH"):
        _major_topics(record, name)
        _without_stars(record, name)
        if name in record:
            record[name] = re.sub(r"/(?=;|$)", "", record[name])
    _without_stars(record, "KW", "Keyword Heading")
    _citation(record, "SO" if "SO" in record else "Source")
    # Ovid's MEDLINE writes "Surname, Given. Address".
    lines = record.pop("IN", "") or record.pop("Institution", "")
    set_filled(record, addresses=_owned(re.sub(r"(?m)^([^\s,.(][^,.\n]{0,40}, [^,.\n]{1,40})\. ", r"[\1] ", lines)))


def embase(record: Record, _: Fields) -> None:
    _citation(record, "SOURCE")
    terms = [record.pop(name) for name in list(record) if name.startswith("EMTREE")]
    set_filled(record, index_keywords="; ".join(terms), addresses=_owned(record.pop("AUTHOR ADDRESSES", "")))
    set_filled(record, corresponding_address=_owned(record.pop("CORRESPONDENCE ADDRESS", "")))


def proquest(record: Record, _: Fields) -> None:
    heading = record.pop(HEADING, "")
    set_filled(record, Title=record.get("Title", heading))
    if record.get("Abstract", "").rstrip(".") in ("", "None available") and "Full text" in record:
        record["Abstract"] = record.pop("Full text")
    # The place of publication follows the name.
    set_filled(record, source=record.pop("Publication title", "").split(";")[0].strip())


def reference_manager(record: Record, _: Fields) -> None:
    for name in ("address", "Author Address", "AD", "Organ"):
        # CNKI puts semicolons between addresses.
        set_filled(record, addresses=one_a_line(re.split(r"[;\n]", record.pop(name, ""))))
    _pages(record, "SP", "OP")
