"""The interactive page of a map."""

from sublang.networks.result import NetworkMap
from sublang.options.looks import Looks
from sublang.pages.map_data import map_data
from sublang.pages.map_style import styled
from sublang.pages.templating import render


def map_page(field_map: NetworkMap, looks: Looks) -> str:
    data = map_data(*styled(field_map, looks), quotes=looks.quotes)
    return render("map.html", title=data["title"], data=data)
