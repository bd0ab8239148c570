"""The charts of an overview. They are narrow enough for a phone, or for a page of a journal."""

import polars as pl

from sublang.pages import charts, colours
from sublang.pages.charts import Chart, category, number

BARS = 10
_WIDTH = 450
_LONGEST_LABEL = 72
_INK = "#1b1f24"


def by_year(years: pl.DataFrame) -> Chart:
    rows = charts.pickable(years.select("year", "documents", "citations"), pl.col("year").cast(pl.String))
    rows = rows.with_columns(start=pl.col("year") - 0.42, end=pl.col("year") + 0.42, zero=0)
    first, last = years["year"][0], years["year"][-1]
    step = next((step for step in (1, 2, 5, 10, 20, 50) if last - first <= 9 * step), last - first)
    ticks = {"values": list(range(first + -first % step, last + 1, step)), "format": "d", "grid": False}

    def panel(value: str, title: str, colour: str, x_title: str | None) -> Chart:
        return charts.chart(
            rows,
            {"type": "rect", "color": colour},
            size=(_WIDTH - 20, 150),
            x=number("start", x_title, axis=ticks, scale={"domain": [first - 0.6, last + 0.6], "nice": False}),
            x2={"field": "end"},
            y=number(value, title, axis={"tickCount": 4, "tickMinStep": 1, "format": ",d", "minExtent": 40}),
            y2={"field": "zero"},
            description=category("about"),
        )

    has_citations = years["citations"].count() > 0
    output = panel("documents", "Documents", colours.CATEGORIES[0], None if has_citations else "Year of publication")
    cited = panel("citations", "Citations to them", colours.CATEGORIES[1], "Year of publication")
    return {"vconcat": [output, cited]} if has_citations else output


def leading(table: pl.DataFrame, value: str, title: str, parts: dict[str, str] | None = None) -> Chart:
    """A bar for each of the first rows, under its name. `parts` labels columns that add up to `value`."""
    name = pl.col("name")
    short = pl.when(name.str.len_chars() > _LONGEST_LABEL).then(name.str.head(_LONGEST_LABEL - 1) + "…").otherwise(name)
    rows = charts.pickable(table.head(BARS), name).with_columns(label=short, total=value).drop_nulls("total")
    stacked = rows.unpivot(list(parts or [value]), index="about").with_columns(pl.col("variable").replace(parts or {}))
    x = number("value", title, axis={"tickCount": 5, "tickMinStep": 1, "format": ",d", "grid": False})
    colour = (
        {
            "color": category("variable", legend={"orient": "bottom"}),
            "order": {"field": "variable", "sort": "descending"},
        }
        if parts
        else {}
    )
    text = {"type": "text", "align": "left", "fontSize": 12, "color": _INK, "aria": False}
    labels = charts.rows_of(rows.select("about", "label", "total"))
    layers = [
        (
            charts.rows_of(stacked),
            {"type": "bar", "height": 13, "yOffset": 7},
            {"x": x, "description": category("about"), **colour},
        ),
        (labels, text | {"dy": -8}, {"x": {"value": 0}, "text": category("label")}),
        (labels, text | {"dx": 4, "dy": 7}, {"x": number("total", title), "text": number("total", format=",d")}),
    ]
    y = category("about", axis=None, sort=rows["about"].to_list())
    drawn = [{"data": data, "mark": mark, "encoding": {"y": y, **more}} for data, mark, more in layers]
    return {"width": _WIDTH, "height": {"step": 35}, "layer": drawn}
