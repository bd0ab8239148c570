"""Charts of bursts, of the years of terms, and of each period's themes."""

from typing import Any

import polars as pl

from sublang.pages import colours
from sublang.pages.charts import Chart, category, number, rows_of
from sublang.pages.lettering import wrapped

INK = "#1b1f24"
LINE_HEIGHT = 12
NAME = {"type": "text", "fontSize": 12, "lineHeight": LINE_HEIGHT, "color": INK, "aria": False}
NAME |= {"dy": {"expr": "datum.lift"}}
_LINE_LETTERS = 31
_GUIDE = "#8a919b"
_WIDTH = 320  # so that a phone shows the latest years
_PANEL_WIDTH = 440
_CORNERS = {"Niche": (0, 0), "Motor": (1, 0), "Emerging or declining": (0, 1), "Basic": (1, 1)}


def name_lines(names: pl.Series) -> pl.DataFrame:
    """`lines` for a text mark, and the `lift` that centres them. A figure must not cut a name short."""
    lines = pl.Series("lines", [wrapped(name, _LINE_LETTERS) for name in names], pl.List(pl.String))
    return lines.to_frame().with_columns(lift=(1 - pl.col("lines").list.len().cast(pl.Int64)) * LINE_HEIGHT / 2)


def _years(field: str, first: float, last: float) -> dict[str, Any]:
    step = next((step for step in (1, 2, 5, 10, 20, 50) if (last - first) / step <= 8), 100)
    ticks = [year for year in range(int(first), int(last) + 1) if year % step == 0 and year >= first]
    scale = {"domain": [first - 0.5, last + 0.5], "nice": False, "zero": False}
    return number(field, "Year", scale=scale, axis={"format": "d", "values": ticks})


def burst_chart(bursts: pl.DataFrame, span: tuple[int, int], chance: float) -> Chart:
    """From pickable rows. A bar covers the whole of its first and last years."""
    kinds = ["Beyond chance", "May be chance"]
    drawn = bursts.sort("burst_start", "burst_end", maintain_order=True).select(
        "term",
        "about",
        "burst_weight",
        start=pl.col("burst_start") - 0.5,
        end=pl.col("burst_end") + 0.5,
        kind=pl.when(pl.col("burst_weight") >= chance).then(pl.lit(kinds[0])).otherwise(pl.lit(kinds[1])),
    )
    colour = category(
        "kind",
        scale={"domain": kinds, "range": [colours.CATEGORIES[0], colours.OTHER]},
        legend={"orient": "top"} if (drawn["kind"] == kinds[1]).any() else None,
    )
    bar = {"x": _years("start", *span), "x2": {"field": "end"}, "color": colour, "description": category("about")}
    weight = {"x": _years("end", *span), "text": number("burst_weight", format=".1f")}
    label = {"type": "text", "align": "left", "dx": 4, "fontSize": 11, "color": INK, "aria": False}
    return {
        "data": rows_of(drawn),
        "width": _WIDTH,
        "height": {"step": 19},
        "encoding": {"y": category("term", axis={"grid": True})},
        "layer": [{"mark": {"type": "bar", "height": 12}, "encoding": bar}, {"mark": label, "encoding": weight}],
    }


def timeline_chart(terms: pl.DataFrame, span: tuple[int, int]) -> Chart:
    middle = {"x": _years("lower_quartile", *span), "x2": {"field": "upper_quartile"}}
    size = number(
        "documents",
        "Documents",
        scale={"range": [25, 300], "zero": False},
        legend={"orient": "top", "tickCount": 4, "format": ",d"},
    )
    dot = {"x": _years("median_year", *span), "size": size, "description": category("about")}
    return {
        "data": rows_of(terms),
        "width": _WIDTH,
        "height": {"step": 19},
        "encoding": {"y": category("term", axis={"grid": True})},
        "layer": [
            {"mark": {"type": "rule", "strokeWidth": 2, "color": _GUIDE, "aria": False}, "encoding": middle},
            {"mark": {"type": "circle", "opacity": 1}, "encoding": dot},
        ],
    }


def theme_chart(themes: pl.DataFrame) -> Chart:
    """From pickable rows with a `colour`. Ranks give each theme a line of its own, so that no names overlap."""
    periods = themes.partition_by("period", maintain_order=True)
    height = max(200, 28 * (max(map(len, periods)) + 2))
    return {"columns": 2, "spacing": 30, "concat": [_theme_panel(own, height) for own in periods]}


def _theme_panel(themes: pl.DataFrame, height: int) -> Chart:
    count, quadrant = themes.height, pl.col("quadrant").fill_null("")

    def place(measure: str, high: list[str], margin: float) -> pl.Expr:
        """From −1 to 1, with the themes above the median on the positive side."""
        is_high = quadrant.is_in(high)
        rank, size = pl.col(measure).rank("ordinal").over(is_high), pl.len().over(is_high)
        return ((rank - 0.5) / size - 1 + is_high) * (1 - margin) * (count > 1)

    drawn = themes.select(
        *name_lines(themes["theme"]),
        "about",
        "colour",
        area=40 + 380 * pl.col("documents") / pl.max_horizontal(pl.col("documents").max(), 1),
        x=place("centrality", ["motor", "basic"], 0),
        y=place("density", ["motor", "niche"], 40 / height),
    )
    frame = {"scale": {"domain": [-1, 1]}, "axis": {"labels": False, "ticks": False, "grid": False, "domain": False}}
    at = {"x": number("x", "Centrality (rank) →", **frame), "y": number("y", "Density (rank) →", **frame)}
    dots = {"size": number("area", scale=None), "color": category("colour", scale=None)}
    cross = {"type": "rule", "color": _GUIDE, "strokeDash": [4, 4], "aria": False}
    once = {"values": [{"x": 0, "y": 0}]}
    corners = [
        {"type": "text", "text": text, "fontSize": 11, "fontStyle": "italic", "color": "#5b636e", "aria": False}
        | {"x": 5 + right * (_PANEL_WIDTH - 10), "y": 11 + low * (height - 21), "align": ("left", "right")[right]}
        for text, (right, low) in _CORNERS.items()
    ]
    return {
        "title": {"text": themes["period"][0], "fontSize": 13},
        "width": _PANEL_WIDTH,
        "height": height,
        "view": {"stroke": _GUIDE},
        "data": rows_of(drawn),
        "layer": [
            *({"data": once, "mark": cross, "encoding": {axis: at[axis]}} for axis in at),
            *({"data": once, "mark": corner} for corner in corners),
            {"mark": {"type": "circle", "opacity": 1}, "encoding": at | dots | {"description": category("about")}},
            *(
                {
                    "transform": [{"filter": f"datum.x {side} 0"}],
                    "mark": NAME | {"align": align, "dx": shift},
                    "encoding": at | {"text": category("lines")},
                }
                for side, align, shift in (("<=", "left", 14), (">", "right", -14))
            ),
        ],
    }
