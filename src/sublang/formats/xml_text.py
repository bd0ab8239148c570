"""XML in and out. The standard parser never fetches an external entity or DTD."""

import io
import re
from collections import deque
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from sublang.errors import FormatError

LANG = "{http://www.w3.org/XML/1998/namespace}lang"

_FORBIDDEN_REFERENCE = re.compile(r"(?i)&#(?:x0*(?:[0-8bcef]|1[0-9a-f]|fff[ef])|0*(?:[0-8]|1[124-9]|2\d|3[01]));")
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PROLOGUE = r"\s*(?:<\?.*?\?>\s*|<!--.*?-->\s*|<!DOCTYPE[^\[>]*+(?:\[.*?\]\s*)?>\s*)*+"
_ROOT = re.compile(_PROLOGUE + r"<(?:[\w.-]+:)?([\w.-]+)", re.DOTALL | re.IGNORECASE)
_ENTITY = re.compile(r"""<!ENTITY\s+([^\s%]+)\s+("[^"]*"|'[^']*')""")
_ENTITY_USE = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);)([\w.:-]+);")
_DEEPEST = 200


class BrokenXmlError(FormatError):
    """The text is not well formed."""


def root_name(head: str) -> str | None:
    """The local name of the first element, if the text starts like XML or HTML."""
    found = _ROOT.match(head)
    return found[1] if found else None


def closed_elements(text: str) -> Iterator[Element]:
    """Each element as it closes, the root last, with namespaces taken off the tags."""
    _refuse_expansion(text)
    depth = 0
    try:
        for event, element in ElementTree.iterparse(io.StringIO(text.lstrip()), ("start", "end")):
            if event == "end":
                depth -= 1
                element.tag = element.tag.rpartition("}")[2]
                yield element
            elif (depth := depth + 1) > _DEEPEST:
                raise FormatError(f"The XML is nested more than {_DEEPEST} deep, which no export is. Export it again.")
    except ElementTree.ParseError as error:
        raise BrokenXmlError(f"The XML is broken or cut short ({error}). Export it again.") from error


def _refuse_expansion(text: str) -> None:
    """Entities that abbreviate addresses are common in RDF, so only great growth is refused."""
    if not (values := dict(reversed(_ENTITY.findall(text)))):
        return
    limit = 10 * len(text) + 100_000
    sizes: dict[str, int] = {}

    def size(part: str) -> int:
        # An entity that is used before it is declared could hide a loop.
        return len(part) + sum(sizes.get(name, limit * (name in values)) for name in _ENTITY_USE.findall(part))

    for name in reversed(values):
        sizes[name] = min(size(values[name]), limit)
    if size(text) > limit:
        raise FormatError("The XML has entities that expand to many times its size. Export it again without them.")


def parse(text: str) -> Element:
    return deque(closed_elements(text), maxlen=1)[0]


def text_of(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())


def legal(text: str) -> str:
    """Without the control characters that XML cannot hold."""
    return _FORBIDDEN.sub(" ", text)


def legal_markup(text: str) -> str:
    """Nor references to them, which translation tools write."""
    return _FORBIDDEN_REFERENCE.sub(" ", legal(text))


def serialised(root: Element) -> bytes:
    ElementTree.indent(root)
    body = legal(ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'.encode()
