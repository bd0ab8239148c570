"""How large a figure is on paper."""

import re
from dataclasses import dataclass

from sublang.errors import OptionError

PER_INCH = {"mm": 25.4, "cm": 2.54, "in": 1.0, "pt": 72.0}
PAGE_INCHES, USUAL_DPI = 7.0, 400
INCHES, DPI, MOST_PIXELS = (1.5, 48), (50, 2400), 12_000
SCREEN_DPI = 96


@dataclass(frozen=True)
class FigureSize:
    inches: float
    dpi: float

    @property
    def pixels(self) -> int:
        return round(self.inches * self.dpi)


def figure_size(width: str | float | None, dpi: int | None) -> FigureSize:
    """A bare number is pixels. Without a resolution, pixels make a figure as wide as a page, or as on a screen."""
    written = re.fullmatch(
        r"(\d+(?:[.,]\d+)?)\s*(mm|cm|in|pt|px|)", f"{PAGE_INCHES}in" if width is None else str(width).strip().lower()
    )
    if not written:
        raise OptionError(f"`width` takes a number and a unit, such as 85mm, 3.5in or 2000px, not '{width}'.")
    number, unit = float(written[1].replace(",", ".")), written[2]
    resolution = dpi or (USUAL_DPI if unit in PER_INCH else max(SCREEN_DPI, number / PAGE_INCHES))
    size = FigureSize(number / PER_INCH.get(unit, resolution), resolution)
    if not unit and number < 400:
        raise OptionError(f"`width` {width} needs a unit: mm, cm, in, pt or px.")
    if not INCHES[0] <= size.inches <= INCHES[1]:
        raise OptionError(f"`width` must come to between 39 and 1,219 mm, and {width} is {size.inches * 25.4:,.0f} mm.")
    if size.pixels > MOST_PIXELS:
        raise OptionError(
            f"A figure is at most {MOST_PIXELS:,} pixels wide, not {size.pixels:,}. Lower `width` or `dpi`."
        )
    return size
