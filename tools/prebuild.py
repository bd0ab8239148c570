"""Rebuild the tables that are worked out from the other packaged tables. A test says when they are out of date.

python tools/prebuild.py
"""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import polars as pl

from sublang.text.languages.en.packaged import DATA, RECIPES


def tables() -> Iterator[tuple[Path, pl.DataFrame]]:
    """Each comes after those that it is made from."""
    import_module("sublang.terms.ranking.dictionaries")
    return ((DATA / name, recipe()) for name, recipe in RECIPES.items())


if __name__ == "__main__":
    for path, table in tables():
        table.write_parquet(path, compression_level=19, statistics=False)
        print(f"{path.name}: {table.height:,} rows")
