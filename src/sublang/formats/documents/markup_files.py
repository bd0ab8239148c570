"""Tells what a file of XML or HTML holds, and calls its reader."""

from sublang.errors import FormatError
from sublang.formats.documents import prose, pubmed_xml
from sublang.formats.documents.batch import Batch, Choices
from sublang.formats.source import Source

_PAGE_ROOTS = ("html", "head", "body", "meta", "title", "div", "p", "h1", "article", "tei", "section")


def read_markup(source: Source, root: str, choices: Choices) -> Batch | None:
    if root in pubmed_xml.ROOTS:
        return pubmed_xml.read_pubmed_xml(source, choices)
    if source.suffix == ".xls":
        raise FormatError("It is a web page or XML under Excel's name. Open it in a spreadsheet and save it as xlsx.")
    if source.suffix in (".html", ".htm") or (root.lower() in _PAGE_ROOTS and source.suffix != ".md"):
        return prose.read_html(source)
    if source.head.lstrip().startswith("<?xml") or root == "svg" or source.suffix == ".xml":
        raise FormatError(f"sublang does not read documents from XML of the kind <{root}>. Export RIS or CSV.")
    return None
