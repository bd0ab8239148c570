"""Which formats each kind of result can be saved in, and what writes them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import polars as pl

from sublang.errors import OptionError
from sublang.formats import graphml, sheet_files, table_files, tbx, vosviewer
from sublang.formats.atomic import Writer
from sublang.glossaries.sense_sheet import SenseSheet
from sublang.maps.result import TermMap
from sublang.pages import (
    charts,
    class_pages,
    classification_pages,
    comparison_page,
    glossary_pages,
    style_page,
    term_pages,
)
from sublang.pages.map_data import map_data
from sublang.pages.map_figure import map_svg
from sublang.pages.map_style import MapStyle
from sublang.pages.reports import Report, report_html
from sublang.pages.templating import render
from sublang.terms.termbase import termbase_entries

_FIGURES: dict[str, Callable[[str], bytes]] = {".svg": str.encode, ".png": charts.as_png, ".pdf": charts.as_pdf}


@dataclass(frozen=True)
class Looks:
    quotes: bool
    map_style: MapStyle
    table: str | None = None


@dataclass(frozen=True)
class Kind:
    """`report` takes the result, and whether it may quote the texts. `own` has writers by end of file name."""

    report: Callable[[Any, bool], Report] | None = None
    own: Mapping[str, Callable[[Any, Path], None]] = field(default_factory=dict)
    has_tables: bool = True
    has_page: bool = True
    has_figure: bool = True

    @property
    def endings(self) -> list[str]:
        usual = [*[".html"] * self.has_page, *table_files.SUFFIXES * self.has_tables, *list(_FIGURES) * self.has_figure]
        return [*self.own, *(ending for ending in usual if ending not in self.own)]


def _write_model(classifier: Any, path: Path) -> None:
    from sublang.formats.model_file import write_model

    if not hasattr(classifier, "model_"):
        raise OptionError("This classifier has not been trained, so there is nothing to save.")
    write_model(classifier.model_, path)


# By the result's class name, so that saving one kind never imports what another needs.
KINDS = {
    "DataFrame": Kind(has_page=False, has_figure=False),
    "Report": Kind(lambda report, _: report, has_tables=False, has_figure=False),
    "Corpus": Kind(term_pages.corpus_report, has_figure=False),
    "StoredCorpus": Kind(term_pages.corpus_report, has_figure=False),
    "Concordance": Kind(term_pages.concordance_report, has_figure=False),
    "Terms": Kind(
        term_pages.terms_report,
        {".tbx": lambda terms, path: tbx.write_tbx(termbase_entries(terms), terms.language, path)},
    ),
    "Comparison": Kind(comparison_page.comparison_report),
    "Classifier": Kind(own={".sublang": _write_model}, has_tables=False, has_page=False, has_figure=False),
    "Classification": Kind(classification_pages.classification_report),
    "Evaluation": Kind(classification_pages.evaluation_report),
    "StyleProfile": Kind(style_page.style_report),
    "WordClasses": Kind(class_pages.classes_report),
    "LikeWords": Kind(class_pages.like_report),
    "Coverage": Kind(
        glossary_pages.coverage_report,
        {
            ".tbx": lambda found, path: tbx.write_tbx(
                found.gaps.unique("term", keep="first", maintain_order=True), found.language, path
            )
        },
    ),
    "Distinctiveness": Kind(glossary_pages.distinctiveness_report),
    "SenseSheet": Kind(own={".xlsx": sheet_files.write_sheet_workbook}, has_figure=False),
    "SenseScores": Kind(glossary_pages.scores_report),
    "TermMap": Kind(
        own={
            ".json": vosviewer.write_json,
            "network.txt": vosviewer.write_network_file,
            ".txt": vosviewer.write_map_file,
            ".graphml": graphml.write_graphml,
        }
    ),
}


def ending_of(kind: str, path: Path) -> str:
    """The format that this name asks for. Commands check it before they start work."""
    if kind not in KINDS:
        raise OptionError(f"A {kind} is not something that sublang saves.")
    for ending in KINDS[kind].endings:
        if path.name.lower().endswith(ending):
            return ending
    raise OptionError(f"{path}: The end of the name picks the format. Use one of: {', '.join(KINDS[kind].endings)}.")


def writer_for(result: Any, path: Path, looks: Looks) -> Writer:
    ending = ending_of(type(result).__name__, path)
    sheet_files.refuse_if_coded(path)
    own = KINDS[type(result).__name__].own
    if ending in own:
        return lambda draft: own[ending](result, draft)
    if ending == ".html":
        return lambda draft: draft.write_bytes(page_of(result, looks).encode())
    if ending in _FIGURES:
        return lambda draft: draft.write_bytes(_FIGURES[ending](_figure_of(result, looks)))
    return lambda draft: table_files.write_tables(tables_of(result, looks.table), draft, ending)


def page_of(result: Any, looks: Looks) -> str:
    if isinstance(result, TermMap):
        data = map_data(result, looks.map_style, quotes=looks.quotes)
        return render("map.html", title="Term map", data=data, settings=result.settings)
    if isinstance(result, SenseSheet):
        return glossary_pages.coding_page(result)
    return report_html(_report_of(result, looks.quotes))


def _figure_of(result: Any, looks: Looks) -> str:
    if isinstance(result, TermMap):
        return map_svg(result, looks.map_style)
    if (chart := _report_of(result, False).main_chart) is None:
        raise OptionError("This result has nothing to draw. Save it as a page or a table.")
    return charts.chart_svg(chart)


def _report_of(result: Any, quotes: bool) -> Report:
    kind = KINDS.get(type(result).__name__)
    if kind is None or kind.report is None:
        raise OptionError(f"A {type(result).__name__} has no page.")
    return kind.report(result, quotes)


def tables_of(result: Any, only: str | None = None) -> Mapping[str, pl.DataFrame]:
    """The main table first."""
    tables: Mapping[str, pl.DataFrame] = {"table": result}
    if not isinstance(result, pl.DataFrame):
        tables = getattr(result, "tables", None) or {"table": result.table}
    if only is not None and only not in tables:
        raise OptionError(f"There is no table '{only}'. The tables are: {', '.join(tables)}.")
    return tables if only is None else {only: tables[only]}
