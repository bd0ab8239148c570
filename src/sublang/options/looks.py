"""How a result is saved."""

from dataclasses import dataclass
from typing import Annotated, Literal

from sublang.options.declaring import About, Options


@dataclass(frozen=True, kw_only=True)
class MapLooks(Options):
    color_by: Annotated[str, About("cluster, year, citations, stability or a numeric column.", "COLUMN")] = "cluster"
    size_by: Annotated[Literal["documents", "links"], About("What the size of a circle shows.")] = "documents"
    theme: Annotated[Literal["light", "dark"] | None, About("For figures, and for the page when it opens.")] = None


@dataclass(frozen=True, kw_only=True)
class Looks(MapLooks):
    table: str | None = None
    top: int | None = None  # rows of the main table
    quotes: bool = True
