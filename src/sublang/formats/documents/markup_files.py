"""Tells what a file of XML or HTML holds, and calls its reader."""

import re
from collections import Counter

from sublang.errors import FormatError
from sublang.formats.documents import prose, translations
from sublang.formats.documents.batch import Batch, Choices
from sublang.formats.documents.xml_records import read_xml_records, xml_dialect_of
from sublang.formats.source import Source

_PAGE_ROOTS = ("html", "head", "body", "meta", "title", "div", "p", "h1", "article", "section")
_PAGE_TAGS = frozenset(
    "a article aside b blockquote br button center code dd div dl dt em figcaption figure font footer h1 h2 h3 h4 h5 "
    "h6 header i label li nav ol option p pre s script section small span strong style sub sup table tbody td th "
    "thead tr u ul".split()
)
_ADVICE = "Export the records as RIS, CSV or BibTeX."


def read_markup(source: Source, root: str, choices: Choices) -> Batch | None:
    if root in translations.ROOTS:
        return translations.read_translations(source, root, choices)
    is_page = root.lower() == "html" or source.suffix == ".md"
    if not is_page and (dialect := xml_dialect_of(source)):
        return read_xml_records(source, root, dialect, choices)
    if source.suffix == ".xls":
        raise FormatError("It is a web page or XML under Excel's name. Open it in a spreadsheet and save it as xlsx.")
    is_xml = source.head.lstrip().startswith("<?xml") or source.suffix == ".xml"
    may_be_page = root.lower() in _PAGE_ROOTS or root.lower() in _PAGE_TAGS or root == "svg"
    if not is_page and (is_xml or not may_be_page) and (record := _repeated_element(source.head)):
        raise FormatError(
            f"It looks like XML with a record in each <{record}>, of a kind that sublang does not read. {_ADVICE}"
        )
    if source.suffix in (".html", ".htm") or (root.lower() in _PAGE_ROOTS and source.suffix != ".md"):
        return prose.read_html(source)
    if is_xml or root == "svg":
        raise FormatError(f"sublang does not read documents from XML of the kind <{root}>. Export RIS or CSV.")
    return None


def _repeated_element(head: str) -> str | None:
    """The outermost element that comes again and is not part of a web page."""
    opened = Counter(re.findall(r"<([A-Za-z][\w.:-]*+)[\s>/]", head))
    closed = set(re.findall(r"</([\w.:-]++)>", head))
    has_attributes = set(re.findall(r"<([\w.:-]++)\s[^<>]*/>", head))
    repeated = (tag for tag, count in opened.items() if count > 1 and (tag in closed or tag in has_attributes))
    return next((tag for tag in repeated if tag.lower() not in _PAGE_TAGS), None)
