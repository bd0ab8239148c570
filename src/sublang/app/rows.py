"""A screenful of a table, searched and sorted."""

from typing import Any

import polars as pl

from sublang.corpus import as_text
from sublang.errors import OptionError

MOST_ROWS = 500
LONGEST_CELL = 5_000  # A document may be a whole book.


def rows_of(table: pl.DataFrame, offset: int, limit: int, search: str, sort: str) -> dict[str, Any]:
    """The rows that hold every word of `search`. A `sort` that starts with a minus sign descends."""
    # By place, as polars would take a user's column called * or ^a$ for a pattern.
    names, size = table.columns, table.height
    table = table.rename({name: str(place) for place, name in enumerate(names)})
    chosen = pl.int_range(size, eager=True)
    for word in search.split():
        pattern = f"(?i){pl.escape_regex(word)}"
        found = pl.any_horizontal(as_text(name, kind).str.contains(pattern) for name, kind in table.schema.items())
        chosen = chosen.filter(table.select(found.fill_null(False)).to_series().gather(chosen))
    if sort:
        descends = sort not in names
        if (name := sort.removeprefix("-") if descends else sort) not in names:
            raise OptionError(f"There is no column '{name}'. The columns are: {', '.join(names)}.")
        keys = table.to_series(names.index(name)).gather(chosen)
        keys = keys.str.to_lowercase().replace("", None) if keys.dtype == pl.String else keys
        keys = keys.fill_nan(None) if keys.dtype.is_float() else keys
        order = pl.DataFrame({"key": keys, "row": chosen})
        chosen = order.sort("key", descending=descends, nulls_last=True, maintain_order=True)["row"]
    shown = table[chosen.slice(min(offset, len(chosen)), min(limit, MOST_ROWS))]
    return {
        "columns": [
            {"name": name, "is_number": kind.is_numeric()} for name, kind in zip(names, table.dtypes, strict=True)
        ],
        "rows": [[_shortened(cell) for cell in row] for row in shown.rows()],
        "offset": offset,
        "total": len(chosen),
        "size": size,
    }


def _shortened(cell: object) -> object:
    return f"{cell[:LONGEST_CELL]}…" if isinstance(cell, str) and len(cell) > LONGEST_CELL else cell
