"""What an overview found, in sentences."""

from collections.abc import Mapping

import polars as pl

from sublang.pages.wording import each, leaders, named, percent, sentences
from sublang.results import counted


def opening(measures: Mapping[str, float | None], tables: Mapping[str, pl.DataFrame]) -> str:
    first, last, citations = (measures[name] for name in ("first_year", "last_year", "citations"))
    when = "" if first is None else f" of {first:.0f}" if first == last else f" from {first:.0f} to {last:.0f}"
    cited = "" if citations is None else f", cited {counted(citations, 'time')}"
    return sentences(
        f"{counted(measures['documents'] or 0, 'document')}{when}{cited}.",
        *(most_documents(tables[kind], kind) for kind in ("sources", "authors", "countries")),
    )


def most_documents(table: pl.DataFrame, kind: str) -> str:
    if table.height < 2 or table["documents"][0] < 2:
        return ""
    top = leaders(table, "documents")
    verb = "leads" if top.height == 1 else "lead"
    return f"{named(top['name'])} {verb} the {kind}, with {counted(top['documents'][0], 'document')}{each(top)}."


def of_years(years: pl.DataFrame) -> str:
    top = leaders(years, "documents")
    if years.height < 2 or top.height > 3:
        return ""
    since = years.filter(2 * pl.col("documents").cum_sum(reverse=True) >= pl.col("documents").sum())["year"][-1]
    return (
        f"Output was highest in {' and '.join(map(str, top['year']))}, with {counted(top['documents'][0], 'document')}"
        f"{each(top)}. At least half of the documents are from {since} or later."
    )


def of_zones(sources: pl.DataFrame) -> str:
    zones = sources.group_by("zone").agg(pl.len(), pl.col("documents").sum()).sort("zone")
    parts = [
        f"zone {zone} has {counted(size, 'source')} with {counted(documents, 'document')}"
        for zone, size, documents in zones.rows()
    ]
    return f"Of Bradford's zones, {'; '.join(parts)}." if zones.height > 1 else ""


def of_authors(authors: pl.DataFrame) -> str:
    once = authors.filter(documents=1).height
    return f"Of {counted(authors.height, 'author')}, {percent(once / authors.height)} have one document here."


def of_countries(international_percent: float | None) -> str:
    share = percent((international_percent or 0) / 100)
    return f"Of the documents with a country, {share} have more than one."
