"""Exports laid out for reading, in which a field is told by its place."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from sublang.formats.documents.layouts import SCOPUS, Layout
from sublang.formats.documents.people import Person, people_columns
from sublang.formats.documents.tagged.details import set_filled
from sublang.formats.documents.tagged.dialects import layout
from sublang.formats.documents.tagged.splitting import Record

_SCOPUS_CITATION = re.compile(r"^\((\d{4})\) (.+?)(?:, (?=\d|pp?\. |art\. no|Cited |被引|\.)(.*))?$")
_SCOPUS_LABEL = re.compile(r"([^\W\d][\w ]{1,40}?) ?[:：](?!//) ?(.*)")
_SCOPUS_NAMES = {
    label: name
    for name, labels in {
        "Abstract": "abstract|摘要|抄録|краткое описание|аннотация|resumen|resumo",
        "Author Keywords": "author keywords|作者关键字|作者關鍵字|著者キーワード|ключевые слова автора",
        "Index Keywords": "index keywords|索引关键字|索引關鍵字|索引キーワード|ключевые слова указателя",
        "Affiliations": "affiliations|归属机构|機構|著者所属機関|организации",
        "References": "references|参考文献|參考文獻|пристатейные ссылки",
        "Correspondence Address": "correspondence address|通讯地址|通訊地址|連絡先|адрес для корреспонденции",
        "Document Type": "document type|文献类型|文獻類型|文献タイプ|тип документа",
        "DOI": "doi",
    }.items()
    for label in labels.split("|")
}
_NEXIS_LABEL = re.compile(r"([A-Z][A-Z-]{3,24}): (.*)")
_NEXIS_TAIL = re.compile(r"(?:LOAD-DATE|LANGUAGE|GRAPHIC|PUBLICATION-TYPE|DOCUMENT-TYPE|SUBJECT|URL|JOURNAL-CODE): ")
_PUBMED_CITATION = {
    "source": r"^(.+?)\. \d{4}",
    "year": r"[.;] ((?:19|20)\d\d)\b",
    "volume": r";(\w+)",
    "pages": r";[^:]{1,30}:([\w-]+)",
    "doi": r"doi: (\S+)",
}
_PUBMED_ASIDE = re.compile(
    r"(?:Comment (?:in|on)|Erratum (?:in|for)|Update (?:in|of)|Retraction (?:in|of)|Collaborators:"
    r"|Conflict of interest|Copyright\b|©|DOI: |PMC?ID: )"
)


@dataclass(frozen=True)
class Printout:
    format: str
    signature: str
    records: Callable[[str], Iterator[Record]]
    layout: Layout
    reach: int = 3000


def _paragraphs(text: str) -> list[str]:
    return [" ".join(part.split()) for part in re.split(r"\n\s*\n", text) if part.strip()]


def _scopus(text: str) -> Iterator[Record]:
    """The line with the year and source is the same in every language, and the title stands above it."""
    lines = [line.strip() for line in text.split("\n")]
    # Older exports have a reference a line, and one without an author starts with its year.
    anchors = [
        place
        for place, line in enumerate(lines)
        if place and lines[place - 1][-1:] not in ("", ";") and _SCOPUS_CITATION.fullmatch(line[:1000])
    ]
    starts = []
    for floor, place in pairwise([-1, *anchors]):
        start = place - 1
        while start > max(floor + 1, place - 4) and lines[start - 1]:
            start -= 1
        starts.append(start)
    for place, (start, end) in zip(anchors, pairwise([*starts, len(lines)]), strict=True):
        record = _scopus_fields(lines[place + 1 : end]) | {"Title": lines[place - 1]}
        for line in lines[start : place - 1]:
            if re.search(r"\(\d+\)$", line):
                record["Author full names"] = re.sub(r"^[^:：]*[:：] ?", "", line)
            else:
                record["Author(s) ID" if line[0].isdigit() else "Authors"] = line
        year, source, rest = _SCOPUS_CITATION.findall(lines[place][:1000])[0]
        record |= {"Year": year, "Source title": source}
        parts = {"Volume": r"^(\d+)", "Page start": r"pp?\. (\w+)", "Page end": r"pp\. \w+ ?[-–] ?(\w+)"}
        parts |= {"Art. No.": r"art\. no\. (\w+)", "Cited by": r"(?:Cited|被引\w*?) ?(\d+)"}
        yield record | {name: found[1] for name, form in parts.items() if (found := re.search(form, rest))}


def _scopus_fields(lines: list[str]) -> Record:
    fields: dict[str, list[str]] = {}
    name = "Link"
    for line in filter(None, lines):
        found = _SCOPUS_LABEL.fullmatch(line)
        # A reference may have a colon too.
        is_item = name == "References" and fields[name][-1].endswith(";")
        if found and found[1] == found[1].upper() and (found[1].lower() in _SCOPUS_NAMES or not is_item):
            name, line = _SCOPUS_NAMES.get(found[1].lower(), found[1].capitalize()), found[2]
        elif line.startswith("http") and "Link" not in fields:
            name = "Link"
        elif line == "Scopus":
            break
        fields.setdefault(name, []).append(line)
    record = {name: " ".join(values) for name, values in fields.items()}
    if not record.keys() & {"Abstract", "Document Type"}:
        # Under labels in another language, the abstract is the first field of sentences.
        for name, value in record.items():
            words = value.count(" ")
            if words > 8 and len(re.findall("[,;]", value)) < words / 5 and re.search(r"\.$|©", value):
                record["Abstract"] = record.pop(name)
                break
    if eid := re.search(r"(?:2-s2\.0-|publications/)(\d+)", record.get("Link", "")):
        record["EID"] = f"2-s2.0-{eid[1]}"
    return record


def _nexis(text: str) -> Iterator[Record]:
    """A story has its paper, date and headline, then labels, the body, and labels again."""
    for story in re.split(r"(?im)^[ \t]*\d+ of \d+ DOCUMENTS?[ \t]*$", text)[1:]:
        parts = _paragraphs(story)
        first = next((place for place, part in enumerate(parts) if _NEXIS_LABEL.match(part)), min(3, len(parts)))
        dated = next((place for place in range(1, first) if re.search(r"\b\d{4}\b", parts[place])), 0)
        record = {"source": "".join(parts[:1]), "date": parts[dated] if dated else ""}
        record["headline"] = " ".join(parts[dated + 1 : first])
        body: list[str] = []
        has_ended = False
        for part in parts[first:]:
            has_ended |= bool(body and _NEXIS_TAIL.match(part))
            # Inside the body, a word in capitals before a colon is a speaker or a place.
            found = _NEXIS_LABEL.match(part)
            if found and (has_ended or not body) and _is_nexis_field(found[1], has_ended):
                record[found[1].lower()] = found[2]
            elif not has_ended and (text_part := part.removeprefix("BODY:").strip()):
                body.append(text_part)
        if body and re.match(r"Copyright \d{4}", body[-1]):
            body.pop()
        yield record | {"body": "\n".join(body)}


def _is_nexis_field(label: str, is_after_body: bool) -> bool:
    return is_after_body or label in ("BYLINE", "SECTION", "LENGTH", "DATELINE", "HIGHLIGHT", "HEADLINE", "SOURCE")


def _pubmed(text: str) -> Iterator[Record]:
    """Citation, title, authors, addresses, abstract and ids, each a paragraph."""
    for entry in re.split(r"(?:\A\s*|\n\n\n|(?<=[\d\]])\n\n)\d+[.:] ", text)[1:]:
        parts = (part for part in _paragraphs(entry) if not part.startswith(("RETRACTED ARTICLE", "[Article in")))
        citation, title, authors, *rest = [*parts, "", "", ""]
        if not re.search(r"\. \d{4}", citation):
            # A book has its title first, and its publisher after the authors.
            rest.insert(0, authors)
            title, (authors, _, citation) = citation, title.partition(". ")
        record = {name: found[1] for name, form in _PUBMED_CITATION.items() if (found := re.search(form, citation))}
        places: dict[str, str] = {}
        abstract = []
        for part in filter(None, rest):
            if part.startswith("Author information:"):
                pieces = re.split(r" \((\d+)\)(?=\S)", part)[1:]
                places = dict(zip(pieces[::2], pieces[1::2], strict=True))
            elif pmid := re.match(r"(?:DOI: (\S+) )?(?:PMCID: \S+ )?PMID: (\d+)", part):
                set_filled(record, doi=pmid[1], PMID=pmid[2])
                break
            elif not _PUBMED_ASIDE.match(part):
                abstract.append(part)
        names = [] if authors.startswith("[No author") else re.split(r"[,;] ", authors.rstrip("."))
        record |= people_columns(
            Person(re.sub(r"\((?:\d+|#)\)", "", name), (), [places.get(n, "") for n in re.findall(r"\d+", name)])
            for name in names
        )
        yield record | {"title": title, "abstract": "\n".join(abstract)}


PRINTOUTS = (
    Printout("scopus-text", r"\A\s*Scopus\s*\n[^\n]{2,40}[:：].*\n(?:.*\n){1,8}\(\d{4}\) ", _scopus, SCOPUS, 100_000),
    Printout(
        "nexis",
        r"^[ \t]*\d+ of \d+ DOCUMENTS?[ \t]*$",
        _nexis,
        layout(title="headline", text="body", year="date|load-date", authors="byline", source="source"),
        10_000,
    ),
    Printout(
        "pubmed-text",
        r"\A\s*\d+[.:] (?=[^\n]{2,200}?\. (?:19|20)\d\d\b)(?>(?:.+\n){1,4})\n(?!\s*\d+[.:] )(?s:.*?)^PMID: \d",
        _pubmed,
        layout(id="PMID", text="abstract", **{n: n for n in ("title", "year", "doi", "authors", "source", "volume")}),
        100_000,
    ),
)
