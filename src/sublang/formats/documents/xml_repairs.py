"""What paths cannot say about a record of XML: parts to leave out, links to follow and attributes to read."""

import re
from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element, SubElement

from sublang.formats.xml_text import text_of

_BLOCKS = frozenset("p title head sec div ab l lg item list-item def term caption disp-quote sp speaker".split())
_NOT_PROSE = frozenset(
    "table disp-formula tex-math code preformat label object-id ref-list listBibl supplementary-material graphic "
    "media permissions attrib formula fw alt-text".split()
)
_PLACEHOLDER = re.compile(r"(?i)\W*(?:this )?abstract (?:is )?(?:only )?available\b.{0,60}$")


def _empty(root: Element, is_unwanted: Callable[[Element], bool]) -> None:
    for element in list(filter(is_unwanted, root.iter())):
        element.text, element.tag = None, "dropped"
        del element[:]


def _set_text(element: Element, text: str) -> None:
    element.text = text
    del element[:]


def _listed(element: Element) -> str:
    """The text of an element whose parts may have no punctuation between them."""
    is_mixed = any((text or "").strip() for text in (element.text, *(child.tail for child in element)))
    if is_mixed or not len(element):
        return text_of(element)
    return (" " if element.tag in ("name", "persName") else ", ").join(filter(None, map(_listed, element)))


def _flatten(elements: Iterable[Element]) -> None:
    for element in list(elements):
        _set_text(element, _listed(element))


def _flatten_formulas(record: Element) -> None:
    for math in list(record.iter("math")):
        tokens = (part.text or "" for part in math.iter() if not part.tag.startswith("annotation"))
        _set_text(math, "".join(token.strip() for token in tokens))


def _keep_prose(parts: Iterable[Element]) -> None:
    for part in list(parts):
        _empty(part, lambda e: e.tag in _NOT_PROSE or ("bibr" in (e.get("ref-type"), e.get("type")) and _is_number(e)))
        for element in part.iter():
            if element.tag in _BLOCKS:
                element.text, element.tail = f"\u2029{element.text or ''}", f"\u2029{element.tail or ''}"
            elif element.tag in ("lb", "break", "s", "note", "cell"):
                element.text, element.tail = f" {element.text or ''}", f" {element.tail or ''}"
        # The brackets around citation numbers that were taken out.
        _set_text(part, re.sub(r" ?\[[\s,;–-]*\]", "", "".join(part.itertext())))


def _is_number(citation: Element) -> bool:
    return not any(map(str.isalpha, text_of(citation)))


def pubmed(record: Element) -> None:
    """ValidYN="N" marks a misspelt name or a wrong DOI that an erratum replaced."""
    _empty(record, lambda element: element.get("ValidYN") == "N" or element.get("Type") == "editors")
    _flatten_formulas(record)
    for other in record.findall("*/OtherAbstract"):
        if _PLACEHOLDER.match(text_of(other)):
            other.clear()
    for reference in record.findall("*/ReferenceList//Reference"):
        text = text_of(reference.find("Citation"))
        for label, kind in (("DOI", "doi"), ("PMID", "pubmed")):
            if (code := text_of(reference.find(f"*/ArticleId[@IdType='{kind}']"))) and code not in text:
                text += f" {label} {code}"
        _set_text(reference, text)


def jats(record: Element) -> None:
    _empty(record, lambda element: element.tag in ("sub-article", "response", "institution-id", "label", "email"))
    _flatten_formulas(record)
    for address in record.findall("front//aff"):
        _empty(address, lambda element: element.tag == "sup")
    for heading in record.findall("front//title-group") + record.findall("front//collab"):
        _empty(heading, lambda element: element.tag in ("xref", "fn", "contrib-group"))
    _flatten(record.findall("front//aff") + record.findall(".//ref-list/ref"))
    addresses = {address.get("id"): address for address in record.iterfind("front//aff")}
    for author in record.findall("front//contrib"):
        links = [key for link in author.iterfind("xref") for key in link.get("rid", "").split()]
        author.extend([addresses[key] for key in links if key in addresses])
    for abstract in record.findall("front//abstract"):
        _empty(abstract, lambda element: element.tag == "title")
    _keep_prose(record.findall("front//abstract") + record.findall("body"))


def tei(record: Element) -> None:
    for element in record.iter():
        if element.tag == "date" and not text_of(element):
            element.text = element.get("when")
        elif element.tag == "biblScope" and not element.text:
            element.text = "-".join(filter(None, (element.get("from"), element.get("to"))))
    # GROBID gives an address that it cannot place an author of its own.
    for author in record.findall("teiHeader//analytic/author[affiliation]"):
        if author.find("persName") is None:
            author.clear()
    for name in record.findall("teiHeader//persName[forename]"):
        first, *others = name.findall("forename")
        first.text = " ".join(map(text_of, (first, *others)))
        for other in others:
            other.clear()
    _empty(record, lambda element: element.get("type") == "raw_affiliation")
    for reference in record.findall("text//listBibl/*"):
        if written := text_of(reference.find("note[@type='raw_reference']")):
            _set_text(reference, written)
    _flatten(record.findall("teiHeader//affiliation") + record.findall("text//listBibl/*"))
    # A list of references may stand in the body, which is about to lose it.
    references = record.findall("text//listBibl/*")
    _empty(record, lambda element: element.tag == "listBibl")
    _keep_prose(record.findall("teiHeader//abstract") + (record.findall("text//body") or record.findall("text")))
    SubElement(SubElement(record, "text"), "listBibl").extend(references)


def endnote(record: Element) -> None:
    for addresses in record.findall("auth-address"):
        lines = "".join(addresses.itertext()).splitlines()
        addresses.clear()
        for line in lines:
            SubElement(record, "auth-address").text = line


def mods(record: Element) -> None:
    for info in record.iterfind("titleInfo[nonSort][title]"):
        article, title = text_of(info.find("nonSort")), info.findall("title")[0]
        title.text = f"{article}{'' if article.endswith(('’', chr(39))) else ' '}{text_of(title)}"
    for name in record.findall("name"):
        roles = {text_of(role).lower().rstrip(".") for role in name.iterfind("role/roleTerm")}
        if roles and not roles & {"author", "aut", "creator", "cre", "dissertant", "dis"}:
            name.clear()


def marc(record: Element) -> None:
    SubElement(record, "year").text = record.findtext("controlfield[@tag='008']", "")[7:11].strip("u| ")
    for field in record.findall("datafield"):
        roles = [text_of(part) for part in field if part.get("code") in ("e", "4")]
        if field.get("tag") in ("100", "110", "700") and (not roles or any("aut" in role for role in roles)):
            SubElement(record, "author").extend(field)
        for part in field if field.get("tag") in ("100", "110", "700", "650", "653") else ():
            # Cataloguers close a field with a full stop; that of an initial stays.
            part.text = re.sub(r"(?<=\w\w)\.$", "", text_of(part))


def dublin_core(record: Element) -> None:
    for link in record.iterfind("identifier"):
        if re.search(r"\b10\.\d{4,}/", link.text or ""):
            link.tag = "doi"
