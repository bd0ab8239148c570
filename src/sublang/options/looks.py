"""How a result is saved."""

from dataclasses import dataclass
from typing import Annotated, Literal

from sublang.options.declaring import About, Options
from sublang.options.figure_size import DPI, figure_size


@dataclass(frozen=True, kw_only=True)
class MapLooks(Options):
    color_by: Annotated[str, About("cluster, year, citations, stability or a numeric column.", "COLUMN")] = "cluster"
    size_by: Annotated[Literal["documents", "links"], About("What the size of a circle shows.")] = "documents"
    theme: Annotated[Literal["light", "dark"] | None, About("For figures, and for the page when it opens.")] = None
    width: Annotated[str | None, About("Of a figure, such as 85mm, 3.5in or 2000px. Otherwise 7in.", "LENGTH")] = None
    dpi: Annotated[int | None, About("Pixels to an inch in a PNG figure. Otherwise 400.", "N", *DPI)] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        figure_size(self.width, self.dpi)


@dataclass(frozen=True, kw_only=True)
class Looks(MapLooks):
    table: str | None = None
    top: int | None = None  # rows of the main table
    quotes: bool = True
