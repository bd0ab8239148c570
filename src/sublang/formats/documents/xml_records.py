"""Documents from XML that holds records or whole articles."""

import re
from collections.abc import Iterator
from html.entities import html5
from itertools import chain
from xml.etree.ElementTree import Element

from sublang.errors import FormatError
from sublang.formats.documents.batch import Batch, Choices, frame_of
from sublang.formats.documents.columns import with_roles
from sublang.formats.documents.layouts import BY_ROLE
from sublang.formats.documents.paths import Tree
from sublang.formats.documents.xml_dialects import XML_DIALECTS, XmlDialect
from sublang.formats.source import Source
from sublang.formats.xml_text import BrokenXmlError, closed_elements

_SIGNATURE_CHARACTERS = 20_000


def _text(element: Element) -> str:
    """Line ends in XML mean nothing, so paragraphs were marked with a sign of their own."""
    paragraphs = "".join(element.itertext()).split("\u2029")
    return "\n\n".join(filter(None, (" ".join(paragraph.split()) for paragraph in paragraphs)))


_XML = Tree(Element.findall, _text)


def xml_dialect_of(source: Source) -> XmlDialect | None:
    top = source.head[:_SIGNATURE_CHARACTERS]
    return next((dialect for dialect in XML_DIALECTS if re.search(dialect.signature, top, re.DOTALL)), None)


def read_xml_records(source: Source, root: str, dialect: XmlDialect, choices: Choices) -> Batch:
    broken: list[str] = []
    raw = frame_of(_records(source.text(), root, dialect, broken))
    if raw.is_empty():
        raise FormatError("It holds no records. Export it again.")
    table, _ = with_roles(raw, BY_ROLE, choices)
    return Batch(dialect.format, table, tuple(broken), is_one_text=dialect.is_full_text and table.height == 1)


def _records(text: str, root: str, dialect: XmlDialect, broken: list[str]) -> Iterator[dict[str, str]]:
    if "<!ENTITY" not in text:
        # Publishers use the entities of a DTD, which is never fetched.
        text = re.sub(r"&(?!amp;|lt;|gt;|quot;|apos;)(\w{2,30};)", _character, text)
    # Batches that were fetched one by one are often saved end to end.
    next_file = rf"(</(?:\w+:)?{re.escape(root)}>)[\s\ufeff]*+(?=<\?xml |<!DOCTYPE|<(?:\w+:)?{re.escape(root)}[\s>])"
    files = re.sub(next_file, "\\1\0", text.replace("\0", "")).split("\0")
    count = closed = 0
    try:
        for element in chain.from_iterable(map(closed_elements, files)):
            if element.tag not in dialect.records:
                continue
            closed += 1
            if element.find(dialect.records[element.tag]) is not None:
                if dialect.repair:
                    dialect.repair(element)
                yield _XML.record(element, dialect.fields, dialect.people)
                element.clear()
                count += 1
    except BrokenXmlError:
        # What follows a fault cannot be parsed, so only a file that is cut short is read in part.
        ends = re.findall(rf"</(?:\w+:)?(?:{'|'.join(dialect.records)})\s*>", text)
        if not count or len(ends) > closed:
            raise
        broken.append(f"the file is cut short after record {count}")


def _character(entity: re.Match[str]) -> str:
    return "".join(f"&#{ord(character)};" for character in html5.get(entity[1], "")) or entity[0]
