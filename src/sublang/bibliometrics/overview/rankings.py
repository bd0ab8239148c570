"""The tables of years, names and documents. Each has `item`, its row's column in a matrix of documents × items."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from sublang.bibliometrics.items import Items
from sublang.stats.impact import bradford_zones, h_and_g

_LONGEST_SPAN = 1_000  # years; beyond it a year is mistyped, and the gaps are not worth a row each
_IMPACT = ("documents", "citations", "citations_per_document", "h_index", "g_index", "m_index")
_OF_NAMES = ("name", *_IMPACT, "normalised_citations", "local_citations", "first_year", "last_year")


@dataclass(frozen=True, eq=False)
class Ranking:
    rows: pl.DataFrame
    members: sparse.csr_array  # document × item

    @property
    def table(self) -> pl.DataFrame:
        return self.rows.drop("item").with_columns(pl.col(pl.Float64).round(4))


def known_sum(column: str) -> pl.Expr:
    return pl.when(pl.col(column).count() > 0).then(pl.col(column).sum())


def tally(members: sparse.csr_array, papers: pl.DataFrame, reference_year: int | None, **more: pl.Expr) -> pl.DataFrame:
    """A row for each item, in their order, with the sums and indices of its papers."""
    found, size = members.tocoo(), members.shape[1]
    pairs = papers.select(pl.selectors.numeric())[found.row].with_columns(item=pl.Series(found.col, dtype=pl.Int64))
    sums = (
        pairs.with_columns(owner="item")
        .group_by("item")
        .agg(
            *map(known_sum, ["citations", "local_citations"]),
            documents=pl.len().cast(pl.Int64),
            citations_per_document=pl.col("citations").mean(),
            normalised_citations=pl.col("normalised_citations").mean(),
            first_year=pl.col("year").min(),
            last_year=pl.col("year").max(),
            **more,
        )
    )
    counted = pairs.select("item", "citations").drop_nulls()
    h, g = h_and_g(counted["item"].to_numpy(), counted["citations"].to_numpy(), size)
    every = pl.DataFrame({"item": np.arange(size), "h_index": h, "g_index": g})
    return (
        every.join(sums, on="item", how="left", maintain_order="left")
        .with_columns(
            pl.col("documents").fill_null(0),
            pl.when(pl.col("citations").is_not_null()).then(pl.col("h_index", "g_index")),
        )
        .with_columns(m_index=pl.col("h_index") / (pl.lit(reference_year, pl.Int64) - pl.col("first_year") + 1))
    )


def members_by(values: pl.Series, items: pl.Series) -> sparse.csr_array:
    """Document × item, for a column that holds one item or null."""
    places = (
        values.to_frame("value").with_row_index("row").join(items.to_frame("value").with_row_index("item"), on="value")
    )
    where = (places["row"].to_numpy(), places["item"].to_numpy())
    return sparse.csr_array((np.ones(places.height, np.int64), where), shape=(len(values), len(items)))


def of_years(papers: pl.DataFrame, authors: Items, reference_year: int | None) -> Ranking:
    years = papers["year"].drop_nulls().unique().sort()
    if len(years) and years[-1] - years[0] <= _LONGEST_SPAN:
        years = pl.int_range(years[0], years[-1] + 1, eager=True)
    members = members_by(papers["year"], years)
    rows = tally(
        members,
        papers,
        reference_year,
        citations_per_year=pl.col("citations_per_year").mean(),
        cited_documents=pl.when(pl.col("citations").count() > 0).then((pl.col("citations") > 0).sum()),
        authors_per_document=pl.col("authors").mean(),
        median_authors=pl.col("authors").median(),
    )
    is_idle = (pl.col("documents") == 0) & (papers["citations"].count() > 0)
    people = pl.Series(np.diff((members.T @ authors.counts).tocsr().indptr), dtype=pl.Int64)
    rows = rows.with_columns(
        pl.when(is_idle).then(0).otherwise("citations").alias("citations"), year=years, authors=people.replace(0, None)
    )
    last = ("citations_per_year", "cited_documents", "authors", "authors_per_document", "median_authors")
    return Ranking(rows.select("item", "year", *_IMPACT, *last), members)


def of_names(items: Items, papers: pl.DataFrame, reference_year: int | None, **more: pl.Expr) -> Ranking:
    rows = tally(items.counts, papers, reference_year, **more).with_columns(items.table["name"])
    return Ranking(_largest_first(rows.select("item", *_OF_NAMES[:3], *more, *_OF_NAMES[3:])), items.counts)


def of_sources(sources: Items, papers: pl.DataFrame, reference_year: int | None) -> Ranking:
    rows = of_names(sources, papers, reference_year).rows
    return Ranking(
        rows.insert_column(4, pl.Series("zone", bradford_zones(rows["documents"].to_numpy()))), sources.counts
    )


def of_countries(
    countries: Items, corresponding: pl.Series, papers: pl.DataFrame, reference_year: int | None
) -> Ranking:
    names = countries.table["name"]
    papers = papers.with_columns(
        leader=corresponding.replace_strict(names, range(len(names)), default=None, return_dtype=pl.Int64)
    )
    alone, leads = pl.col("countries") == 1, pl.col("leader") == pl.col("owner")
    return of_names(
        countries,
        papers,
        reference_year,
        single_country=alone.sum(),
        multiple_country=(~alone).sum(),
        corresponding_single=(leads & alone).sum(),
        corresponding_multiple=(leads & ~alone).sum(),
    )


def of_types(papers: pl.DataFrame, reference_year: int | None) -> Ranking:
    names = papers["type"].drop_nulls().unique().sort()
    members = members_by(papers["type"], names)
    rows = tally(members, papers, reference_year).select("item", names.alias("name"), *_IMPACT[:3])
    return Ranking(_largest_first(rows), members)


def of_documents(papers: pl.DataFrame, citing: sparse.csr_array) -> Ranking:
    """A document's members are those that cite it."""
    figures = ("citations", "citations_per_year", "normalised_citations", "local_citations")
    rows = papers.with_row_index("item").select(
        "item", "name", pl.lit(1).alias("documents"), *figures, "year", "source", "doi", "id"
    )
    order = ["citations", "local_citations", "name", "doi", "id"]
    return Ranking(rows.sort(order, descending=[True, True, False, False, False], nulls_last=True), citing)


def of_references(references: Items) -> Ranking:
    counts = references.counts
    rows = references.table.with_row_index("item").select(
        "item",
        "name",
        documents=pl.Series(np.bincount(counts.indices, minlength=counts.shape[1])),
        citations=pl.Series(counts.sum(axis=0)).cast(pl.Int64),
        is_in_corpus=pl.col("document").is_not_null(),
    )
    return Ranking(_largest_first(rows), counts)


def _largest_first(rows: pl.DataFrame) -> pl.DataFrame:
    return rows.sort("documents", "citations", "name", descending=[True, True, False], nulls_last=True)
