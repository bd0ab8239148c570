"""Applies a map's drawing to a sheet of paper, as SVG with real text."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from sublang.arrays import Floats
from sublang.formats.xml_text import legal
from sublang.networks.result import NetworkMap
from sublang.options.figure_size import FigureSize
from sublang.pages import colours
from sublang.pages.lettering import Label, Sheet, text_width, wrapped
from sublang.pages.map_drawing import RULES, map_drawing
from sublang.pages.map_style import MapStyle, colour_scale, links_to_draw, telling_links
from sublang.pages.templating import render

_KEY, _LABELS, _LINKS = RULES["key"], RULES["labels"], RULES["links"]


def map_svg(
    field_map: NetworkMap, style: MapStyle, paper: FigureSize, *, per_inch: float = 25.4, unit: str = "mm"
) -> str:
    table, drawing = field_map.table, map_drawing(field_map)
    width = round(paper.inches * drawing["paper"]["unitsPerInch"])
    height = round(width * drawing["shape"])
    points = table["x", "y"].to_numpy()
    extent, margin = np.maximum(np.ptp(points, axis=0), 1e-9), min(48, width / 16, height / 8)
    scale = ((np.array([width, height]) - 2 * margin) / extent).min()

    def projected(some: Floats) -> Floats:
        return np.asarray((some - points.min(axis=0) - extent / 2) * (scale, -scale) + (width / 2, height / 2))

    places, sizes = projected(points), style.sizes(field_map)
    weight = sizes.fill_null(0).to_numpy()
    large = max(np.sort(weight)[-1 - len(weight) // 200], 1e-9)
    size, room = np.minimum(np.sqrt(weight / large), 1.3), (width * height / drawing["fullArea"]) ** 0.5

    def radius_of(size: Floats) -> Floats:
        return np.asarray(
            (drawing["radius"]["least"] + drawing["radius"]["gain"] * size) * drawing["crowding"] * min(room, 1.3)
        )

    radius = radius_of(size)
    samples = np.unique([float(f"{share * large * (1 + 1e-9):.0e}") for share in _KEY["sizeShares"]])
    samples = samples[samples >= 1] if (weight % 1 == 0).all() else samples
    titles = {number: f"{number}. {name}" for number, name in field_map.clusters["cluster", "name"].rows()}

    overlay = style.overlay(field_map)
    if overlay is None:
        fills = [colours.of_cluster(number) for number in table["cluster"]]
        entries = [(entry["colour"], titles[entry["cluster"]]) for entry in drawing["named"]]
        key = _cluster_key(entries + [(colours.OTHER, drawing["unnamed"])] * bool(drawing["unnamed"]), width, height)
    else:
        values = field_map.overlays[overlay]
        ramp = colour_scale(values)
        shares = ((values - ramp.low) / (ramp.high - ramp.low)).clip(0, 1)
        fills = [colours.OTHER if share is None else drawing["shades"][int(255 * share + 0.5)] for share in shares]
        key = {"title": ramp.title, "ticks": ramp.ticks, "stops": colours.SEQUENCE, "bottom": height + 64}

    order = np.argsort(-weight, kind="stable").tolist()
    sheet, breadth = Sheet(width, height), "narrow" if width < _LABELS["narrow"] else "wide"

    def labelled(rows: list[int]) -> Iterator[Label]:
        for row in rows:
            name = field_map.labels[row]
            lines = wrapped(field_map.provenance.short_labels.get(name, name), _LABELS["letters"][breadth])
            font = _LABELS["least"] + _LABELS["gain"] * size[row] * min(room, 1)
            spots = places[row] + _offsets(lines, font, radius[row], may_go_aside=len(table) <= 100 or size[row] > 0.8)
            if label := sheet.place(lines, font, spots.tolist()):
                yield label

    labels, names, lettering = list(labelled(order[: _LABELS["first"]])), [], drawing["names"][breadth]
    for entry in [] if overlay else drawing["named"]:
        spots = projected(np.array(entry["spots"])).tolist()
        # Where a name has no room, its number leads to the key.
        for text in (titles[entry["cluster"]], str(entry["cluster"])):
            if label := sheet.place(wrapped(text, lettering["letters"]), lettering["size"], spots, bold=True):
                names.append((label, entry["colour"]))
                break
    labels += islice(labelled(order[_LABELS["first"] :]), _LABELS["most"] - len(labels))
    sources, targets = telling_links(field_map.weights, links_to_draw(len(table)))
    heaviness = np.array([field_map.weights[a, b] for a, b in zip(sources, targets, strict=True)])
    is_few = len(sources) <= _LINKS["few"]
    widths = 1 + is_few * _LINKS["gain"] * heaviness / heaviness.max(initial=1e-12)
    size_key, bottom = _size_key(sizes.name, samples, radius_of(np.sqrt(samples / large)), width, key["bottom"])
    svg = render(
        "map.svg",
        width=width,
        height=height,
        bottom=bottom,
        printed=[f"{round(paper.inches * per_inch * side / width, 3):g}{unit}" for side in (width, bottom)],
        key=key,
        sizes=size_key,
        inks=drawing["inks"][style.theme or "light"],
        links=[
            (_curve(places[a], places[b]), fills[a if weight[a] < weight[b] else b], thickness)
            for a, b, thickness in zip(sources, targets, widths.round(2), strict=True)
        ],
        link_opacity=_LINKS["bold" if is_few else "faint"],
        names=names,
        nodes=[(*places[row].round(2), radius[row].round(2), fills[row]) for row in order],
        labels=labels,
        rules=RULES,
    )
    return legal(svg)


def _offsets(lines: list[str], font: float, radius: float, *, may_go_aside: bool) -> Floats:
    steps = _LABELS["small" if radius < 0.4 * font else "large"]
    steps = steps + _LABELS["beyond"] * bool(may_go_aside or radius > font) + _LABELS["aside"] * bool(may_go_aside)
    aside = radius + 5 + max(text_width(line, font) for line in lines) / 2
    return np.array([(across * aside, radii * radius + fonts * font) for across, radii, fonts in steps])


def _curve(start: Floats, end: Floats) -> str:
    bend = (start + end) / 2 + _LINKS["bend"] * (end - start)[::-1] * (-1, 1)
    return "M{:.1f},{:.1f}Q{:.1f},{:.1f},{:.1f},{:.1f}".format(*start, *bend, *end)


def _cluster_key(named: list[tuple[str, str]], width: int, top: int) -> dict[str, Any]:
    """Cluster names in rows under the map."""
    margin, font = _KEY["margin"], _KEY["size"]
    entries, x, y = [], margin, top + _KEY["row"]
    for colour, name in named:
        letters = 200
        while letters > 1 and max(text_width(line, font) for line in wrapped(name, letters)) > width - 44:
            letters //= 2
        for place, line in enumerate(wrapped(name, letters)):
            length = text_width(line, font) + 30
            if place or (x + length > width and x > margin):
                x, y = margin, y + _KEY["row"]
            entries.append(("none" if place else colour, line, round(x), y))
            x += length
    return {"entries": entries, "bottom": y + 10}


def _size_key(
    title: str, samples: Floats, radii: Floats, width: int, top: int
) -> tuple[list[tuple[str, float, float, float]], int]:
    """Each sample's text, centre and radius, in a row after the title; and where the figure ends."""
    reach = max(float(radii.max(initial=0)), 8)
    entries, x, y = [], _KEY["margin"] + text_width(title, _KEY["size"]) + 12, top + reach
    for value, radius in zip(samples, radii, strict=True):
        text = f"{value:,.0f}" if value >= 1 else f"{value:g}"
        length = 2 * radius + text_width(text, _KEY["size"]) + 16
        if x + length > width:
            x, y = _KEY["margin"], y + 2 * reach + 4
        entries.append((text, round(x + radius, 2), round(y, 2), round(radius, 2)))
        x += length
    return [(title, _KEY["margin"] - 4, round(top + reach, 2), 0), *entries], round(y + reach + 8)
