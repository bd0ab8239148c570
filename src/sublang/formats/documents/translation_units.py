"""The translation units of TMX, XLIFF 1.2 and XLIFF 2, as plain text in each language."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from xml.etree.ElementTree import Element

from sublang.formats.xml_text import LANG, closed_elements, parse, text_of

_PAIRED_CODES = ("bpt", "ept", "it", "ut", "bx", "ex", "sc", "ec")
_LONE_CODES = ("ph", "x", "cp")
_GAP = "\0"  # where a lone code stood, which may be a line break or a tab
_ORIGIN = re.compile(r"(?i)(?:x-|txt::|att::)?(?:source[ _-]?)?(?:doc(?:ument)?|file)\.?[ _-]?(?:name|no\.?|id)?")
_UNTRANSLATED = ("new", "needs-translation", "initial")


@dataclass(frozen=True, slots=True)
class Unit:
    number: int
    origin: str  # the document that it was translated in, if the file says
    source_language: str
    texts: dict[str, str]  # by language tag, in lower case


def tmx_units(text: str) -> Iterator[Unit]:
    usual, numbers = "", count(1)
    for element in closed_elements(text):
        if element.tag == "header":
            usual = element.get("srclang", "")
        elif element.tag == "tu":
            origins = (text_of(prop) for prop in element.findall("prop") if _ORIGIN.fullmatch(prop.get("type", "")))
            versions = [(own.get(LANG) or own.get("lang", ""), own.findall("seg")) for own in element.findall("tuv")]
            texts = _by_language([(tag, _plain(segments)) for tag, segments in versions])
            yield Unit(next(numbers), next(origins, ""), _tag(element.get("srclang", usual)), texts)
            element.clear()


def xliff_units(text: str) -> Iterator[Unit]:
    """Only a unit's own source and target count: matches, notes and earlier versions lie deeper or beside them."""
    root, numbers = parse(text), count(1)
    for file in root.findall("file"):
        source_tag = file.get("source-language") or root.get("srcLang", "")
        target_tag = file.get("target-language") or root.get("trgLang", "")
        for unit in _to_translate(file, file.get("translate", "yes")):
            parts = [part for part in unit if part.tag in ("segment", "ignorable")] or [unit]
            sources = [source for part in parts for source in part.findall("source")]
            targets = [target for part in parts for target in part.findall("target") if not _is_copy(target, part)]
            versions = [
                (side[0].get(LANG, tag), _plain(side))
                for tag, side in ((source_tag, sources), (target_tag, targets))
                if side
            ]
            if texts := _by_language(versions):
                yield Unit(next(numbers), file.get("original") or file.get("id", ""), _tag(versions[0][0]), texts)


def _to_translate(parent: Element, inherited: str) -> Iterator[Element]:
    for child in parent:
        translate = child.get("translate", inherited)
        if child.tag in ("body", "group"):
            yield from _to_translate(child, translate)
        elif child.tag in ("trans-unit", "unit") and translate != "no":
            yield child


def _is_copy(target: Element, segment: Element) -> bool:
    """Tools fill a target that is still to be translated with its source."""
    state = target.get("state") or segment.get("state")
    return state in _UNTRANSLATED and text_of(target) == text_of(segment.find("source"))


def _tag(language: str) -> str:
    return language.strip().lower().replace("_", "-")


def _by_language(versions: list[tuple[str, str]]) -> dict[str, str]:
    texts: dict[str, str] = {}
    for language, text in versions:
        if text:
            texts.setdefault(_tag(language), text)
    return texts


def _plain(segments: list[Element]) -> str:
    """Text inside a code, such as a footnote, follows as a paragraph of its own."""
    flows = [_GAP.join(map(_without_codes, segments))]
    flows += [_without_codes(inner) for segment in segments for inner in segment.iter("sub")]
    spaced = (re.sub(r"\0+(?=\w)", " ", flow).replace(_GAP, "") for flow in flows)
    return "\n\n".join(filter(None, (" ".join(flow.split()) for flow in spaced)))


def _without_codes(element: Element) -> str:
    pieces = [element.text or ""]
    for child in element:
        if child.tag in _LONE_CODES:
            pieces.append(_GAP)
        elif child.tag not in _PAIRED_CODES and not _is_deleted(child):
            pieces.append(_without_codes(child) + _GAP * (child.get("mtype") == "seg"))
        pieces.append(child.tail or "")
    return "".join(pieces)


def _is_deleted(mark: Element) -> bool:
    """A tracked change of Trados or memoQ."""
    return mark.get("mtype") == "x-sdl-deleted" or mark.get("{MQXliff}tctype") == "del"
