"""TBX termbases. TBX-Basic of ISO 30042:2019 is written; the older martif form is read too."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np
import polars as pl

from sublang.formats.xml_text import closed_elements, serialised, text_of
from sublang.glossaries.coverage import Coverage
from sublang.glossaries.glossary import Entry
from sublang.options.looks import Looks
from sublang.terms.result import Terms
from sublang.terms.termbase.entries import termbase_entries

_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def write_terms(terms: Terms, path: Path, looks: Looks) -> None:
    entries = termbase_entries(terms, np.arange(min(len(terms), looks.top or len(terms))))
    write_tbx(entries if looks.quotes else entries.with_columns(example=None), terms.language, path)


def write_gaps(coverage: Coverage, path: Path, looks: Looks) -> None:
    entries = coverage.gaps.unique("term", keep="first", maintain_order=True)
    write_tbx(entries if looks.quotes else entries.with_columns(example=None), coverage.language, path)


def write_tbx(entries: pl.DataFrame, language: str, path: Path) -> None:
    """`entries` has `term`, `part_of_speech`, and perhaps null `acronyms`, `variants` and `example`."""
    root = Element("tbx", {"type": "TBX-Basic", "style": "dca", _LANG: language, "xmlns": "urn:iso:std:iso:30042:ed-2"})
    description = SubElement(SubElement(SubElement(root, "tbxHeader"), "fileDesc"), "sourceDesc")
    SubElement(description, "p").text = "Terms extracted by sublang"
    body = SubElement(SubElement(root, "text"), "body")
    for number, entry in enumerate(entries.iter_rows(named=True), 1):
        section = SubElement(SubElement(body, "conceptEntry", id=f"c{number}"), "langSec", {_LANG: language})
        names = [(entry["term"], None), *((form, "acronym") for form in entry["acronyms"] or ())]
        for name, kind in names + [(form, "variant") for form in entry["variants"] or ()]:
            term = SubElement(section, "termSec")
            SubElement(term, "term").text = name
            SubElement(term, "termNote", type="partOfSpeech").text = entry["part_of_speech"]
            if kind:
                SubElement(term, "termNote", type="termType").text = kind
            elif entry["example"]:
                SubElement(term, "descrip", type="context").text = entry["example"]
    path.write_bytes(serialised(root))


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
                    yield section.get(_LANG, ""), Entry(terms[0], definitions, tuple(terms[1:]), subject)
