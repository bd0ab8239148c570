"""Glossaries from tables, word lists, TBX and SKOS."""

import logging
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath

from sublang.errors import FormatError
from sublang.formats import xml_text
from sublang.formats.grid import Grid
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

_TERM_NAMES = (*TERM_NAMES, *PREFERRED_NAMES, "name", *REPLACEMENT_NAMES[:3])
_DEFINITION_NAMES = ("definition", "definitions", "meaning", "gloss", "description", "explanation", "scope note")
_SUBJECT_NAMES = ("subject", "subject field", "domain", "field", "topic")
_TURTLE = re.compile(r"(?im)^\s*(?:@prefix|prefix \S*: *<|<[^\s>]+> <[^\s>]+>)")
_GROUPINGS = ("ConceptScheme", "Collection", "OrderedCollection")
_SKOS = "http://www.w3.org/2004/02/skos/core#"


def read_glossary(source: Source, language: str = "en") -> Glossary:
    """Of a termbase in several languages, the entries in `language`, or failing that in its commonest."""
    root = None if is_workbook(source) else xml_text.root_name(source.head)
    if root in ("tbx", "martif"):
        entries = _in_language(list(read_tbx(source.text())), language)
    elif root == "RDF" or (not is_workbook(source) and _TURTLE.search(source.head[:5000])):
        entries = _in_language(list(_skos(source, is_xml=root == "RDF")), language)
    elif root or source.suffix in (".tbx", ".rdf", ".xml", ".ttl", ".json", ".jsonl"):
        raise FormatError("It is not TBX, SKOS (RDF/XML or Turtle), a table or a word list. Save it as one of those.")
    else:
        entries = _table(source)
    glossary = Glossary.of(PurePath(source.name).name.split(".")[0], entries)
    if not glossary.entries:
        raise FormatError("This glossary has no terms. Put one on each line, or under a column headed 'term'.")
    return glossary


def _in_language(entries: list[tuple[str, Entry]], language: str) -> list[Entry]:
    tags = [tag.lower().partition("-")[0] for tag, _ in entries]
    chosen = language if language in tags else max(sorted(set(tags)), key=tags.count, default="")
    return [entry for tag, (_, entry) in zip(tags, entries, strict=True) if tag in (chosen, "")]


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
    entries = []
    for row, (line, _) in enumerate(grid.rows):
        if not terms[row]:
            raise FormatError(f"Line {line} has no term. Add it, or remove the line.")
        meanings = tuple(" ".join(column[row].split()) for column in texts)
        names = tuple(name for column in others for name in split_synonyms(column[row]))
        entries.append(Entry(terms[row], meanings, names, subjects[row]))
    return entries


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


def _skos(source: Source, *, is_xml: bool) -> Iterator[tuple[str, Entry]]:
    import rdflib  # slow to import

    logging.getLogger("rdflib").addHandler(logging.NullHandler())
    try:
        # The text is decoded already, whatever its declaration says.
        graph = rdflib.Graph().parse(
            data=re.sub(r"\A\s*<\?xml.*?\?>", "", source.text()), format="xml" if is_xml else "turtle"
        )
    except Exception as error:  # Its parsers have no error type in common.
        raise FormatError(f"The SKOS file is broken or cut short ({str(error)[:200]}). Export it again.") from error
    skos, extension = rdflib.Namespace(_SKOS), rdflib.Namespace("http://www.w3.org/2008/05/skos-xl#")

    def texts(concept: rdflib.term.Node, name: str) -> list[tuple[str, str]]:
        values = [*graph.objects(concept, skos[name]), *graph.objects(concept, extension[name] / extension.literalForm)]
        # A definition may be a resource of its own, with the text as its value.
        values += graph.objects(concept, skos[name] / rdflib.RDF.value)
        return sorted(
            (value.language or "", " ".join(value.split())) for value in values if isinstance(value, rdflib.Literal)
        )

    found = []
    for concept in {*graph.subjects(skos.prefLabel), *graph.subjects(extension.prefLabel)}:
        is_grouping = any((concept, rdflib.RDF.type, skos[kind]) in graph for kind in _GROUPINGS)
        is_grouping |= (concept, skos.member | skos.memberList, None) in graph
        if not (is_grouping or str(graph.value(concept, rdflib.OWL.deprecated)).lower() in ("true", "1")):
            for tag, label in texts(concept, "prefLabel"):
                definitions, synonyms = (
                    tuple(text for own, text in texts(concept, name) if own[:2] in (tag[:2], "") or not tag)
                    for name in ("definition", "altLabel")
                )
                found.append((label, tag, definitions, synonyms))
    return ((tag, Entry(label, definitions, synonyms)) for label, tag, definitions, synonyms in sorted(found))
