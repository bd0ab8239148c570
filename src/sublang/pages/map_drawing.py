"""How a map is drawn, described once. The figure files and the page's script both draw from this description.

Lengths are in the sheet's units, which are pixels on a screen. What a reader can change, such as the zoom, the
years or a label, is left as a rule to apply.
"""

from typing import Any

import numpy as np

from sublang.arrays import Bools, Floats
from sublang.networks.result import NetworkMap
from sublang.options import figure_size
from sublang.pages import colours
from sublang.pages.lettering import FONT, LINE

RULES: dict[str, Any] = {
    "font": FONT,
    "line": LINE,
    "inks": {
        "light": {"paper": "#ffffff", "ink": "#1b1f24", "outline": "#ffffff"},
        "dark": {"paper": "#14171c", "ink": "#eceff3", "outline": "#8b95a3"},
    },
    "shades": [colours.along_sequence(level / 255) for level in range(256)],
    "fullArea": 750_000,  # On a smaller sheet, circles and the larger labels shrink.
    "radius": {"least": 2, "gain": 16},
    "links": {"few": 150, "bend": 0.15, "gain": 2.5, "bold": 0.5, "faint": 0.22},
    "labels": {
        "most": 300,
        "first": 4,  # So many get their places before the cluster names do.
        "least": 10.5,
        "gain": 9,
        "narrow": 520,
        "letters": {"wide": 30, "narrow": 20},
        # Where a label may go: across by its own half width, and down by so many radii and font sizes.
        "small": [(0, -1, -0.5), (0, 1, 0.5), (0, 0, 0)],  # It would hide a small circle, so the centre is last.
        "large": [(0, 0, 0), (0, 0, -0.7), (0, 0, 0.7)],
        "beyond": [(0, -1, -0.7), (0, 1, 0.7)],
        "aside": [(1, 0, 0), (-1, 0, 0)],
    },
    "frame": {"opacity": 0.8, "stroke": 1.5},  # Circles show through a name.
    "names": {"wide": {"size": 12.5, "letters": 24}, "narrow": {"size": 10.5, "letters": 14}},
    "key": {"size": 12, "margin": 14, "row": 17, "ramp": 260, "sizeShares": (0.05, 0.3, 0.9)},
    "paper": {
        "unitsPerInch": 120,  # The smallest label is then 6.3 points.
        "perInch": figure_size.PER_INCH,
        "inches": figure_size.INCHES,
        "mostPixels": figure_size.MOST_PIXELS,
    },
}
_SPOTS, _NEIGHBOURS, _MOST_JUDGED = 30, 5, 3000


def map_drawing(field_map: NetworkMap) -> dict[str, Any]:
    places, clusters = field_map.table["x", "y"].to_numpy(), field_map.table["cluster"].to_numpy()
    across, up = np.maximum(np.ptp(places, axis=0), 1e-9)
    coloured = [number for number in field_map.clusters["cluster"] if colours.of_cluster(number) != colours.OTHER]
    grey = [number for number in field_map.clusters["cluster"] if number not in coloured]
    named = coloured if len(grey) > 1 else [*coloured, *grey]
    return RULES | {
        "shape": round(float(np.clip(up / across, 0.6, 1.1)), 3),  # a figure's height, as a share of its width
        "crowding": float(np.clip((400 / len(places)) ** 0.25, 0.5, 1.3)),
        "named": [
            {"cluster": number, "colour": colours.of_cluster(number), "spots": _name_spots(clusters == number, places)}
            for number in named
        ],
        "unnamed": f"{len(grey)} smaller clusters" if len(grey) > 1 else None,
    }


def _name_spots(is_own: Bools, places: Floats) -> list[list[float]]:
    """Places on the map for a cluster's name, best first: near its middle, among its own terms, hiding few."""
    span = max(float(np.ptp(places, axis=0).max()), 1e-9)
    own = places[is_own]
    middle = own[np.hypot(*(own - np.median(own, axis=0)).T).argmin()]
    reach = float(np.quantile(np.hypot(*(own - middle).T), 0.8)) + 0.15 * span
    # A sunflower's spiral covers a disc evenly.
    steps = np.arange(300)
    spots = middle + reach * np.sqrt(steps / 300)[:, None] * np.column_stack([np.cos(2.4 * steps), np.sin(2.4 * steps)])
    judged = np.union1d(np.arange(0, len(places), -(-len(places) // _MOST_JUDGED)), np.flatnonzero(is_own)[:50])
    across, up = (np.abs(spots[:, [axis]] - places[judged, axis]) / span for axis in (0, 1))
    squares = across**2 + up**2
    hidden = np.count_nonzero((across < 0.08) & (up < 0.025), axis=1)
    apart = np.sqrt(squares[:, is_own[judged]].min(axis=1))
    nearest = np.empty((len(spots), min(_NEIGHBOURS, len(own))), dtype=bool)
    for rank in range(nearest.shape[1]):  # far quicker than sorting all
        closest = squares.argmin(axis=1)
        nearest[:, rank], squares[steps, closest] = is_own[judged[closest]], np.inf
    cost = (
        4 * (1 - nearest.mean(axis=1)) + 0.7 * hidden / max(hidden.max(), 1) + 12 * apart + 1.5 * np.sqrt(steps / 300)
    )
    order = np.argsort(cost.round(6), kind="stable")
    fitting = order[nearest[order, 0]]
    order = fitting if len(fitting) else order
    # The best lie close together, and one label may cover them all.
    best: list[list[float]] = spots[[*order[:_SPOTS], *order[_SPOTS::5]]].round(6).tolist()
    return best
