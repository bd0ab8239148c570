"""The figures of each document, from which every table of an overview is added up. What is not known is null."""

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Ints
from sublang.bibliometrics.items import Items
from sublang.corpus import Corpus
from sublang.corpus.columns import TITLE_OR_ID, as_text, column_named

_TYPE_COLUMNS = (
    "document type",
    "dt",
    "document_type",
    "type",
    "item type",
    "publication type",
    "pt",
    "ty",
    "entry_type",
)


def paper_figures(
    corpus: Corpus, items: dict[str, Items], citing: sparse.csr_array, reference_year: int | None
) -> pl.DataFrame:
    """A row for each document, in the corpus's order."""
    facts = corpus.facts
    citations, year = pl.col("citations"), pl.col("year")
    people = (
        text_of(facts, "authors")
        .str.split(";")
        .list.eval(pl.element().str.strip_chars().replace("", None).drop_nulls())
    )
    has = {kind: pl.Series(np.diff(own.counts.indptr), dtype=pl.Int64).replace(0, None) for kind, own in items.items()}
    given = text_of(facts, "citations").cast(pl.Float64, strict=False)
    papers = facts.select(
        "id",
        "title",
        "year",
        "doi",
        citations=pl.when(given >= 0).then(given).cast(pl.Int64, strict=False),
        first_author=people.list.first(),
        # Two authors of one paper may share a name, so the list is counted, not the names.
        authors=pl.when(has["authors"].is_not_null()).then(pl.max_horizontal(people.list.len(), has["authors"])),
        countries=has["countries"],
        references=has["references"],
        local_citations=pl.when(has["references"].count() > 0).then(pl.Series(citing.sum(axis=0), dtype=pl.Int64)),
        source=_only_names(items["sources"]),
        type=pl.coalesce(
            text_of(facts, column_named(facts, name) or name) for name in _TYPE_COLUMNS
        ).str.to_lowercase(),
    )
    usual = citations.mean().over("year")
    return papers.with_columns(
        name=pl.concat_str("first_author", pl.format("({})", year), TITLE_OR_ID, separator=" ", ignore_nulls=True),
        citations_per_year=citations / (pl.lit(reference_year, pl.Int64) - year + 1),
        normalised_citations=pl.when(year.is_not_null(), usual > 0).then(citations / usual),
    )


def text_of(facts: pl.DataFrame, column: str) -> pl.Expr:
    """Null where the cell is empty, or there is no such column."""
    if column not in facts:
        return pl.repeat(None, pl.len(), dtype=pl.String)
    return as_text(column, facts[column].dtype).str.strip_chars().replace("", None)


def citing_matrix(references: Items) -> sparse.csr_array:
    """Citing document × cited document: 1, however many of its references lead there. None cites itself."""
    size = references.counts.shape[0]
    known = references.table.with_row_index("item").drop_nulls("document")
    found = references.counts[:, known["item"].to_numpy()].tocoo()
    cited: Ints = known["document"].cast(pl.Int64).to_numpy()[found.col]
    is_other = cited != found.row
    ones = np.ones(is_other.sum(), np.int64)
    return sparse.csr_array((ones, (found.row[is_other], cited[is_other])), shape=(size, size)).sign()


def _only_names(items: Items) -> pl.Series:
    found = items.counts.tocoo()
    names = pl.repeat(None, found.shape[0], dtype=pl.String, eager=True)
    return names.scatter(found.row, items.table["name"].gather(found.col)) if found.nnz else names
