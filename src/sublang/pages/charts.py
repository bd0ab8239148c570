"""Charts as Vega-Lite specifications, drawn to SVG, PNG or PDF without a browser."""

import io
import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import polars as pl

from sublang.formats.xml_text import legal
from sublang.pages import colours
from sublang.pages.fonts import refuse_boxes, with_fonts
from sublang.pages.lettering import FONT

Chart = dict[str, Any]

_LOOK = {
    "font": FONT,
    "view": {"stroke": None},
    "axis": {
        "labelFontSize": 12,
        "titleFontSize": 12,
        "titleFontWeight": "normal",
        "labelLimit": 0,
        "gridColor": "#e8ebef",
    },
    "axisXQuantitative": {"labelOverlap": "parity", "labelSeparation": 8},
    "legend": {"labelFontSize": 12, "titleFontSize": 12, "labelLimit": 0},
    "header": {"labelFontSize": 13, "labelFontWeight": "bold", "labelLimit": 0, "title": None},
    "mark": {"color": colours.CATEGORIES[0]},
    "range": {"category": colours.CATEGORIES},
}


def chart_svg(chart: Chart) -> str:
    import vl_convert  # It starts a JavaScript engine, which a page without charts can do without.

    svg: str = vl_convert.vegalite_to_svg(_legal_all({"config": _LOOK, **chart}), allowed_base_urls=[])
    # The engine numbers its ids from one chart to the next, which would make output depend on earlier work.
    numbers: dict[str, int] = {}
    svg = re.sub(
        r'(?<=["#])(?:gradient_|clip)\d+(?=[")])', lambda id_: f"part{numbers.setdefault(id_[0], len(numbers))}", svg
    )
    return with_fonts(legal(svg))


def _legal_all(value: Any) -> Any:
    """The engine measures each label as XML, and aborts at a control character."""
    if isinstance(value, dict):
        return {legal(key): _legal_all(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_legal_all, value))
    return legal(value) if isinstance(value, str) else value


def as_png(svg: str, scale: float = 2, dpi: float | None = None) -> bytes:
    import vl_convert

    refuse_boxes(svg)
    return vl_convert.svg_to_png(svg, scale=scale, ppi=dpi)


def as_pdf(svg: str) -> bytes:
    import pypdfium2
    import vl_convert

    refuse_boxes(svg)
    # The converter writes fonts in no fixed order. A copy of the page has them in one, but gets a date and an id.
    copy, content = pypdfium2.PdfDocument.new(), io.BytesIO()
    copy.import_pages(pypdfium2.PdfDocument(vl_convert.svg_to_pdf(svg)))
    copy.save(content)
    stamps = re.compile(rb"/CreationDate\(D:[^)]*\)|/ID\[<\w+><\w+>\]")
    return stamps.sub(lambda stamp: b" " * len(stamp[0]), content.getvalue())


def chart(table: pl.DataFrame, mark: str | dict[str, Any], *, size: tuple[Any, Any], **encoding: Any) -> Chart:
    return {"data": rows_of(table), "width": size[0], "height": size[1], "mark": mark, "encoding": encoding}


def rows_of(table: pl.DataFrame) -> dict[str, Any]:
    finite = pl.selectors.float().as_expr()
    return {"values": table.with_columns(pl.when(finite.is_finite()).then(finite)).to_dicts()}


def number(field: str, title: str | None = None, **more: Any) -> dict[str, Any]:
    return {"field": field, "type": "quantitative", "title": title, **more}


def category(field: str, title: str | None = None, **more: Any) -> dict[str, Any]:
    """In the order of the table."""
    return {"field": field, "type": "nominal", "title": title, "sort": None, **more}


def pickable(table: pl.DataFrame, name: pl.Expr) -> pl.DataFrame:
    """Adds `about`. A mark with `description=category("about")` then opens that row's evidence on a click."""
    return table.with_columns(about="#" + pl.int_range(pl.len()).cast(pl.String) + ": " + name)


def bars(table: pl.DataFrame, name: str, value: str, title: str, *, step: int = 19, **encoding: Any) -> Chart:
    x = number(value, title, axis={"tickCount": 5})
    return chart(table, "bar", size=(480, {"step": step}), y=category(name), x=x, **encoding)


def panels(one: Chart, field: str, *, width: int, columns: int, independent: Sequence[str] = ("x", "y")) -> Chart:
    """The same chart for each value of a field."""
    return {
        "data": one["data"],
        "facet": category(field, sort=list(dict.fromkeys(row[field] for row in one["data"]["values"]))),
        "columns": columns,
        "spec": {name: part for name, part in one.items() if name != "data"} | {"width": width},
        "resolve": {"scale": dict.fromkeys(independent, "independent")},
    }


def cells_of(matrix: pl.DataFrame) -> pl.DataFrame:
    """`row`, `column` and `value`, from a table whose first column names its rows."""
    names, *columns = matrix.get_columns()
    return pl.concat(pl.DataFrame({"row": names, "column": column.name, "value": column}) for column in columns)


def heat_map(
    table: pl.DataFrame,
    row: dict[str, Any],
    column: dict[str, Any],
    value: dict[str, Any],
    *,
    digits: str,
    text: str | None = None,
    light_text_from: float | None = None,
    row_height: int = 30,
    **encoding: Any,
) -> Chart:
    """With the value, or column `text`, written in each cell where there is room."""
    step = max(14, min(56, 900 // max(table[column["field"]].n_unique(), 1)))
    values = table[value["field"]].drop_nulls().to_numpy()
    if light_text_from is None:
        light_text_from = float(values.min() + 0.55 * np.ptp(values)) if len(values) and np.ptp(values) else np.inf
    is_dark = f"datum.{value['field']} > {min(light_text_from, 1e300)}"
    ink = {"condition": {"test": is_dark, "value": "white"}, "value": "#1b1f24"}
    colour = {"scale": {"scheme": "blues"}} | value
    cells = {"mark": {"type": "rect", "stroke": "white"}, "encoding": {"color": colour, **encoding}}
    written = {"text": number(text or value["field"], format=digits), "color": ink}
    labels = {"mark": {"type": "text", "fontSize": 11, "aria": False}, "encoding": written}
    return {
        "data": rows_of(table),
        "width": {"step": step},
        "height": {"step": min(step, row_height)},
        "encoding": {"y": row, "x": column | {"axis": {"labelAngle": -40} | column.get("axis", {})}},
        "layer": [cells, labels] if step >= 30 else [cells],
    }
