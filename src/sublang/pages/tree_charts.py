"""Trees that lie on their side, and the marks that tell authors apart."""

from statistics import median

import polars as pl

from sublang.pages import colours
from sublang.pages.charts import Chart, category, number, rows_of
from sublang.stats.trees import Tree

_SHAPES = ["circle", "square", "triangle-up", "diamond", "cross", "triangle-down"]
_PALETTE = [*colours.CATEGORIES[:6], colours.CATEGORIES[7]]  # Yellow is too faint for a small mark.
_INK, _MIXED = "#1b1f24", "#666"
_SUPPORT_ROOM = 24


def author_marks(authors: pl.Series) -> dict[str, dict[str, object]]:
    """Authors get their colours in the order in which they come."""
    names = authors.drop_nulls().unique(maintain_order=True).to_list()
    legend = {"symbolLimit": 60} if len(names) <= len(_PALETTE) * len(_SHAPES) else None
    return {
        channel: category(
            "author",
            scale={"domain": names, "range": [choices[k % len(choices)] for k in range(len(names))]},
            legend=legend,
        )
        for channel, choices in (("color", _PALETTE), ("shape", _SHAPES))
    }


def tree_chart(tree: Tree, leaves: pl.DataFrame, marks: Chart, *, width: int = 400) -> Chart:
    """`leaves` has a `name`, and `marks` encodes their dots. A branch of just one `author` has that one's colour."""
    has_authors = "color" in marks
    leaves = leaves if has_authors else leaves.with_columns(author=pl.lit(None, pl.String))
    order, root = tree.order, len(tree.children) - 1
    places, authors = pl.Series(order).arg_sort().cast(pl.Float64).to_list(), leaves["author"].to_list()
    lines, labels = [], []
    for node in tree.branches:
        children, height = tree.children[node], tree.heights[node]
        first, last = places[children[0]], places[children[-1]]
        places.append((first + last) / 2)
        authors.append(authors[children[0]] if len({authors[child] for child in children}) == 1 else None)
        lines.append((height, height, first, last, authors[node]))
        lines += [(tree.heights[child], height, places[child], places[child], authors[child]) for child in children]
        if tree.support and node != root:
            labels.append({"x": height, "y": places[node], "name": f"{100 * tree.support[node]:.0f}"})
    if tree.support:
        width = max(min(width, 60 * int(tree.heights[root])), _SUPPORT_ROOM * int(tree.heights[root]))

    row = 20 if tree.support or len(order) <= 30 else 15
    # Ward's last joins tower over the rest in a large tree, and would leave no room for them.
    is_squeezed = not tree.support and tree.heights[root] > 8 * median(tree.heights[len(order) :])
    scale = {"reverse": True, "nice": False, "type": "sqrt" if is_squeezed else "linear"}
    axis = None if tree.support else {"grid": False, "orient": "top", "tickCount": 4}
    x = number("x", "How unlike the branches are (Ward)", scale=scale, axis=axis)
    y = number("y", axis=None, scale={"domain": [len(order) - 0.5, -1], "nice": False})
    schema = dict.fromkeys(("x", "x2", "y", "y2"), pl.Float64) | {"author": pl.String}
    branches = pl.DataFrame(lines, schema, orient="row")
    tips = leaves[order].with_columns(x=0, y=pl.int_range(pl.len()))
    marks = {channel: spec | {"legend": None} if "legend" in spec else spec for channel, spec in marks.items()}
    ends, text = {"x2": {"field": "x2"}, "y2": {"field": "y2"}}, {"text": category("name")}
    rule, is_known = {"type": "rule", "aria": False, "strokeCap": "square"}, pl.col("author").is_not_null()
    dot = {"type": "point", "size": 70, "opacity": 1}
    support = {"type": "text", "align": "right", "baseline": "bottom", "dx": -3, "dy": -1, "fontSize": 10}
    layers: list[tuple[Chart, Chart, Chart]] = [
        (rows_of(branches.filter(~is_known)), rule | {"color": _MIXED}, ends),
        (rows_of(branches.filter(is_known)), rule | {"strokeWidth": 1.8}, ends | {"color": marks.get("color")}),
        (rows_of(tips.filter(is_known | (not has_authors))), dot | {"filled": True}, marks),
        (rows_of(tips.filter(~is_known & has_authors)), dot | {"fill": "white", "stroke": _INK, "size": 45}, {}),
        (rows_of(tips), {"type": "text", "align": "left", "dx": 9, "fontSize": 12, "color": _INK}, text),
        ({"values": labels}, support | {"color": _INK}, text),
    ]
    drawn = [
        {"data": data, "mark": mark, "encoding": {"x": x, "y": y, **more}}
        for data, mark, more in layers
        if data["values"]
    ]
    return {"width": width, "height": row * len(order) + 10, "layer": drawn}
