"""The flow of themes between periods, as ribbons between columns."""

import numpy as np
import polars as pl

from sublang.pages import colours
from sublang.pages.charts import Chart, category, number, rows_of
from sublang.pages.trend_charts import LINE_HEIGHT, NAME, name_lines

_COLUMN = 235  # pixels from one period to the next
_NODE = 10
_GAP = 10  # between themes
_BARS_HEIGHT = 380
_Key = tuple[str, str]  # period and theme


def lineages(themes: pl.DataFrame, flows: pl.DataFrame) -> pl.Series:
    """A number for each theme. One that carries on an earlier theme has its number, and so its colour."""
    numbers: dict[_Key, int] = {}
    for (period,), own in themes.group_by("period", maintain_order=True):
        taken: dict[str, int] = {}
        arriving = flows.filter(to_period=period).sort("shared", "inclusion", descending=True, maintain_order=True)
        for before, source, target in arriving["from_period", "from_theme", "to_theme"].iter_rows():
            if target not in taken and numbers[before, source] not in taken.values():
                taken[target] = numbers[before, source]
        for theme in own["theme"]:
            if theme not in taken:
                taken[theme] = max([0, *numbers.values(), *taken.values()]) + 1
            numbers[period, theme] = taken[theme]
    return pl.Series("colour", [colours.of_cluster(number) for number in numbers.values()], pl.String)


def flow_chart(themes: pl.DataFrame, flows: pl.DataFrame, periods: list[str]) -> Chart:
    """From themes with a `colour`, and pickable flows. Bars and ribbons are as thick as they have terms."""
    unit = _BARS_HEIGHT / themes.group_by("period").agg(pl.col("size").sum())["size"].to_numpy().max()
    nodes = _nodes(themes, flows, periods, unit)
    ribbons, height = _ribbons(nodes, flows, unit), float(nodes["y2"].to_numpy().max())
    x, y, colour = number("x", scale=None), number("y", scale=None), category("colour", scale=None)
    body = {"x": x, "y": y, "y2": {"field": "y2"}, "color": colour}
    names = rows_of(nodes.select("lines", "lift", x=pl.col("x2") + 4, y=(pl.col("y") + pl.col("y2")) / 2))
    name = NAME | {"align": "left"}
    headings = rows_of(pl.DataFrame({"lines": periods, "lift": 0, "x": np.arange(len(periods)) * _COLUMN, "y": -14}))
    written = {"x": x, "y": y, "text": category("lines")}
    return {
        "width": _COLUMN * (len(periods) - 1) + _NODE,
        "height": height,
        "layer": [
            {
                "data": rows_of(ribbons),
                "mark": {"type": "area", "orient": "vertical", "interpolate": "basis", "opacity": 0.28},
                "encoding": body | {"detail": category("about"), "description": category("about")},
            },
            {
                "data": rows_of(nodes),
                "mark": {"type": "rect", "aria": False},
                "encoding": body | {"x2": {"field": "x2"}},
            },
            {"data": names, "mark": name, "encoding": written},
            {"data": headings, "mark": name | {"fontSize": 13, "fontWeight": "bold"}, "encoding": written},
        ],
    }


def _nodes(themes: pl.DataFrame, flows: pl.DataFrame, periods: list[str], unit: float) -> pl.DataFrame:
    """Each theme is put level with those that it comes from, so that few ribbons cross."""
    columns: list[pl.DataFrame] = []
    for place, period in enumerate(periods):
        own = themes.filter(period=period).select("period", "theme", "size", "colour")
        own = own.hstack(name_lines(own["theme"]))
        if columns:
            pull = pl.col("shared") ** 2
            levels = (
                flows.join(columns[-1], left_on=["from_period", "from_theme"], right_on=["period", "theme"])
                .group_by(theme="to_theme")
                .agg(level=(((pl.col("y") + pl.col("y2")) * pull).sum() / pull.sum()).round(6))
            )
            own = own.join(levels, "theme", "left").sort("level", "theme", nulls_last=True).drop("level")
        bar = pl.col("size") * unit
        room = pl.max_horizontal(bar, pl.col("lines").list.len() * LINE_HEIGHT - _GAP / 2)
        bottom = (room + _GAP).cum_sum() - _GAP - (room - bar) / 2
        left = place * _COLUMN
        columns.append(own.with_columns(x=left, x2=left + _NODE, y=bottom - bar, y2=bottom))
    return pl.concat(columns)


def _ribbons(nodes: pl.DataFrame, flows: pl.DataFrame, unit: float) -> pl.DataFrame:
    """Four points of a spline for each flow."""
    for end in ("from_", "to_"):
        flows = flows.join(nodes.select(pl.all().name.prefix(end)), [f"{end}period", f"{end}theme"])
    thickness = pl.col("shared") * unit

    def top(end: str) -> pl.Expr:
        spare = pl.col(f"{end}_y2") - pl.col(f"{end}_y") - thickness.sum()
        return (pl.col(f"{end}_y") + spare / 2 + thickness.cum_sum() - thickness).over(f"{end}_period", f"{end}_theme")

    flows = flows.sort("from_x", "from_y", "to_y").with_columns(start=top("from"), stop=top("to"))
    points = (
        flows.select("about", colour="from_colour", x=pl.col("from_x2") + part * (_COLUMN - _NODE), y=end, y2=thickness)
        for part, end in ((0.0, "start"), (0.35, "start"), (0.65, "stop"), (1.0, "stop"))
    )
    return pl.concat(points).with_columns(y2=pl.col("y") + pl.col("y2")).with_columns(pl.col("y", "y2").round(2))
