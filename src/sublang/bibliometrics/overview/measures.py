"""The main measures of a set of documents."""

from collections.abc import Mapping

import numpy as np
import polars as pl
from scipy import sparse

from sublang.bibliometrics.overview.rankings import Ranking, tally


def main_measures(papers: pl.DataFrame, rankings: Mapping[str, Ranking], reference_year: int | None) -> pl.DataFrame:
    """`measure` and `value`. A mean or a share is over the documents that have its field."""
    citations, authors, year = pl.col("citations"), pl.col("authors"), pl.col("year")
    whole = tally(sparse.csr_array(np.ones((papers.height, 1), np.int64)), papers, reference_year).row(0, named=True)
    size = {kind: ranking.rows.height or None for kind, ranking in rankings.items()}
    has_citations = citations.count() > 0
    span = year.max() - year.min()
    growth = ((year == year.max()).sum() / (year == year.min()).sum()) ** (1 / span)
    values = {
        "documents": papers.height,
        "citations": whole["citations"],
        **{name: whole[name] for name in ("h_index", "g_index", "m_index", "citations_per_document")},
        "citations_per_year": pl.col("citations_per_year").mean(),
        "cited_documents": pl.when(has_citations).then((citations > 0).sum()),
        "h_core_citations": pl.when(has_citations).then(citations.top_k(whole["h_index"] or 0).sum()),
        "local_citations": whole["local_citations"],
        "first_year": whole["first_year"],
        "last_year": whole["last_year"],
        "reference_year": reference_year,
        "annual_growth_percent": pl.when(span > 0).then(100 * (growth - 1)),
        "average_age": pl.lit(reference_year, pl.Int64) - year.mean(),
        **{kind: size[kind] for kind in ("sources", "authors", "institutions", "countries", "references")},
        "authors_per_document": authors.mean(),
        "single_author_documents": pl.when(authors.count() > 0).then((authors == 1).sum()),
        "international_percent": 100 * (pl.col("countries") > 1).mean(),
        "references_per_document": pl.col("references").mean(),
    }
    return (
        papers.select(**values).cast(pl.Float64).unpivot(variable_name="measure").with_columns(pl.col("value").round(4))
    )


def written(measures: pl.DataFrame) -> pl.DataFrame:
    """With the values as text, since counts, years and means share the column."""

    def text(measure: str, value: float | None) -> str:
        if value is None:
            return "not known"
        is_year = measure in ("first_year", "last_year", "reference_year")
        return f"{value:.0f}" if is_year else f"{value:,.0f}" if value.is_integer() else f"{value:,.2f}"

    return measures.with_columns(value=pl.Series([text(*row) for row in measures.rows()]))
