"""The text of Word and OpenDocument files. Notes follow the body, so that they break no sentence."""

from xml.etree.ElementTree import Element

from sublang.formats import xml_text
from sublang.formats.source import Source
from sublang.formats.unpacking import open_zip, zip_member

WORD_BODY = "word/document.xml"
OPEN_BODY = "content.xml"

_WORD_PARTS = (WORD_BODY, "word/footnotes.xml", "word/endnotes.xml")
_WORD_MARKS = {"tab": " ", "br": "\n", "cr": "\n", "p": "\n\n", "noBreakHyphen": "-"}
_OPEN_MARKS = {"s": " ", "tab": " ", "line-break": "\n", "p": "\n\n", "h": "\n\n"}
_OPEN_UNSEEN = frozenset(
    "annotation tracked-changes note-citation table-of-content alphabetical-index bibliography binary-data "
    "ruby-text desc forms".split()
)


def word_text(source: Source) -> str:
    names, pieces = open_zip(source).namelist(), []
    waiting = [_part(source, name) for name in reversed(_WORD_PARTS) if name in names]
    while waiting:
        element = waiting.pop()
        pieces.append(element.text or "" if element.tag == "t" else _WORD_MARKS.get(element.tag, ""))
        # Word stores a text box twice, and so too a passage that was moved with changes tracked.
        waiting += [child for child in reversed(element) if child.tag not in ("Fallback", "moveFrom")]
    return "".join(pieces)


def open_document_text(source: Source) -> str | None:
    """None for a drawing or a presentation."""
    body = _part(source, OPEN_BODY).find("body/text")
    if body is None:
        return None
    pieces, parts = [], [body]
    for part in parts:
        waiting: list[Element | str] = list(reversed(part))
        while waiting:
            item = waiting.pop()
            if isinstance(item, str):
                pieces.append(item.replace("\n", " "))
                continue
            waiting.append(item.tail or "")
            if item.tag in ("note-body", "text-box"):
                parts.append(item)
            elif item.tag not in _OPEN_UNSEEN:
                pieces.append(_OPEN_MARKS.get(item.tag, ""))
                waiting += [*reversed(item), item.text or ""]
    return "".join(pieces)


def _part(source: Source, name: str) -> Element:
    return xml_text.parse(Source(source.name, zip_member(open_zip(source), name)).text())
