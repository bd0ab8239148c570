"""Which of a map's numbers go into a file."""

from dataclasses import replace

import polars as pl

from sublang.networks.measures import as_numbers
from sublang.networks.overlays import mean_over
from sublang.networks.result import NetworkMap
from sublang.options.looks import Looks

_PUBLIC = ("mean_year", "mean_citations", "mean_citations_for_year", "stability")


def shared_overlays(field_map: NetworkMap, looks: Looks) -> NetworkMap:
    """Without quotes, the user's own columns stay behind, unless circles are sized by one."""
    if looks.quotes:
        return field_map
    sizes = field_map.sizes
    kept = [
        name for name in field_map.overlays.columns if name in _PUBLIC or (sizes is not None and name == sizes.name)
    ]
    weights = tuple(name for name in field_map.item_weights if name in kept)
    return replace(field_map, overlays=field_map.overlays.select(kept), item_weights=weights)


def possible_overlays(field_map: NetworkMap) -> list[pl.Series]:
    """Those that it has, then the mean of every other numeric column, for a user who asks for one by name."""
    overlays, incidence = list(field_map.overlays), field_map.incidence
    for column in [] if incidence is None else incidence.facts:
        numbers = None if f"mean_{column.name}" in field_map.overlays else as_numbers(column)
        if incidence is not None and numbers is not None and numbers.count():
            overlays.append(mean_over(incidence, column.name, numbers))
    return overlays
