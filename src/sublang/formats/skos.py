"""SKOS concept schemes, as Turtle or RDF/XML."""

import json
import uuid
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import polars as pl

from sublang.formats.source import Source
from sublang.formats.tbx import entries_to_save
from sublang.formats.xml_text import LANG, legal, serialised
from sublang.glossaries.glossary import Entry
from sublang.options.looks import Looks
from sublang.terms.result import Terms

_GROUPINGS = ("ConceptScheme", "Collection", "OrderedCollection")
_SKOS = "http://www.w3.org/2004/02/skos/core#"
_PREFIXES = {"rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#", "skos": _SKOS, "dct": "http://purl.org/dc/terms/"}
_LINKS = ("skos:inScheme", "skos:topConceptOf", "skos:hasTopConcept", "skos:broader", "skos:narrower")

Resource = tuple[str, str, list[tuple[str, str]]]  # its address, its class, and each property with a value


def write_turtle(terms: Terms, path: Path, looks: Looks) -> None:
    def written(name: str, value: str) -> str:
        # Every escape that JSON writes is one of Turtle's too.
        text = json.dumps(legal(value), ensure_ascii=False)
        return f"<{value}>" if name in _LINKS else f"{text}@{_language_of(name, terms)}"

    blocks = ["\n".join(f"@prefix {prefix}: <{address}> ." for prefix, address in _PREFIXES.items())]
    for address, kind, properties in _resources(entries_to_save(terms, looks), terms.language):
        lines = [f"<{address}> a {kind}", *(f"{name} {written(name, value)}" for name, value in properties)]
        blocks.append(" ;\n    ".join(lines) + " .")
    path.write_bytes(("\n\n".join(blocks) + "\n").encode())


def write_rdf_xml(terms: Terms, path: Path, looks: Looks) -> None:
    root = Element("rdf:RDF", {f"xmlns:{prefix}": address for prefix, address in _PREFIXES.items()})
    for address, kind, properties in _resources(entries_to_save(terms, looks), terms.language):
        resource = SubElement(root, kind, {"rdf:about": address})
        for name, value in properties:
            if name in _LINKS:
                SubElement(resource, name, {"rdf:resource": value})
            else:
                SubElement(resource, name, {LANG: _language_of(name, terms)}).text = value
    path.write_bytes(serialised(root))


def _language_of(name: str, terms: Terms) -> str:
    """The title is in our own words."""
    return "en" if name == "dct:title" else terms.language


def _address(name: str) -> str:
    """Made from the name, so that a concept keeps its address from one export to the next."""
    return uuid.uuid5(uuid.NAMESPACE_URL, f"sublang:{name}").urn


def _resources(entries: pl.DataFrame, language: str) -> Iterator[Resource]:
    addresses = {term: _address(f"{language}:{term}") for term in entries["term"]}
    scheme = _address("\n".join(["scheme", *sorted(addresses)]))
    narrower: dict[str | None, list[str]] = {}
    for term, broader in entries["term", "broader"].iter_rows():
        narrower.setdefault(broader if broader in addresses else None, []).append(addresses[term])
    tops = [("skos:hasTopConcept", top) for top in narrower.get(None, ())]
    yield scheme, "skos:ConceptScheme", [("dct:title", "Terms extracted by sublang"), *tops]
    for entry in entries.iter_rows(named=True):
        term, broader = entry["term"], addresses.get(entry["broader"])
        properties = [
            ("skos:prefLabel", term),
            *(("skos:altLabel", form) for kind in ("acronyms", "variants") for form in entry[kind] or ()),
            ("skos:definition", entry["definition"]),
            ("skos:example", entry["example"]),
            *(("dct:source", entry[f"{text}_source"]) for text in ("definition", "example") if entry[text]),
            ("skos:inScheme", scheme),
            ("skos:broader", broader) if broader else ("skos:topConceptOf", scheme),
            *(("skos:narrower", address) for address in narrower.get(term, ())),
        ]
        yield addresses[term], "skos:Concept", [pair for pair in dict.fromkeys(properties) if pair[1]]


def read_skos(source: Source, *, is_xml: bool) -> Iterator[tuple[str, Entry]]:
    import rdflib  # slow to import

    from sublang.formats.rdf import parse_into

    graph = parse_into(rdflib.Graph(), source.text(), "xml" if is_xml else "turtle")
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
            parents = {*graph.objects(concept, skos.broader), *graph.subjects(skos.narrower, concept)}
            above = sorted(label for parent in parents for label in texts(parent, "prefLabel"))
            for tag, label in texts(concept, "prefLabel"):
                definitions, synonyms, broader = (
                    tuple(text for own, text in values if own[:2] in (tag[:2], "") or not tag)
                    for values in (texts(concept, "definition"), texts(concept, "altLabel"), above)
                )
                found.append((label, tag, definitions, synonyms, broader))
    for label, tag, definitions, synonyms, broader in sorted(found):
        yield tag, Entry(label, definitions, synonyms, broader=broader)
