"""Writes a result in the formats that it names."""

from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import polars as pl

from sublang.errors import OptionError
from sublang.formats import table_files
from sublang.formats.atomic import Writer
from sublang.formats.coded_sheets import refuse_if_coded
from sublang.options.looks import Looks
from sublang.results import Outputs, Result
from sublang.tables import LazyTables

_FIGURES = {".png": "pages.charts:as_png", ".pdf": "pages.charts:as_pdf"}


def _named(function: str) -> Callable[..., Any]:
    module, _, name = function.partition(":")
    found: Callable[..., Any] = getattr(import_module(f"sublang.{module}"), name)
    return found


def _outputs_of(kind: type) -> Outputs:
    outputs = Outputs() if kind is pl.DataFrame else getattr(kind, "outputs", None)
    if not isinstance(outputs, Outputs):
        raise OptionError(f"A {kind.__name__} is not something that sublang saves.")
    return outputs


def endings_of(kind: type) -> list[str]:
    outputs = _outputs_of(kind)
    usual = [
        *([".html"] if outputs.page or outputs.report else []),
        *(table_files.SUFFIXES if outputs.has_tables else []),
        *([".svg", *_FIGURES] if outputs.figure or (outputs.report and outputs.has_chart) else []),
    ]
    return list(dict.fromkeys([*outputs.files, *usual]))


def ending_of(kind: type, path: Path) -> str:
    """The format that this name asks for. Commands check it before they start work."""
    endings = endings_of(kind)
    for ending in endings:
        if path.name.lower().endswith(ending):
            return ending
    raise OptionError(f"{path}: The end of the name picks the format. Use one of: {', '.join(endings)}.")


def writers_for(result: Any, paths: list[Path], looks: Looks) -> dict[Path, Writer]:
    endings, own = [ending_of(type(result), path) for path in paths], _outputs_of(type(result)).files
    if looks.top and isinstance(result, Result) and looks.table in (None, *list(result.tables)[:1]):
        result = result.reaching(looks.top)
    has_figure = bool({".svg", *_FIGURES} & set(endings))
    if looks.table is not None:
        tables_of(result, looks)
        by_table = {*table_files.SUFFIXES} - {*own} | {*_outputs_of(type(result)).files_by_table}
        if by_table.isdisjoint(endings):
            _refuse_unless_drawn(result, looks.table, has_figure)
    if not (_outputs_of(type(result)).figure and has_figure):
        looks.refuse(["width", "dpi"], "is for a map's figure (.svg, .png or .pdf), and none is being saved.")
    for path in paths:
        refuse_if_coded(path)
    return {path: _writer(result, ending, looks) for path, ending in zip(paths, endings, strict=True)}


def _refuse_unless_drawn(result: Any, table: str, has_figure: bool) -> None:
    charts = report_of(result, False).charts if has_figure and _outputs_of(type(result)).report else {}
    if not charts:
        raise OptionError("`table` chooses what goes into a table file, such as .csv, and none is being saved.")
    if table not in charts:
        raise OptionError(f"The table '{table}' has no chart. These have one: {', '.join(charts)}.")


def _writer(result: Any, ending: str, looks: Looks) -> Writer:
    if own := _outputs_of(type(result)).files.get(ending):
        return lambda draft: _named(own)(result, draft, looks)
    if ending == ".html":
        return lambda draft: draft.write_bytes(page_of(result, looks).encode())
    if ending == ".svg":
        return lambda draft: draft.write_bytes(_figure_of(result, looks).encode())
    if ending in _FIGURES:
        return lambda draft: draft.write_bytes(_named(_FIGURES[ending])(_figure_of(result, looks)))
    return lambda draft: table_files.write_tables(tables_of(result, looks), draft, ending)


def page_of(result: Any, looks: Looks) -> str:
    outputs = _outputs_of(type(result))
    if outputs.page:
        return str(_named(outputs.page)(result, looks))
    if not outputs.report:
        raise OptionError(f"A {type(result).__name__} has no page.")
    return str(_named("pages.reports:report_html")(report_of(result, looks.quotes)))


def report_of(result: Any, quotes: bool) -> Any:
    return _named(_outputs_of(type(result)).report)(result, quotes)


def _figure_of(result: Any, looks: Looks) -> str:
    outputs = _outputs_of(type(result))
    if outputs.figure:
        return str(_named(outputs.figure)(result, looks))
    report = report_of(result, False)
    if (chart := report.charts.get(looks.table, report.main_chart)) is None:
        raise OptionError("This result has nothing to draw. Save it as a page or a table.")
    return str(_named("pages.charts:chart_svg")(chart))


def tables_of(result: Any, looks: Looks) -> Mapping[str, pl.DataFrame]:
    """The main table first, or only the one that was asked for."""
    tables: Mapping[str, pl.DataFrame] = {"table": result} if isinstance(result, pl.DataFrame) else result.tables
    if looks.table is not None and looks.table not in tables:
        raise OptionError(f"There is no table '{looks.table}'. The tables are: {', '.join(tables)}.")
    first, *others = list(tables) if looks.table is None else [looks.table]
    hidden = () if looks.quotes or not isinstance(result, Result) else result.quoting

    def shown(name: str) -> pl.DataFrame:
        table = tables[name].drop(hidden, strict=False)
        return table.head(looks.top) if looks.top and name == first else table

    return LazyTables({name: partial(shown, name) for name in (first, *others)})
