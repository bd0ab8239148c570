"""The page of an overview."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import polars as pl

from sublang.bibliometrics.overview.result import Overview
from sublang.pages import overview_charts as drawn
from sublang.pages import overview_findings as found
from sublang.pages.charts import Chart
from sublang.pages.meanings import overview as meanings
from sublang.pages.reports import MOST_ROWS, Report, Section
from sublang.pages.wording import sentences

_MOST_REFERENCES = 2_000
_MOST_MERGES = 1_000  # of each kind
_TILES = {
    "documents": "documents",
    "citations": "citations",
    "h_index": "h-index",
    "sources": "sources",
    "authors": "authors",
    "institutions": "institutions",
    "countries": "countries",
    "references": "references",
}
_HEADINGS = {"documents": "Cited by {} of this set", "references": "Cited by {}", "missing": "Missing in {}"}
_SHARING = {"single_country": "One country", "multiple_country": "More than one country"}


def overview_report(result: Overview, _: bool) -> Report:
    tables, measures = result.tables, result.measures
    sections: dict[str, Section] = {}

    def add(name: str, title: str, guide: str, explained: Mapping[str, str], chart: Chart | None = None) -> None:
        table = tables[name].drop(("documents", "id") if name == "documents" else ())
        table = table.select(column.name for column in table if column.count())
        size = table.height if name == "missing" else drawn.BARS
        most = _MOST_REFERENCES if name == "references" else MOST_ROWS
        sections[name] = Section(
            title, guide, table, chart, page_size=size, meanings=explained, most_rows=most, draws=name
        )

    def add_names(kind: str, finding: str, parts: dict[str, str] | None = None) -> None:
        guide = sentences(finding, "Click a bar or a name for its documents.")
        add(
            kind, f"Leading {kind}", guide, meanings.NAMES, drawn.leading(tables[kind], "documents", "Documents", parts)
        )

    if (years := tables["years"]).height:
        guide = "Recent documents have had less time to be cited. " * (measures["citations"] is not None)
        guide = sentences(found.of_years(years), f"{guide}Click a year for its documents.")
        add("years", "Output by year", guide, meanings.YEARS, drawn.by_year(years))
    sections["measures"] = _measures(result)
    if tables["sources"].height:
        add_names("sources", found.of_zones(tables["sources"]))
    if tables["authors"].height:
        add_names("authors", found.of_authors(tables["authors"]))
    if tables["institutions"].height:
        add_names("institutions", "A document counts once for each of its institutions.")
    if tables["countries"].height:
        add_names("countries", found.of_countries(measures["international_percent"]), _SHARING)
    if measures["citations"] is not None or measures["local_citations"]:
        value = "local_citations" if measures["citations"] is None else "citations"
        guide = "Click one for the documents here that cite it." * bool(measures["local_citations"])
        chart = drawn.leading(tables["documents"], value, value.replace("_", " ").capitalize())
        add("documents", "Most cited documents", guide, meanings.DOCUMENTS, chart)
    if tables["references"].height:
        guide = "The works that these documents cite most. Click one for those that cite it."
        chart = drawn.leading(tables["references"], "documents", "Documents that cite it")
        add("references", "Most cited references", guide, meanings.REFERENCES, chart)
    if tables["types"].height:
        add("types", "Document types", "", meanings.TYPES, drawn.leading(tables["types"], "documents", "Documents"))
    add(
        "missing",
        "Missing fields",
        "A missing field is never counted as 0. Click one for the records.",
        meanings.MISSING,
    )
    if result.merges.height:
        sections["merges"] = _merges(result.merges)
    return Report(
        "Overview of the literature",
        found.opening(measures, tables),
        list(sections.values()),
        result.settings,
        result.notes,
        "overview.html",
        lambda: {"tiles": _tiles(result), "papers": _papers(result, sections)},
    )


def _measures(result: Overview) -> Section:
    table = result.preview().with_columns(meaning=pl.col("measure").replace_strict(meanings.MEASURES))
    guide = "Each mean or share is over the documents that have its field."
    return Section("Main measures", guide, table, page_size=table.height, meanings=meanings.MEASURE_COLUMNS)


def _merges(merges: pl.DataFrame) -> Section:
    ordered = merges.sort(pl.col("kind").rle_id(), pl.col("count"), descending=[False, True], maintain_order=True)
    shown = ordered.filter(pl.int_range(pl.len()).over("kind") < _MOST_MERGES)
    cut = f"This table has only the {_MOST_MERGES:,} commonest of each kind. The workbook has all {merges.height:,}."
    return Section(
        "Merged names",
        "Spellings that are counted as one name. A thesaurus undoes a merge, or adds one.",
        shown,
        page_size=drawn.BARS,
        meanings=meanings.MERGES,
        cut=cut * (shown.height < merges.height),
    )


def _tiles(result: Overview) -> list[tuple[str, str]]:
    measures = result.measures
    return [(label, f"{measures[name]:,.0f}") for name, label in _TILES.items() if measures[name] is not None]


def _papers(result: Overview, sections: Mapping[str, Section]) -> dict[str, Any]:
    """Each document once, the most cited first, and for each row of each section the places of its documents."""
    documents = result.rankings["documents"].rows
    place = np.argsort(documents["item"].to_numpy())

    def lists(name: str) -> dict[str, Any]:
        ranking = result.rankings[name]
        members = ranking.members[:, ranking.rows["item"].head(sections[name].most_rows).to_numpy()].tocsc()
        by_row = [np.sort(own).tolist() for own in np.split(place[members.indices], members.indptr[1:-1])]
        return {"heading": _HEADINGS.get(name, "{}"), "byRow": by_row}

    shown = documents["name", "source", "citations", "doi"]
    return {
        "columns": shown.columns,
        "rows": shown.rows(),
        "sections": [lists(name) if name in result.rankings else None for name in sections],
    }
