"""The interactive page of a map."""

from sublang.networks.result import NetworkMap
from sublang.options.looks import Looks
from sublang.pages.map_data import map_data
from sublang.pages.map_figure import map_svg
from sublang.pages.map_style import MapStyle
from sublang.pages.templating import render


def map_page(field_map: NetworkMap, looks: Looks) -> str:
    data = map_data(field_map, MapStyle(looks.color_by, looks.size_by, looks.theme), quotes=looks.quotes)
    return render("map.html", title="Term map", data=data, settings=field_map.settings)


def map_figure(field_map: NetworkMap, looks: Looks) -> str:
    return map_svg(field_map, MapStyle(looks.color_by, looks.size_by, looks.theme))
