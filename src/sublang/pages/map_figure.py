"""A map as SVG with real text."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from sublang.arrays import Bools, Floats
from sublang.formats.xml_text import legal
from sublang.networks.result import NetworkMap
from sublang.pages import colours
from sublang.pages.lettering import FONT, LINE, Label, Sheet, text_width, wrapped
from sublang.pages.map_style import MapStyle, colour_scale, links_to_draw, telling_links
from sublang.pages.templating import render

_WIDTH, _MARGIN, _KEY_ROW = 1400, 50, 26
_MOST_LABELS = 300
_FEW_LINKS = 150  # So few can be drawn boldly, each as wide as it is heavy.
_MOST_COVERED = 6  # A cluster's name that would hide more of the map than this is left to the key.


def map_svg(field_map: NetworkMap, style: MapStyle) -> str:
    table = field_map.table
    places = table["x", "y"].to_numpy() * (1, -1)
    extent = np.maximum(np.ptp(places, axis=0), 1e-9)
    scale = min((_WIDTH - 2 * _MARGIN) / extent[0], 1000 / extent[1])
    height = round(max(extent[1] * scale, 400) + 2 * _MARGIN)
    places = (places - places.min(axis=0) - extent / 2) * scale + (_WIDTH / 2, height / 2)
    sizes = style.sizes(field_map)
    weight = sizes.fill_null(0).to_numpy()
    large = max(np.sort(weight)[-1 - len(weight) // 200], 1e-9)
    size = np.minimum(np.sqrt(weight / large), 1.3)

    def radius_of(size: Floats) -> Floats:
        return (2 + 20 * size) * float(np.clip((400 / len(weight)) ** 0.25, 0.5, 1.3))

    radius = radius_of(size)
    samples = np.unique([float(f"{share * large:.0e}") for share in (0.05, 0.3, 0.9)])
    samples = samples[samples >= 1] if sizes.dtype.is_integer() else samples

    overlay = style.overlay(field_map)
    if overlay is None:
        fills = [colours.of_cluster(number) for number in table["cluster"]]
        key = _cluster_key(field_map, height)
    else:
        values = field_map.overlays[overlay]
        ramp = colour_scale(values)
        shares = (values - ramp.low) / (ramp.high - ramp.low)
        fills = [colours.OTHER if share is None else colours.along_sequence(share) for share in shares]
        key = {"title": ramp.title, "ticks": ramp.ticks, "stops": colours.SEQUENCE, "bottom": height + 70}

    order = np.argsort(-weight, kind="stable").tolist()
    sheet = Sheet(_WIDTH, height)

    def labelled(rows: list[int]) -> Iterator[Label]:
        for row in rows:
            lines, font = wrapped(field_map.labels[row], 30), 11.5 + 11 * size[row]
            offsets = _offsets(lines, font, radius[row], may_go_aside=len(table) <= 100 or size[row] > 0.8)
            if label := sheet.place(lines, font, [(places[row, 0] + x, places[row, 1] + y) for x, y in offsets]):
                yield label

    # The largest terms get their places before the cluster names do.
    labels, names = list(labelled(order[:15])), []
    for number, name in [] if overlay else field_map.clusters["cluster", "name"].head(10).rows():
        spots = _spots_around(table["cluster"].to_numpy() == number, places, size, height)
        if label := sheet.place(wrapped(f"{number}. {name}", 24), 15, spots, bold=True):
            names.append((label, colours.of_cluster(number)))
    labels += islice(labelled(order[15:]), _MOST_LABELS - len(labels))
    sources, targets = telling_links(field_map.weights, links_to_draw(len(table)))
    heaviness = np.array([field_map.weights[a, b] for a, b in zip(sources, targets, strict=True)])
    is_few = len(sources) <= _FEW_LINKS
    widths = 1 + 3 * heaviness / heaviness.max(initial=1e-12) if is_few else np.full(len(sources), 0.9)
    svg = render(
        "map.svg",
        width=_WIDTH,
        height=height,
        key=key,
        size_title=sizes.name,
        sizes=[
            (f"{value:,g}", own)
            for value, own in zip(samples, radius_of(np.sqrt(samples / large)).round(1), strict=True)
        ],
        is_dark=style.theme == "dark",
        links=[
            (_curve(places[a], places[b]), fills[a if weight[a] < weight[b] else b], width)
            for a, b, width in zip(sources, targets, widths.round(1), strict=True)
        ],
        link_opacity=0.5 if is_few else 0.22,
        names=names,
        nodes=[(*places[row].round(1), radius[row].round(1), fills[row]) for row in order],
        labels=labels,
        font=FONT,
        line=LINE,
    )
    return legal(svg)


def _offsets(lines: list[str], font: float, radius: float, *, may_go_aside: bool) -> list[tuple[float, float]]:
    """Where a label may go, from the centre of its circle. It would hide a small one, so then the centre is last."""
    rises = [-radius - font / 2, radius + font / 2, 0] if radius < 0.4 * font else [0, -0.7 * font, 0.7 * font]
    offsets = [(0.0, rise) for rise in rises]
    if may_go_aside:
        across, up = radius + 5 + max(text_width(line, font) for line in lines) / 2, radius + 0.7 * font
        offsets += [(0, -up), (0, up), (across, 0), (-across, 0)]
    return offsets


def _spots_around(is_own: Bools, places: Floats, size: Floats, height: int) -> list[tuple[float, float]]:
    """Just outside a cluster's bulk, on the side away from the middle of the map, with the best first."""
    if is_own.sum() < 4:
        return []
    middle = np.median(places[is_own], axis=0)
    radius = np.median(np.hypot(*(places[is_own] - middle).T))
    outwards = np.arctan2(*(middle - np.median(places, axis=0))[::-1])
    reach = np.repeat(radius * np.array([1, 1.5, 2, 2]) + (30, 55, 85, 160), 16)
    turn = np.tile(np.arange(16) * np.pi / 8, 4)
    spots = middle + reach[:, None] * np.column_stack([np.cos(outwards + turn), np.sin(outwards + turn)])
    spots = spots.clip((120, 36), (_WIDTH - 120, height - 36))
    covered = (np.abs(spots[:, None] - places) < (120, 36)).all(axis=2) @ (0.3 + 4 * size)
    order = np.argsort((covered + reach / 75 + 2 * (1 - np.cos(turn))).round(6), kind="stable")
    return [(x, y) for x, y in spots[order[covered[order] <= _MOST_COVERED]].tolist()]


def _curve(start: Floats, end: Floats) -> str:
    bend = (start + end) / 2 + 0.15 * (end - start)[::-1] * (-1, 1)
    return "M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}".format(*start, *bend, *end)


def _cluster_key(field_map: NetworkMap, top: int) -> dict[str, Any]:
    """Cluster names in rows under the map."""
    named = [
        (colours.of_cluster(number), f"{number}. {name}")
        for number, name in field_map.clusters["cluster", "name"].iter_rows()
    ]
    if (rest := sum(colour == colours.OTHER for colour, _ in named)) > 1:
        named = [*named[:-rest], (colours.OTHER, f"{rest} smaller clusters")]
    entries, x, y = [], float(_MARGIN), top + _KEY_ROW / 2
    for colour, name in named:
        letters = 200 if text_width(name, 15) < _WIDTH - 3 * _MARGIN else 70
        for place, line in enumerate(wrapped(name, letters)):
            width = text_width(line, 15) + 48
            if place or (x + width > _WIDTH - _MARGIN and x > _MARGIN):
                x, y = _MARGIN, y + _KEY_ROW
            entries.append(("none" if place else colour, line, round(x), y))
            x += width
    return {"entries": entries, "bottom": round(y + _KEY_ROW)}
