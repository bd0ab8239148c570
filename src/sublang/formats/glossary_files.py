"""Glossaries from tables, word lists, TBX and SKOS."""

import re
from dataclasses import replace
from pathlib import PurePath

from sublang.errors import FormatError
from sublang.formats import xml_text
from sublang.formats.grid import Grid
from sublang.formats.skos import read_skos
from sublang.formats.source import Source
from sublang.formats.spreadsheet import is_workbook
from sublang.formats.tbx import read_tbx
from sublang.formats.word_lists import (
    PREFERRED_NAMES,
    REPLACEMENT_NAMES,
    SYNONYM_NAMES,
    TERM_NAMES,
    first_grid,
    headless,
    read_terms,
    split_synonyms,
)
from sublang.glossaries.glossary import Entry, Glossary
from sublang.text.languages import USUAL, language_code

_TERM_NAMES = (*TERM_NAMES, *PREFERRED_NAMES, "name", *REPLACEMENT_NAMES[:3])
_DEFINITION_NAMES = ("definition", "definitions", "meaning", "gloss", "description", "explanation", "scope note")
_SUBJECT_NAMES = ("subject", "subject field", "domain", "field", "topic")
_BROADER_NAMES = ("broader", "broader term", "broader terms", "broader concept", "hypernym")
_TURTLE = re.compile(r"(?im)^\s*(?:@prefix|prefix \S*: *<|<[^\s>]+> <[^\s>]+>)")


def is_termbase(source: Source) -> bool:
    """Whether it is TBX or SKOS."""
    if is_workbook(source):
        return False
    return xml_text.root_name(source.head) in ("tbx", "martif", "RDF") or bool(_TURTLE.search(source.head[:5000]))


def read_glossary(source: Source, language: str | None = None) -> Glossary:
    """Of a termbase in several languages, the entries in `language`, or failing that in its commonest.

    With no `language` it keeps them all, and an analysis takes that of its documents.
    """
    root = None if is_workbook(source) else xml_text.root_name(source.head)
    if root in ("tbx", "martif"):
        tagged = list(read_tbx(source.text()))
    elif is_termbase(source):
        tagged = list(read_skos(source, is_xml=root == "RDF"))
    elif root or source.suffix in (".tbx", ".rdf", ".xml", ".ttl", ".json", ".jsonl"):
        raise FormatError("It is not TBX, SKOS (RDF/XML or Turtle), a table or a word list. Save it as one of those.")
    else:
        tagged = [("", entry) for entry in _table(source)]
    name, codes = PurePath(source.name).name.split(".")[0], [_code(tag) for tag, _ in tagged]

    def in_language(code: str) -> Glossary:
        return Glossary.of(name, (entry for own, (_, entry) in zip(codes, tagged, strict=True) if own in (code, "")))

    wanted, present = language_code(language) if language else USUAL, sorted(set(codes))
    glossary = in_language(wanted if wanted in present else max(present, key=codes.count, default=""))
    if not glossary.entries:
        raise FormatError("This glossary has no terms. Put one on each line, or under a column headed 'term'.")
    if language or len(present) == 1:
        return glossary
    return replace(glossary, translations={code: in_language(code) for code in present if code})


def _code(tag: str) -> str:
    return tag.lower().replace("_", "-").partition("-")[0]


def _table(source: Source) -> list[Entry]:
    grid = first_grid(source, *_TERM_NAMES, *_DEFINITION_NAMES, *SYNONYM_NAMES)
    definitions, synonyms = _headed(grid, _DEFINITION_NAMES), _headed(grid, SYNONYM_NAMES)
    term = grid.place_of(*_TERM_NAMES)
    if term is None:
        term = next((place for place in _headed(grid, _TERM_NAMES) if place not in definitions + synonyms), None)
    is_table = is_workbook(source) or source.suffix in (".csv", ".tsv") or grid.separator == "\t"
    if len(grid.header) == 1 or (not is_table and (term is None or not (definitions or synonyms))):
        return _word_list(source, grid)
    if term is None or (not (definitions or synonyms) and len(grid.header_row[1][-1].split()) > 3):
        if len(grid.header) > 2 or all(re.fullmatch(r"[\d.]*", cell) for cell in grid.cells(0)):
            raise FormatError(f"No column is headed 'term'. The columns are: {', '.join(grid.header)}. Rename one.")
        grid, term, definitions = (grid, 1 - definitions[0], definitions) if definitions else (headless(grid), 0, [1])
    if definitions and (last := definitions[-1]) >= len(grid.header) - 1 and grid.separator:
        # A definition that was typed without quotation marks is cut at its commas.
        glue = f"{grid.separator} "
        grid = replace(grid, rows=[(n, [*row[:last], glue.join(filter(None, row[last:]))]) for n, row in grid.rows])
    terms, subjects = grid.cells(term), grid.cells(grid.place_of(*_SUBJECT_NAMES))
    texts, others = ([grid.cells(place) for place in places] for places in (definitions, synonyms))
    forms, broader = grid.cells(grid.place_of("forms")), grid.cells(grid.place_of(*_BROADER_NAMES))
    entries = []
    for row, (line, _) in enumerate(grid.rows):
        if not terms[row]:
            raise FormatError(f"Line {line} has no term. Add it, or remove the line.")
        meanings = tuple(" ".join(column[row].split()) for column in texts)
        names = tuple(name for column in others for name in split_synonyms(column[row]))
        names += tuple(form for form in _items(forms[row]) if form.casefold() != terms[row].casefold())
        entries.append(Entry(terms[row], meanings, names, subjects[row], _items(broader[row])))
    return entries


def _items(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, cell.split(";"))))


def _headed(grid: Grid, names: tuple[str, ...]) -> list[int]:
    """The columns with one of these names, perhaps with a word or a number beside it, as in "Definition 2"."""
    pattern = rf"(?:\w+ )?(?:{'|'.join(names)})s?(?: (?!(?:id|no|count|source|author|date|url)\b)\w+| ?\d+)?"
    headings = (" ".join(re.findall(r"[^\W_]+", cell.lower())) for cell in grid.header_row[1])
    return [place for place, heading in enumerate(headings) if re.fullmatch(pattern, heading)]


def _word_list(source: Source, grid: Grid) -> list[Entry]:
    """A headword on each line, or on each a headword and then its definition after a colon or a dash."""
    # A list may start with a word that is also a heading, such as "word" or "label".
    first = grid.header[0]
    is_word = source.suffix == ".txt" and first.lower() in set(TERM_NAMES) - {"term", "terms", "headword"}
    lines = [first] * is_word + read_terms(source)
    parts = [re.split(r": | [-–—] ", line, maxsplit=1) for line in lines]
    if sum(len(own) > 1 for own in parts) > 0.7 * len(lines):
        return [Entry(term, tuple(map(str.strip, definition))) for term, *definition in parts]
    return list(map(Entry, lines))
