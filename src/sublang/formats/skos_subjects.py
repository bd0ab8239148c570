"""The subjects of a SKOS file. Only the statements that name them are kept, so that a large one fits in memory."""

import re
from typing import Any, Self

import polars as pl
import rdflib
from rdflib import DCTERMS, OWL, RDF, SKOS

from sublang.classify.vocabulary import Vocabulary, refuse_if_too_large
from sublang.formats.rdf import BASE, parse_into
from sublang.formats.source import Source
from sublang.formats.xml_text import root_name

_EXTENSION = rdflib.Namespace("http://www.w3.org/2008/05/skos-xl#")
_NAMES = ("prefLabel", "altLabel", "hiddenLabel")
_GROUPINGS = {SKOS.ConceptScheme, SKOS.Collection, SKOS.OrderedCollection}
_KINDS = {
    **{space[name]: name for name in _NAMES for space in (SKOS, _EXTENSION)},
    **dict.fromkeys((SKOS.member, SKOS.memberList), "grouping"),
    _EXTENSION.literalForm: "form",
    SKOS.notation: "notation",
    OWL.deprecated: "deprecated",
    DCTERMS.isReplacedBy: "replaced",
}
_TRIPLE = r"^\s*(?:<[^\s>]*>|_:\S+)\s*<[^\s>]+>\s*(?:<[^\s>]*>|_:\S+|\"(?:[^\"\\]|\\.)*\"\S*)\s*\.\s*$|^\s*(?:#|$)"


class _Statements(rdflib.Graph):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[tuple[str, str, str, str | None]] = []
        self._named: set[str] = set()

    def add(self, triple: Any) -> Self:
        subject, predicate, value = triple
        if kind := "grouping" if predicate == RDF.type and value in _GROUPINGS else _KINDS.get(predicate):
            language = value.language or "" if isinstance(value, rdflib.Literal) else None
            self.rows.append((str(subject), kind, str(value), language))
            if kind == "prefLabel":
                self._named.add(self.rows[-1][0])
                refuse_if_too_large(len(self._named))
        return self


def read_skos_subjects(source: Source) -> Vocabulary:
    statements, text = _Statements(), source.text()
    if root_name(source.head) == "RDF":
        parse_into(statements, text, "xml")
    elif (lines := pl.Series(text.split("\n"))).str.contains(_TRIPLE).all():
        wanted = "|".join(re.escape(f"<{address}>") for address in (*_KINDS, *_GROUPINGS))
        parse_into(statements, lines.filter(lines.str.contains(wanted)).str.join("\n").item(), "turtle")
    else:
        parse_into(statements, text, "turtle")
    columns = dict.fromkeys(("id", "kind", "name", "language"), pl.String)
    rows = pl.DataFrame(statements.rows, schema=columns, orient="row").unique().sort(pl.all())
    rows = rows.with_columns(pl.col("id", "name").str.strip_prefix(BASE))

    def of(*kinds: str) -> pl.DataFrame:
        return rows.filter(pl.col("kind").is_in(kinds))

    # In SKOS-XL a name is a resource, with the text as its form.
    forms = of(*_NAMES).filter(pl.col("language").is_null()).select("id", "kind", form="name")
    forms = forms.join(of("form").select("name", "language", form="id"), on="form").drop("form")
    names = pl.concat([of(*_NAMES), forms]).drop_nulls().join(of("grouping"), on="id", how="anti")
    names = names.select("id", "name", "language", is_preferred=pl.col("kind") == "prefLabel")
    successors = dict(of("replaced").filter(pl.col("id").is_unique())["id", "name"].iter_rows())
    deprecated = of("deprecated").filter(pl.col("name").str.to_lowercase().is_in(["true", "1"]))["id"]
    return Vocabulary(
        names.filter(pl.col("is_preferred").any().over("id")),
        dict(of("notation")["id", "name"].iter_rows()),
        {own: successors.get(own) for own in deprecated},
    )
