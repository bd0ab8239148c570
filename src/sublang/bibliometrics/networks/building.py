"""From documents to the map of one kind of network."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import polars as pl
from scipy import sparse

from sublang import progress
from sublang.arrays import Floats, Ints
from sublang.bibliometrics.items import Items, Merging
from sublang.bibliometrics.networks.choosing import choose
from sublang.bibliometrics.networks.describing import described
from sublang.bibliometrics.networks.kinds import REFERENCES, Kind, kind_named
from sublang.bibliometrics.networks.relations import Citation, Coupling, Relation, Together, ones
from sublang.bibliometrics.networks.result import BibliometricMap
from sublang.bibliometrics.networks.topics import with_topics
from sublang.bibliometrics.references import references
from sublang.corpus import Corpus
from sublang.errors import TooLittleTextError
from sublang.networks.incidence import Incidence
from sublang.networks.mapmaking import FEWEST_ITEMS, map_of_incidence, refuse_too_many
from sublang.networks.measures import as_numbers
from sublang.networks.result import NetworkMap
from sublang.options.declaring import takes_two
from sublang.options.networks import NetworkOptions

_LEAST_NAMED = 0.25


@takes_two(NetworkOptions)
def network(kind: str, corpus: Corpus, options: NetworkOptions) -> BibliometricMap:
    """Lay out and cluster a bibliometric network, and name each cluster by the terms of its papers.

    `kind` is authors, institutions or countries (co-authorship); references, cited-sources or cited-authors
    (co-citation); documents or sources (bibliographic coupling); or citations (between the documents).
    """
    own, merging = kind_named(kind), Merging.of(options)
    _refuse_unused(own, options)
    progress.report("Matching names")
    items = own.items(corpus, merging)
    if own.singular.startswith("cited "):
        _refuse_bare_references(own, corpus, items)
    _found(items, own.needs)
    shares_documents = own.relation in ("co-authorship", "co-citation")
    basis = items if shares_documents else _found(references(corpus, merging), REFERENCES)
    present, most = ones(items.counts), options.max_per_document or own.max_per_document
    relation = _relation(own, present, basis, options.counting == "fractional", most)
    documents, citations = present.sum(axis=0), _citations(corpus, present)
    merit, ranked_by = _merit(own, relation, documents, citations)
    choice = choose(relation, documents, merit, own.size, options.items, options.min_documents)
    if len(choice.items) < FEWEST_ITEMS or not relation.reach()[choice.items].any():
        raise _too_few(own, items.table.height, options)

    crowded = int(relation.is_crowded.sum()) if isinstance(relation, Together) else 0
    lacking = int((np.diff(basis.counts.indptr) == 0).sum())
    provenance = described(
        own, choice, items.table["name"], options, ranked_by=ranked_by, crowded=crowded, lacking=lacking
    )
    chosen = choice.items
    incidence = relation.explaining(Incidence(_labels(items, chosen), present[:, chosen], corpus), chosen)
    found = map_of_incidence(incidence, partial(relation.links, chosen), _arranging(own, options), provenance)
    if citations is not None and not provenance.are_cited:
        found = replace(found, table=found.table.with_columns(citations=citations[chosen].astype(np.int64)))
    if own.is_of_documents:
        found = _as_papers(found, items.table[chosen], pl.Series(ranked_by.capitalize(), merit[chosen]))
    merges = items.merges if shares_documents else pl.concat([items.merges, basis.merges], how="vertical_relaxed")
    return BibliometricMap.of(with_topics(found, incidence, options), merges)


def _refuse_unused(kind: Kind, options: NetworkOptions) -> None:
    refuse_too_many(options.items or 0, kind.plural)
    if kind.is_of_documents:
        options.refuse(["min_documents"], "is not for a network of single documents. `items` sets how many.")
        options.refuse(["stability"], "resamples the documents, so it is not for a network of single documents.")
    if kind.relation not in ("co-authorship", "co-citation"):
        options.refuse(["max_per_document"], "is for co-authorship and co-citation.")


def _arranging(kind: Kind, options: NetworkOptions) -> NetworkOptions:
    """With the kind's defaults. Further starts of a layout take seconds, and gain little here."""
    defaults: dict[str, Any] = {"resolution": kind.resolution}
    defaults |= {"starts": 1 if kind.is_of_documents else 2} if options.like is None else {}
    defaults |= {"repulsion": kind.repulsion} if options.attraction is None else {}
    return NetworkOptions(**defaults | options.given())


def _labels(items: Items, chosen: Ints) -> pl.DataFrame:
    """Each `name`, and its `forms` as a list: a reference may hold a semicolon."""
    names = items.table[chosen].select("name")
    forms = pl.concat(
        [
            names.with_columns(form="name"),
            items.merges.join(names, on="name", how="semi", maintain_order="left")["name", "form"],
        ]
    )
    return forms.group_by("name", maintain_order=True).agg(forms=pl.col("form").unique(maintain_order=True))


def _found(items: Items, needs: str) -> Items:
    if not items.counts.nnz:
        raise TooLittleTextError(f"None of the documents has {needs}")
    return items


def _refuse_bare_references(kind: Kind, corpus: Corpus, items: Items) -> None:
    """Of ids, only those of the corpus's own documents can be looked up, and they would pass for the whole."""
    cells = corpus.facts.get_column("references", default=pl.Series([""])).cast(pl.String)
    total, named = int(cells.str.count_matches(r"[^\n]+").sum()), int(items.counts.sum())
    if named < _LEAST_NAMED * total:
        raise TooLittleTextError(
            f"Only {named:,} of {total:,} references name their {kind.singular.removeprefix('cited ')}. OpenAlex and "
            "Lens give only ids. Map the references themselves, or export from Web of Science or Scopus."
        )


def _relation(kind: Kind, present: sparse.csr_array, works: Items, is_fractional: bool, most: int | None) -> Relation:
    if kind.relation == "citation":
        return Citation.of(present, works, is_fractional)
    if kind.relation == "bibliographic coupling":
        return Coupling.of(present, works, is_fractional)
    return Together.of(present, is_fractional, most)


def _citations(corpus: Corpus, present: sparse.csr_array) -> Floats | None:
    """For each item, the sum of the database's counts."""
    counts = as_numbers(corpus.facts["citations"]) if "citations" in corpus.facts else None
    return None if counts is None or not counts.sum() else present.T @ counts.fill_null(0).to_numpy()


def _merit(kind: Kind, relation: Relation, documents: Floats, citations: Floats | None) -> tuple[Floats, str]:
    """What the items are chosen by, and its name."""
    if not kind.is_of_documents:
        return documents, "citing documents" if kind.relation == "co-citation" else "documents"
    if isinstance(relation, Citation):
        return relation.cited.sum(axis=0), "local citations"
    assert isinstance(relation, Coupling)
    if citations is None:
        return relation.present.T @ np.diff(relation.cited.indptr), "shared references"
    return citations, "citations"


def _as_papers(found: NetworkMap, papers: pl.DataFrame, merit: pl.Series) -> NetworkMap:
    """Every circle has one document, so it is sized by what it was chosen by."""
    merit = merit.cast(pl.Int64)
    table = found.table.drop("mean_year", "mean_citations", strict=False)
    table = table.with_columns(merit.alias(merit.name.lower().replace(" ", "_")), *papers["year", "title", "doi", "id"])
    overlays = found.overlays.drop(["mean_citations"] if merit.name == "Citations" else [], strict=False)
    return replace(found, table=table, overlays=pl.DataFrame([*overlays, merit]), item_weights=(merit.name,))


def _too_few(kind: Kind, count: int, options: NetworkOptions) -> TooLittleTextError:
    advice = "Lower `min_documents`, or add documents." if options.min_documents else "Add documents."
    if count < FEWEST_ITEMS:
        return TooLittleTextError(f"A network needs {FEWEST_ITEMS} {kind.plural}, and there are only {count}. {advice}")
    if kind.max_per_document:
        advice += f" Those with more than {options.max_per_document or kind.max_per_document} {kind.plural} make no "
        advice += "links, unless you raise `max_per_document`."
    return TooLittleTextError(f"Too few of the {count:,} {kind.plural} are linked by {kind.relation}. {advice}")
