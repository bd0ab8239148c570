"""Choices about drawing a map that the page and the figures share."""

import math
from dataclasses import dataclass, replace

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Ints
from sublang.errors import OptionError
from sublang.formats.grid import name_key
from sublang.networks.result import NetworkMap
from sublang.networks.sharing import possible_overlays, shared_overlays
from sublang.options.looks import Looks

_TITLES = {"mean_citations_for_year": "Mean citations, relative to the year", "stability": "Stability"}


@dataclass(frozen=True)
class MapStyle:
    """`color_by` is `cluster` or a numeric column. `size_by` is `documents` or `links`."""

    color_by: str = "cluster"
    size_by: str = "documents"
    theme: str | None = None  # light or dark; a page otherwise follows the reader's system

    def __post_init__(self) -> None:
        if self.size_by not in ("documents", "links") or self.theme not in (None, "light", "dark"):
            raise OptionError("Size is by documents or links, and the theme is light or dark.")

    def sizes(self, field_map: NetworkMap) -> pl.Series:
        """Named as in the key."""
        own = field_map.sizes if self.size_by == "documents" else None
        return field_map.table["link_strength"].alias("Link strength") if own is None else own

    def asks_for(self, overlay: str) -> bool:
        return name_key(overlay) in (name_key(self.color_by), name_key(f"mean {self.color_by}"))

    def overlay(self, field_map: NetworkMap) -> str | None:
        """The column of `overlays` to colour by."""
        if self.color_by == "cluster":
            return None
        for name in field_map.overlays.columns:
            if self.asks_for(name):
                return name
        choices = ", ".join(["cluster", *(name.removeprefix("mean_") for name in field_map.overlays.columns)])
        raise OptionError(f"This map cannot be coloured by '{self.color_by}'. Choose from: {choices}.")


def styled(field_map: NetworkMap, looks: Looks) -> tuple[NetworkMap, MapStyle]:
    """With the overlays that may be shared and tell terms apart, and the one that was asked for by name."""
    style, shown = MapStyle(looks.color_by, looks.size_by, looks.theme), shared_overlays(field_map, looks)
    overlays = [
        column
        for column in shown.overlays
        if column.drop_nulls().n_unique() > 1 or column.name in (*shown.item_weights, "stability")
    ]
    if style.color_by != "cluster" and not any(style.asks_for(column.name) for column in overlays):
        overlays += [column for column in possible_overlays(field_map) if style.asks_for(column.name)][:1]
    return replace(shown, overlays=pl.DataFrame(overlays)), style


@dataclass(frozen=True)
class Scale:
    """`ticks` are evenly spaced, from `low` to `high`."""

    title: str
    low: float
    high: float
    ticks: list[str]


def colour_scale(values: pl.Series) -> Scale:
    """It ends at round numbers, short of the extremes, since a few extreme terms would leave the rest one colour."""
    name, known = values.name, values.drop_nulls().to_numpy()
    low, high = (0.0, 1.0) if name == "stability" or not len(known) else np.quantile(known, [0.03, 0.97]).tolist()
    if math.isclose(low, high, rel_tol=1e-6):
        low, high = (low - 0.5, high + 0.5) if np.allclose(known, low, rtol=1e-6, atol=0) else (min(known), max(known))
    power = math.floor(math.log10((high - low) / 5))
    step = next(size * 10.0**power for size in (1, 2, 5, 10) if size * 10.0**power >= (high - low) / 5.01)
    stops = [step * place for place in range(round(low / step), round(high / step) + 1)]
    ticks = [f"{stop:.{max(0, -math.floor(math.log10(step) + 1e-9))}f}" for stop in stops]
    ticks[0] = "≤" * bool((known < stops[0] - step / 100).any()) + ticks[0]
    ticks[-1] = "≥" * bool((known > stops[-1] + step / 100).any()) + ticks[-1]
    title = _TITLES.get(name, f"Mean {name[5:]}" if name.startswith("mean_") else name)
    return Scale(title, stops[0], stops[-1], ticks)


def telling_links(weights: sparse.csr_array, most: int) -> tuple[Ints, Ints]:
    """The ends of the links most worth drawing, best first: heavy ones that are also heavier than chance.

    By weight alone, the picture would be a star around the commonest term.
    """
    links, strength = sparse.triu(weights).tocoo(), weights.sum(axis=1)
    association = links.data * strength.sum() / (strength[links.row] * strength[links.col])
    merit = np.sqrt(links.data) * np.log1p(association) ** 2
    best = np.argsort(-merit.round(9), kind="stable")[:most]
    return links.row[best], links.col[best]


def links_to_draw(terms: int) -> int:
    return min(1500, 2 * terms + 20)
