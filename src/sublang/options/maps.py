"""What a user can choose about a map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING, Annotated, Literal

from sublang.options.declaring import About, Options
from sublang.options.terms import Seed, TermOptions

if TYPE_CHECKING:
    import polars as pl

    from sublang.networks.earlier import EarlierMap
    from sublang.networks.result import NetworkMap


@dataclass(frozen=True, kw_only=True)
class ArrangementOptions(Options):
    """One that is left as None keeps what a ready map came with, and otherwise takes its default."""

    attraction: Annotated[float | None, About("The layout's attraction; 2 by default.", "X", is_rare=True)] = None
    repulsion: Annotated[
        float | None, About("Its repulsion; 1 by default. 0 spreads items evenly.", "X", is_rare=True)
    ] = None
    resolution: Annotated[float | None, About("Higher gives more clusters; 1 by default.", "X", 0)] = None
    min_cluster_size: Annotated[int | None, About("Smaller clusters join their nearest.", "N", 1, is_rare=True)] = None
    cluster_names: Annotated[Mapping[int, str] | None, About("Name a cluster.", "NUMBER=NAME", is_rare=True)] = None
    stability: Annotated[bool, About("Measure how firmly each item belongs to its cluster.", is_rare=True)] = False
    starts: Annotated[
        int | None, About("Starts of the layout, of which the best is kept.", "N", 1, 1000, is_rare=True)
    ] = None
    like: Annotated[
        "NetworkMap | EarlierMap | pl.DataFrame | PathLike[str] | None",
        About(
            "The table of an earlier map, whose places and clusters to stay close to.", "FILE", file="map", is_rare=True
        ),
    ] = None
    seed: Seed = 0


@dataclass(frozen=True, kw_only=True)
class MapOptions(ArrangementOptions, TermOptions):
    analysis = "term_map"

    terms: Annotated[int | None, About("How many terms. By default it grows with the corpus.", "N", 3)] = None
    keywords: bool | str | Sequence[str] = False
    counting: Annotated[Literal["binary", "full"], About("Count a term once in a document, or every time.")] = "binary"


def keyword_columns(keywords: bool, others: Sequence[str] | None) -> list[str]:
    """The `keywords` of a map: the authors' own if they are wanted, and those of other columns."""
    return [*(["keywords"] if keywords else []), *(others or ())]
