"""The charts of a style profile."""

import numpy as np
import polars as pl

from sublang.pages import charts, colours
from sublang.pages.charts import Chart, category, chart, number, rows_of
from sublang.pages.tree_charts import author_marks, tree_chart
from sublang.stats.mixtures import Mixture
from sublang.stats.trees import Tree
from sublang.style.profile import StyleProfile

_PERCENT = {"format": "~%"}
_OUTLIERS = 10


def box_plots(profile: StyleProfile, panel: str, panels: list[str], rows: list[str], columns: int) -> Chart:
    """A panel for each of some fields with a box for each author, or the other way round."""
    sample, row = profile.sample, "author" if panel == "field" else "field"
    text, field = np.indices(sample.values.shape).reshape(2, -1)
    long = pl.DataFrame(
        {
            "author": sample.authors.gather(sample.author[text]),
            "field": sample.fields.gather(field),
            "value": sample.values.ravel(),
        }
    )
    value = pl.col("value")
    low, high = (value.quantile(q, "linear") for q in (0.25, 0.75))
    is_near = value.is_between(low - 1.5 * (high - low), high + 1.5 * (high - low))
    boxes = (
        long.filter(pl.col(panel).is_in(panels), pl.col(row).is_in(rows))
        .group_by(panel, row)
        .agg(
            q1=low,
            median=value.median(),
            q3=high,
            least=value.filter(is_near).min(),
            most=value.filter(is_near).max(),
            far=value.filter(~is_near).head(_OUTLIERS),
        )
        .sort(pl.col(panel).cast(pl.Enum(panels)), pl.col(row).cast(pl.Enum(rows)))
    )

    def x(name: str) -> dict[str, object]:
        return number(name, "Share of a text's counted words", axis=_PERCENT | {"tickCount": 4}, scale={"zero": False})

    layers = [
        {"mark": {"type": "rule", "color": "#555"}, "encoding": {"x": x("least"), "x2": {"field": "most"}}},
        {
            "mark": {"type": "bar", "size": 10, "color": colours.CATEGORIES[4]},
            "encoding": {"x": x("q1"), "x2": {"field": "q3"}},
        },
        {
            "mark": {"type": "tick", "size": 10, "thickness": 2, "color": "#1b1f24", "opacity": 1},
            "encoding": {"x": x("median")},
        },
        {
            "transform": [{"flatten": ["far"]}],
            "mark": {"type": "point", "size": 12, "color": "#555", "strokeWidth": 1},
            "encoding": {"x": x("far")},
        },
    ]
    one = {
        "data": rows_of(boxes),
        "height": {"step": 15},
        "encoding": {"y": category(row, scale={"domain": rows})},
        "layer": layers,
    }
    return charts.panels(one, panel, width=240, columns=columns, independent=["x"] if panel == "field" else [])


def mixture_histograms(profile: StyleProfile, count: int) -> Chart | None:
    """For the samples that a mixture fits best against a single normal; failing that, for the first field."""
    sample, fitted = profile.sample, profile.mixtures.sort("bic_gain", descending=True, maintain_order=True)
    cases: list[tuple[str, str, Mixture | None]] = [
        (
            case["author"][0],
            case["field"][0],
            Mixture(*(case[name].to_numpy() for name in ("weight", "mean", "deviation"))),
        )
        for case in fitted.partition_by("author", "field")[:count]
    ]
    parts = []
    cases = cases or [(sample.authors[int(sample.sizes.argmax())], profile.fields["field"][0], None)]
    for author, field, mixture in cases:
        values = sample.values[sample.author == sample.authors.index_of(author), sample.fields.index_of(field)]
        if np.ptp(values) == 0:
            return None
        mixture = mixture or Mixture(np.ones(1), np.array([values.mean()]), np.array([values.std()]))
        heights, edges = np.histogram(values, int(np.clip(2.5 * np.sqrt(len(values)), 5, 40)))
        grid = np.linspace(max(0, 2 * edges[0] - edges[1]), 2 * edges[-1] - edges[-2], 120)
        curves = mixture.densities(grid) * len(values) * (edges[1] - edges[0])
        own = [pl.DataFrame({"x": edges[:-1], "x2": edges[1:], "y": 1.0 * heights, "part": "bars"})]
        own += [pl.DataFrame({"x": grid, "y": curve, "part": str(k)}) for k, curve in enumerate(curves.T, 1)]
        parts.append(pl.concat(own, how="diagonal").with_columns(panel=pl.lit(f"{author}, {field}")))
    x, y = (
        number(
            "x",
            "Share of a text's counted words",
            axis=_PERCENT | {"tickCount": 5},
            scale={"zero": False, "nice": False},
        ),
        number("y", "Texts", axis={"tickMinStep": 1}),
    )
    layers = [
        {
            "transform": [{"filter": "datum.part == 'bars'"}],
            "mark": {"type": "rect", "color": "#c9d3dc", "stroke": "white"},
            "encoding": {"x": x, "x2": {"field": "x2"}, "y": y, "y2": {"datum": 0}},
        },
        {
            "transform": [{"filter": "datum.part != 'bars'"}],
            "mark": "line",
            "encoding": {"x": x, "y": y, "color": category("part", "Subgroup")},
        },
    ]
    return charts.panels(
        {"data": rows_of(pl.concat(parts)), "height": 160, "layer": layers},
        "panel",
        width=290,
        columns=3,
        independent=["x", "y"],
    )


def relative_changes(profile: StyleProfile, fields: list[str], authors: list[str]) -> Chart:
    change = pl.col("relative_change")
    table = charts.pickable(profile.table, pl.format("{}, {}", "author", "field")).filter(
        pl.col("field").is_in(fields), pl.col("author").is_in(authors)
    )
    scale = {"domain": [-0.6, 0, 0.6], "range": ["#5b9fdb", "#f7f7f7", "#ec8a45"], "clamp": True, "interpolate": "lab"}
    return charts.heat_map(
        table.select("author", "field", "about", change).drop_nulls(),
        category("field"),
        category("author", axis={"orient": "top", "labelAlign": "left"}),
        number("relative_change", "Against the average", scale=scale, legend={"format": "+.0%"}),
        digits="+.0%",
        light_text_from=np.inf,
        row_height=19,
        description=category("about"),
    )


def dividing_powers(profile: StyleProfile, fields: list[str]) -> Chart:
    table = profile.fields.filter(pl.col("field").is_in(fields)).drop_nulls("dividing_power")

    def layer(mark: dict[str, object], field: str, name: str) -> dict[str, object]:
        x = number(field, "Share of pairs of authors that differ", axis={"format": "%"}, scale={"domain": [0, 1]})
        return {"mark": mark, "encoding": {"x": x, "color": {"datum": name, "title": None}}}

    layers = [
        layer({"type": "bar"}, "dividing_power", "Dividing power"),
        layer({"type": "tick", "thickness": 3, "opacity": 1}, "shuffled", "With authors shuffled"),
    ]
    return {
        "data": rows_of(table),
        "width": 480,
        "height": {"step": 16},
        "encoding": {"y": category("field")},
        "layer": layers,
    }


def text_plot(texts: pl.DataFrame, variance: np.ndarray) -> Chart:
    """`texts` has `author`, `about`, `x` and `y`. Colour and shape together tell the authors apart."""
    x, y = (
        number(axis, f"Component {k + 1} ({variance[k]:.0%} of the variation between texts)")
        for k, axis in enumerate("xy")
    )
    marks = author_marks(texts["author"].sort())
    return chart(
        texts,
        {"type": "point", "filled": True, "size": 70, "opacity": 0.85},
        size=(720, 520),
        x=x,
        y=y,
        description=category("about"),
        **marks,
    )


def text_tree(points: np.ndarray, names: pl.Series, authors: pl.Series) -> Chart:
    """Ward's clustering of the texts."""
    from scipy.cluster import hierarchy

    leaves = pl.DataFrame({"name": names, "author": authors})
    return tree_chart(Tree.of_linkage(hierarchy.linkage(points, "ward")), leaves, author_marks(authors.sort()))
