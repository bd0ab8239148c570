"""Puts the names that a user gave to clusters on the clusters of a new map, whatever their numbers are now."""

from collections import Counter
from collections.abc import Collection, Mapping

import polars as pl

LEAST_SHARE = 1 / 3


def follow_items(named: Mapping[str, Collection[str]], table: pl.DataFrame) -> tuple[dict[int, str], tuple[str, ...]]:
    """Each name on the cluster that has most of its items, and a note on the names that found none."""
    if not named:
        return {}, ()
    rows = table.select(table.columns[0], "forms", "cluster").rows()
    row_of = {form.casefold(): row for row, (_, forms, _) in enumerate(rows) for form in forms}
    row_of |= {label.casefold(): row for row, (label, _, _) in enumerate(rows)}
    sizes = Counter(table["cluster"])
    claims = []
    for name, items in named.items():
        found = {row_of[key] for key in map(str.casefold, items) if key in row_of}
        for cluster, shared in Counter(rows[row][2] for row in found).items():
            # Neither a splinter of the old cluster nor a few stray items of another map earn the name.
            if shared >= LEAST_SHARE * max(len(found), min(len(items), sizes[cluster])):
                claims.append((-shared, cluster, name))
    names: dict[int, str] = {}
    for _, cluster, name in sorted(claims):
        if cluster not in names and name not in names.values():
            names[cluster] = name
    lost = "; ".join(name for name in named if name not in names.values())
    note = f"These cluster names were not used, since their clusters have broken up or joined others: {lost}."
    return names, (note,) if lost else ()
