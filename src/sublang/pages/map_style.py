"""Choices about drawing a map that the page and the figures share."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Ints
from sublang.errors import OptionError
from sublang.formats.grid import name_key
from sublang.maps.result import TermMap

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

    def overlay(self, field_map: TermMap) -> str | None:
        """The column of `overlays` to colour by."""
        if self.color_by == "cluster":
            return None
        for name in field_map.overlays.columns:
            if name_key(name) in (name_key(self.color_by), name_key(f"mean {self.color_by}")):
                return name
        choices = ", ".join(["cluster", *(name.removeprefix("mean_") for name in field_map.overlays.columns)])
        raise OptionError(f"This map cannot be coloured by '{self.color_by}'. Choose from: {choices}.")


def overlay_title(name: str) -> str:
    return _TITLES.get(name, f"Mean {name[5:]}" if name.startswith("mean_") else name)


def overlay_range(values: pl.Series) -> tuple[float, float]:
    """The ends of the colour scale. A few extreme terms would leave all the others one colour."""
    if values.name == "stability" or not values.count():
        return 0.0, 1.0
    low, high = np.quantile(values.drop_nulls().to_numpy(), [0.03, 0.97]).tolist()
    return (low, high) if high > low else (low - 0.5, high + 0.5)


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
