"""TBX termbases. TBX-Basic of ISO 30042:2019 is written; the older martif form is read too."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np
import polars as pl

from sublang.formats.xml_text import LANG, closed_elements, serialised, text_of
from sublang.glossaries.coverage import Coverage
from sublang.glossaries.glossary import Entry
from sublang.options.looks import Looks
from sublang.terms.result import Terms
from sublang.terms.termbase.entries import termbase_entries

# TBX-Basic has no relations between concepts, so a cross-reference says that it is one.
_BROADER = "Broader concept: "
_BROADER_KINDS = ("broaderConceptGeneric", "superordinateConceptGeneric")


def entries_to_save(terms: Terms, looks: Looks) -> pl.DataFrame:
    return _quoting(termbase_entries(terms, np.arange(min(len(terms), looks.top or len(terms)))), looks)


def _quoting(entries: pl.DataFrame, looks: Looks) -> pl.DataFrame:
    return entries if looks.quotes else entries.with_columns(example=None, definition=None)


def write_terms(terms: Terms, path: Path, looks: Looks) -> None:
    write_tbx(entries_to_save(terms, looks), terms.language, path)


def write_gaps(coverage: Coverage, path: Path, looks: Looks) -> None:
    write_tbx(_quoting(coverage.gaps.unique("term", keep="first", maintain_order=True), looks), coverage.language, path)


def write_tbx(entries: pl.DataFrame, language: str, path: Path) -> None:
    """`entries` has the columns of `termbase_entries`, of which `definition`, `broader` and sources are optional."""
    root = Element("tbx", {"type": "TBX-Basic", "style": "dca", LANG: language, "xmlns": "urn:iso:std:iso:30042:ed-2"})
    description = SubElement(SubElement(SubElement(root, "tbxHeader"), "fileDesc"), "sourceDesc")
    SubElement(description, "p", {LANG: "en"}).text = "Terms extracted by sublang"
    body = SubElement(SubElement(root, "text"), "body")
    ids = {term: f"c{number}" for number, term in enumerate(entries["term"], 1)}
    for number, entry in enumerate(entries.iter_rows(named=True), 1):
        concept = SubElement(body, "conceptEntry", id=f"c{number}")
        if (broader := entry.get("broader") or "") in ids:
            SubElement(concept, "ref", type="crossReference", target=ids[broader]).text = _BROADER + broader
        elif broader:
            SubElement(concept, "note").text = _BROADER + broader
        section = SubElement(concept, "langSec", {LANG: language})
        _describe(section, "definition", entry.get("definition"), entry.get("definition_source"))
        names = [(entry["term"], None), *((form, "acronym") for form in entry["acronyms"] or ())]
        for name, kind in names + [(form, "variant") for form in entry["variants"] or ()]:
            term = SubElement(section, "termSec")
            SubElement(term, "term").text = name
            SubElement(term, "termNote", type="partOfSpeech").text = entry["part_of_speech"]
            if kind:
                SubElement(term, "termNote", type="termType").text = kind
            else:
                _describe(term, "context", entry["example"], entry.get("example_source"))
    path.write_bytes(serialised(root))


def _describe(parent: Element, kind: str, text: str | None, source: str | None) -> None:
    if text:
        group = SubElement(parent, "descripGrp") if source else parent
        SubElement(group, "descrip", type=kind).text = text
        if source:
            SubElement(group, "admin", type="source").text = source


def read_tbx(text: str) -> Iterator[tuple[str, Entry]]:
    """An entry for each concept in each of its languages. The preferred term, or else the first, heads it.

    Deprecated terms are left out.
    """

    def described(parent: Element, kind: str) -> list[str]:
        return [text_of(part) for part in parent.iter() if kind in (part.tag, part.get("type"))]

    for concept in closed_elements(text):
        if concept.tag in ("conceptEntry", "termEntry"):
            sections = [part for part in concept if part.tag in ("langSec", "langSet")]
            common = [found for part in concept if part not in sections for found in described(part, "definition")]
            remarks = described(concept, "crossReference") + described(concept, "note")
            broader = (
                *(remark.removeprefix(_BROADER) for remark in remarks if remark.startswith(_BROADER)),
                *(name for kind in _BROADER_KINDS for name in described(concept, kind)),
            )
            for section in sections:
                groups = [part for part in section if part.tag in ("termSec", "tig", "ntig")]
                status = {
                    group: " ".join(
                        described(group, "administrativeStatus") + described(group, "normativeAuthorization")
                    )
                    for group in groups
                }
                groups = [
                    group
                    for group in groups
                    if not re.search("deprecated|superseded|notRecommended|obsolete", status[group])
                ]
                groups.sort(key=lambda group: "preferred" not in status[group])
                if terms := [term for group in groups for term in described(group, "term") if term]:
                    definitions = tuple(described(section, "definition") or common)
                    subject = "; ".join(described(concept, "subjectField"))
                    yield section.get(LANG, ""), Entry(terms[0], definitions, tuple(terms[1:]), subject, broader)
