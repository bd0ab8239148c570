"""Exports in which each line starts with a tag: RIS, Web of Science, MEDLINE, Ovid, EndNote and CNKI."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sublang.formats.documents.batch import Batch, Choices, frame_of
from sublang.formats.documents.columns import with_roles
from sublang.formats.documents.layouts import WEB_OF_SCIENCE, Layout
from sublang.formats.source import Source

Fields = dict[str, list[list[str]]]  # for each tag, the lines of each of its uses


@dataclass(frozen=True)
class Dialect:
    format: str
    signature: str  # found in the head of such a file and of no other
    line: str  # captures a tag and its value
    openers: tuple[str, ...]
    layout: Layout
    closer: str = ""
    item_per_line: tuple[str, ...] = ()


_RIS = Layout(
    "ris",
    {
        "id": "AN|ID",
        "title": "TI|T1|CT|BT",
        "text": "AB|N2",
        "year": "PY|Y1|DA",
        "doi": "DO|L3|DI|M3|UR",
        "keywords": "KW",
        "authors": "AU|A1",
        "source": "T2|JF|JO|JA|J2",
        "categories": "WC",
        "citations": "cited",
    },
)
_MEDLINE = Layout(
    "medline",
    {
        "id": "PMID",
        "title": "TI|BTI",
        "text": "AB|OAB",
        "year": "DP",
        "doi": "LID|AID",
        "keywords": "OT",
        "authors": "FAU|AU",
        "source": "JT|TA",
        "categories": "major topics",
        "index_keywords": "MH",
    },
)
_OVID = Layout(
    "ovid",
    {"id": "UI|AN", "title": "TI", "text": "AB", "year": "YR|DP", "doi": "DO", "keywords": "KW|ID"}
    | {"authors": "FA|AU", "source": "JN|SO", "index_keywords": "MH|SH"},
)
_ENDNOTE = Layout(
    "endnote",
    {"id": "accession", "title": "title", "text": "abstract", "year": "year|date", "doi": "doi"}
    | {"keywords": "keywords", "authors": "authors", "source": "journal|book"},
)
# EndNote's tags are signs as well as letters, so they get names.
_ENDNOTE_NAMES = {
    "%0": "type", "%M": "accession", "%T": "title", "%X": "abstract", "%D": "year", "%8": "date", "%R": "doi",
    "%K": "keywords", "%A": "authors", "%J": "journal", "%B": "book", "%V": "volume", "%N": "issue",
    "%P": "pages", "%I": "publisher", "%U": "url", "%G": "language", "%F": "label", "%+": "address",
}  # fmt: skip
_CNKI = Layout(
    "cnki",
    {
        "title": "Title|T1",
        "text": "Abstract|Summary|AB",
        "year": "Year|YR|PubTime|Date|FD",
        "doi": "DOI|DO",
        "keywords": "Keywords|Keyword|K1",
        "authors": "Author|A1",
        "source": "Journal|JF|Source|Tertiary Title|Secondary Title|Publisher|PB",
    },
)
_DIALECTS = (
    Dialect(
        "wos-plain",
        r"\A\s*FN .*\nVR |^PT [A-Z] *\n+(?:AU|AF|TI|CA|BE|GP|PN|AN|BA) ",
        r"([A-Z][A-Z\d])(?: (.*)|$)",
        ("PT",),
        WEB_OF_SCIENCE,
        "ER",
        ("AU", "AF", "BE", "CR", "C1", "CA", "BA", "BF", "GP"),
    ),
    Dialect(
        "ris",
        r"^\s*TY\s{1,3}[-–]\s*[A-Za-z][\w ]{0,30}\s*$",
        r"\s*([A-Z][A-Z\d]|DOI)(?:\s{2,3}[-–]|\s[-–](?!\S)|(?<=ER)-?$)(.*)",
        ("TY",),
        _RIS,
        "ER",
        ("KW",),
    ),
    Dialect("medline", r"^PMID- ?\d+\s*$", r"(?=.{4}[-–])([A-Z]{2,4})\s*[-–](.*)", ("PMID",), _MEDLINE),
    Dialect("ovid", r"^<\d+>\s*\n[A-Z]{2} +- ", r"(<|[A-Z]{2})(?:\d+>$| +-)(.*)", ("<",), _OVID),
    Dialect("endnote", r"^%0 \w.*\n+%\S |\A\s*%[AT] .*\n%\S ", r"(%\S)(?:\s(.*)|$)", ("%0",), _ENDNOTE, "", ("%K",)),
    Dialect("cnki-noteexpress", r"^\{Reference Type\}:", r"\{([\w /]+)\}:(.*)", ("Reference Type",), _CNKI),
    Dialect("refworks", r"^RT [A-Z].*\n+(?:SR|A1|T1|ID) ", r"([A-Z][A-Z\d])(?: (.*)|$)", ("RT",), _CNKI),
    Dialect("cnki", r"^SrcDatabase-来源库[:：]", r"([A-Za-z]+)-\w+[:：](.*)", ("SrcDatabase",), _CNKI),
)


def dialect_of(source: Source) -> Dialect | None:
    # Only near the top, so that a text that quotes a record stays a text.
    top = source.head[:3000]
    return next((dialect for dialect in _DIALECTS if re.search(dialect.signature, top, re.MULTILINE)), None)


def read_tagged(source: Source, dialect: Dialect, choices: Choices) -> Batch:
    notes: list[str] = []
    raw = frame_of(_record(fields, dialect) for fields in _split(source, dialect, notes))
    table, _ = with_roles(raw, dialect.layout, choices)
    return Batch(dialect.format, table, notes=tuple(notes))


def _split(source: Source, dialect: Dialect, notes: list[str]) -> Iterator[Fields]:
    """A record runs from its opening tag to its closing tag, or else to the next opening one."""
    tagged = re.compile(dialect.line).match
    titles = {key.upper() for role in ("title", "text") for key in dialect.layout.keys(role)}
    fields: Fields = {}
    value: list[str] = []
    is_open = follows_blank = False
    # EndNote's tags may come in any order, and then blank lines alone separate the records.
    is_unordered = dialect.format == "endnote" and source.head.lstrip().startswith(("%A", "%T"))
    for line in source.lines():
        line = line.lstrip("\ufeff").rstrip()
        if not (found := tagged(line)):
            # After a blank line, text at the margin is a stray line, unless the dialect never indents.
            if (
                follows_blank
                and line[:1].strip()
                and not (is_open and dialect.format in ("ris", "endnote", "refworks"))
            ):
                value = []
            value.append(line.strip())
            follows_blank = not line
            continue
        tag = found[1]
        opens = (not is_open or (follows_blank and "%T" in fields)) if is_unordered else tag in dialect.openers
        follows_blank = False
        if opens or tag == dialect.closer:
            # Stray tags between records are noise, unless they are a record that lost its first line.
            if is_open or titles & fields.keys():
                yield fields
            fields, is_open = {}, tag != dialect.closer
        value = [(found[2] or "").strip()]
        if tag not in (dialect.closer, "EF", "FN", "VR", "<"):
            fields.setdefault(tag, []).append(value)
    if is_open or titles & fields.keys():
        yield fields
        if dialect.closer:
            notes.append(f"the last record has no {dialect.closer} line, so the file may be cut short")


def _record(fields: Fields, dialect: Dialect) -> dict[str, str]:
    record = {}
    for tag, uses in fields.items():
        name = _ENDNOTE_NAMES.get(tag, tag.replace("%", "field_"))
        values = [("; " if tag in dialect.item_per_line else " ").join(filter(None, lines)) for lines in uses]
        is_prose = name in ("AB", "N2", "OAB", "abstract", "Abstract")
        record[name] = ("\n" if is_prose else "; ").join(dict.fromkeys(filter(None, values)))
    if cited := re.search(r"Cited By ?:? ?(\d+)|Times Cited[^:]*:\s*(\d+)", record.get("N1", "")):
        record["cited"] = cited[1] or cited[2]
    if "MH" in record:
        headings = record["MH"].split("; ")
        record["major topics"] = "; ".join(h.split("/")[0].lstrip("*") for h in headings if "*" in h)
    return record
