"""The shape of every page but the map: sections of charts and tables."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import polars as pl
from markupsafe import Markup

from sublang.corpus import Corpus, as_text
from sublang.corpus.columns import TITLE_OR_ID
from sublang.options.looks import Looks
from sublang.pages.charts import Chart, chart_svg
from sublang.pages.templating import render
from sublang.results import Outputs

MOST_ROWS = 20_000
Quote = Sequence[str]  # left, match, right and source
Evidence = Mapping[int, Sequence[Quote]]  # by row of a table


@dataclass(frozen=True, eq=False)
class Section:
    title: str
    guide: str = ""  # how to read it
    table: pl.DataFrame | None = None
    chart: Chart | None = None
    evidence: Evidence = field(default_factory=dict)
    key_column: int = 0  # the one to click for evidence
    page_size: int = 20
    link: str = ""  # to another page, from the title
    meanings: Mapping[str, str] = field(default_factory=dict)  # of the table's columns, by name
    cut: str = ""  # what was left out of the table, and where to find it
    most_rows: int = MOST_ROWS
    shared_evidence: tuple[str, Evidence] | None = None  # a column, and more evidence by the value in it
    command: str = ""  # that makes the linked page
    draws: str = ""  # the result's table that the chart shows: asking for that table as a figure gives the chart


@dataclass(frozen=True, eq=False)
class Report:
    outputs = Outputs(page="pages.reports:report_page", has_tables=False)

    title: str
    summary: str
    sections: Sequence[Section]
    settings: Mapping[str, object] = field(default_factory=dict)
    notes: Sequence[str] = ()
    template: str = "report.html"
    extra: Callable[[], Mapping[str, Any]] = dict  # data for that template, made only if a page is wanted

    @property
    def main_chart(self) -> Chart | None:
        return next((section.chart for section in self.sections if section.chart), None)

    @property
    def charts(self) -> dict[str, Chart]:
        """By the name of the table that each draws."""
        return {section.draws: section.chart for section in self.sections if section.draws and section.chart}


def report_html(report: Report) -> str:
    charts = [
        section.chart and _inline(chart_svg(section.chart), place) for place, section in enumerate(report.sections)
    ]
    data = [_data(section) for section in report.sections]
    return render(report.template, title=report.title, report=report, charts=charts, data=data, extra=report.extra())


def _inline(svg: str, place: int) -> Markup:
    """The chart library escapes its text. Its ids must be made distinct between the charts of one page."""
    return Markup(re.sub(r'(<\w+ id="|="url\(#)', rf"\1chart{place}-", svg))


def _data(section: Section) -> dict[str, Any]:
    if section.table is None:
        return {}
    table = section.table.head(section.most_rows)
    cells = []
    for place, column in enumerate(table):
        value = pl.col("cell")
        if column.dtype.is_float():
            value = pl.when(value.is_finite()).then(value.cast(pl.Float64).round_sig_figs(6))
        elif not (column.dtype.is_integer() or column.dtype == pl.Boolean):
            value = as_text("cell", column.dtype)
        cells.append(column.to_frame("cell").select(value.alias(str(place))).to_series())
    return {
        "name": re.sub(r"\W+", "-", section.title.lower()),
        "columns": table.columns,
        "rows": pl.DataFrame(cells).rows(),
        "evidence": dict(section.evidence),
        "sharedEvidence": section.shared_evidence and [section.shared_evidence[0], dict(section.shared_evidence[1])],
        "leftOut": section.cut,
        "keyColumn": section.key_column,
        "pageSize": section.page_size,
        "meanings": dict(section.meanings),
        "total": section.table.height,
    }


def quotes(corpus: Corpus, lines: pl.DataFrame) -> dict[int, list[Quote]]:
    """Evidence from sentences with `item`, `document`, `left`, `match` and `right`."""
    names = document_names(corpus).gather(lines["document"])
    evidence: dict[int, list[Quote]] = {}
    for (item, *parts), name in zip(lines["item", "left", "match", "right"].iter_rows(), names, strict=True):
        evidence.setdefault(item, []).append([*parts, name])
    return evidence


def document_names(corpus: Corpus) -> pl.Series:
    short = pl.when(TITLE_OR_ID.str.len_chars() > 120).then(TITLE_OR_ID.str.head(119) + "…").otherwise(TITLE_OR_ID)
    return corpus.facts.select(short + (" (" + pl.col("year").cast(pl.String) + ")").fill_null("")).to_series()


def report_page(report: Report, _: Looks) -> str:
    return report_html(report)
