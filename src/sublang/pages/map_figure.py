"""A map as SVG with real text."""

from typing import Any

import numpy as np

from sublang.arrays import Floats
from sublang.formats.xml_text import legal
from sublang.maps.result import TermMap
from sublang.pages import colours
from sublang.pages.lettering import FONT, LINE, Label, Sheet, text_width, wrapped
from sublang.pages.map_style import MapStyle, links_to_draw, overlay_range, overlay_title, telling_links
from sublang.pages.templating import render

_WIDTH, _MARGIN, _KEY_ROW = 1400, 50, 26
_MOST_LABELS = 300


def map_svg(field_map: TermMap, style: MapStyle) -> str:
    table = field_map.table
    places = table["x", "y"].to_numpy() * (1, -1)
    extent = np.maximum(np.ptp(places, axis=0), 1e-9)
    scale = min((_WIDTH - 2 * _MARGIN) / extent[0], 1000 / extent[1])
    height = round(max(extent[1] * scale, 400) + 2 * _MARGIN)
    places = (places - places.min(axis=0) - extent / 2) * scale + (_WIDTH / 2, height / 2)
    is_by_documents = style.size_by == "documents" and table["documents"].count()
    weight = table["documents" if is_by_documents else "link_strength"].fill_null(0).to_numpy()
    size = np.minimum(np.sqrt(weight / max(np.sort(weight)[-1 - len(weight) // 200], 1e-9)), 1.3)
    radius = (2 + 20 * size) * float(np.clip((400 / len(weight)) ** 0.25, 0.5, 1.3))

    overlay = style.overlay(field_map)
    if overlay is None:
        fills = [colours.of_cluster(number) for number in table["cluster"]]
        key = _cluster_key(field_map, height)
    else:
        values = field_map.overlays[overlay]
        low, high = overlay_range(values)
        fills = [colours.OTHER if v is None else colours.along_sequence((v - low) / (high - low)) for v in values]
        digits = int(np.clip(1 - np.floor(np.log10(high - low)), 0, 6))
        ticks = [f"{tick:.{digits}f}" for tick in np.linspace(low, high, 5)]
        key = {"title": overlay_title(overlay), "ticks": ticks, "stops": colours.SEQUENCE, "bottom": height + 70}

    order = np.argsort(-weight, kind="stable").tolist()
    sheet, labels = Sheet(_WIDTH, height), list[Label]()
    for row in order:
        (x, y), font = places[row], 11.5 + 11 * size[row]
        spots = [(x, y), (x, y - 0.7 * font), (x, y + 0.7 * font)]
        if len(labels) < _MOST_LABELS and (label := sheet.place(wrapped(table["term"][row], 30), font, spots)):
            labels.append(label)
    sources, targets = telling_links(field_map.weights, links_to_draw(len(table)))
    svg = render(
        "map.svg",
        width=_WIDTH,
        height=height,
        key=key,
        is_dark=style.theme == "dark",
        links=[
            (_curve(places[a], places[b]), fills[a if weight[a] < weight[b] else b])
            for a, b in zip(sources, targets, strict=True)
        ],
        nodes=[(*places[row].round(1), radius[row].round(1), fills[row]) for row in order],
        labels=labels,
        font=FONT,
        line=LINE,
    )
    return legal(svg)


def _curve(start: Floats, end: Floats) -> str:
    bend = (start + end) / 2 + 0.15 * (end - start)[::-1] * (-1, 1)
    return "M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*start, *bend, *end)


def _cluster_key(field_map: TermMap, top: int) -> dict[str, Any]:
    """Cluster names in rows under the map."""
    named = [
        (colours.of_cluster(number), f"{number}. {name}")
        for number, name in field_map.clusters["cluster", "name"].iter_rows()
    ]
    if (rest := sum(colour == colours.OTHER for colour, _ in named)) > 1:
        named = [*named[:-rest], (colours.OTHER, f"{rest} smaller clusters")]
    entries, x, y = [], float(_MARGIN), top + _KEY_ROW / 2
    for colour, name in named:
        for place, line in enumerate(wrapped(name, 160 if name.isascii() and not name.isupper() else 75)):
            width = text_width(line, 15) + 48
            if place or (x + width > _WIDTH - _MARGIN and x > _MARGIN):
                x, y = _MARGIN, y + _KEY_ROW
            entries.append(("none" if place else colour, line, round(x), y))
            x += width
    return {"entries": entries, "bottom": round(y + _KEY_ROW)}
