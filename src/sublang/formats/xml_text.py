"""XML in and out. The standard parser never fetches an external entity or DTD."""

import io
import re
from collections import deque
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from sublang.errors import FormatError

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PROLOGUE = r"\s*(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^\[>]*+(?:\[.*?\]\s*)?>\s*)*+"
_ROOT = re.compile(_PROLOGUE + r"<(?:[\w.-]+:)?([\w.-]+)", re.DOTALL | re.IGNORECASE)


def root_name(head: str) -> str | None:
    """The local name of the first element, if the text starts like XML or HTML."""
    found = _ROOT.match(head)
    return found[1] if found else None


def closed_elements(text: str) -> Iterator[Element]:
    """Each element as it closes, the root last, with namespaces taken off the tags."""
    try:
        for _, element in ElementTree.iterparse(io.StringIO(text.lstrip())):
            element.tag = element.tag.rpartition("}")[2]
            yield element
    except ElementTree.ParseError as error:
        raise FormatError(f"The XML is broken or cut short ({error}). Export it again.") from error


def parse(text: str) -> Element:
    return deque(closed_elements(text), maxlen=1)[0]


def text_of(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())


def legal(text: str) -> str:
    """Without the control characters that XML cannot hold."""
    return _FORBIDDEN.sub(" ", text)


def serialised(root: Element) -> bytes:
    ElementTree.indent(root)
    body = legal(ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'.encode()
