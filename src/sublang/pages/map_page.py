"""The interactive page of a map, and its viewer as a module for other pages."""

from functools import cache
from typing import Any

from sublang.networks.result import NetworkMap
from sublang.options.looks import Looks
from sublang.pages.map_data import map_data
from sublang.pages.map_style import styled
from sublang.pages.templating import render
from sublang.pages.wording import with_flags


def map_page(field_map: NetworkMap, looks: Looks) -> str:
    data = viewer_data(field_map, looks)
    return render("map.html", title=data["title"], data=data | {"notes": [*map(with_flags, data["notes"])]})


def viewer_data(field_map: NetworkMap, looks: Looks) -> dict[str, Any]:
    """What `mount` takes. Its notes name options as the library does."""
    return map_data(*styled(field_map, looks), quotes=looks.quotes)


@cache
def viewer_module() -> str:
    """An ES module that exports `mount`, and imports nothing."""
    return render("viewer.js") + "\nexport { mount };\n"
