"""A map's figure in each format, at its size on paper."""

from pathlib import Path

from sublang.networks.result import NetworkMap
from sublang.options.figure_size import figure_size
from sublang.options.looks import Looks
from sublang.pages.charts import as_pdf, as_png
from sublang.pages.map_figure import map_svg
from sublang.pages.map_style import styled


def map_figure(field_map: NetworkMap, looks: Looks) -> str:
    return map_svg(*styled(field_map, looks), figure_size(looks.width, looks.dpi))


def write_pdf(field_map: NetworkMap, path: Path, looks: Looks) -> None:
    size = figure_size(looks.width, looks.dpi)
    # The converter takes a bare length for points.
    path.write_bytes(as_pdf(map_svg(*styled(field_map, looks), size, per_inch=72, unit="")))


def write_png(field_map: NetworkMap, path: Path, looks: Looks) -> None:
    size = figure_size(looks.width, looks.dpi)
    # It drops a part of a pixel, so the figure is given a little more.
    svg = map_svg(*styled(field_map, looks), size, per_inch=(size.pixels + 0.1) / size.inches, unit="")
    path.write_bytes(as_png(svg, scale=72 / size.dpi, dpi=size.dpi))
