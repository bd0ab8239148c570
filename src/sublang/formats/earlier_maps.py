"""The saved table of a map, for a later one to stay close to."""

import io
import tempfile
from pathlib import Path

import polars as pl

from sublang.errors import FormatError
from sublang.formats import vosviewer
from sublang.formats.delimited import write_delimited
from sublang.formats.documents.detection import own_format
from sublang.formats.source import Source
from sublang.formats.spreadsheet import is_workbook
from sublang.formats.word_lists import first_grid
from sublang.networks.earlier import EarlierMap
from sublang.networks.mapmaking import MOST_ITEMS
from sublang.networks.result import NetworkMap

_NEEDED = "It should be the table of a map, with the columns term, x, y and cluster. Save the map as .csv to get one."


def anchor_bytes(field_map: NetworkMap) -> bytes:
    """A CSV file with just what `like` needs."""
    earlier = EarlierMap.of(field_map)
    table = earlier.table.rename({"label": "term"})
    if earlier.resolution is not None:
        table = table.with_columns(resolution=pl.lit(earlier.resolution))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "anchor.csv")
        write_delimited(table, path, separator=",")
        return path.read_bytes()


def read_earlier_map(source: Source) -> EarlierMap:
    table = _table(source)
    if table.is_empty() or not {"x", "y", "cluster"} <= set(table.columns) or not {"term", "name"} & set(table.columns):
        raise FormatError(_NEEDED)
    if not table.select((pl.col("cluster").is_between(1, MOST_ITEMS) & (pl.col("cluster") % 1 == 0)).all()).item():
        raise FormatError(f"Its clusters should be whole numbers from 1 to {MOST_ITEMS:,}. Mend the column 'cluster'.")
    return EarlierMap.of(table)


def _table(source: Source) -> pl.DataFrame:
    if source.suffix in (".parquet", ".jsonl"):
        try:
            table = (pl.read_parquet if source.suffix == ".parquet" else pl.read_ndjson)(io.BytesIO(source.data))
            return table.with_columns(pl.col("x", "y", "cluster").cast(pl.Float64).fill_nan(None))
        except pl.exceptions.PolarsError as error:
            raise FormatError(_NEEDED) from error
    if not is_workbook(source):
        if own_format(source) == "sublang page":
            raise FormatError(_NEEDED)
        if source.head.lstrip().startswith("{"):
            return vosviewer.read_network(source).items
    grid = first_grid(source, "x", "y")
    places = {"term": grid.place_of("term", "name", "label")} | {
        own: grid.place_of(own) for own in ("x", "y", "cluster")
    }
    if None in places.values():
        raise FormatError(_NEEDED)
    numbers = {
        name: [
            vosviewer.number_in(cell, f"Line {line}")
            for (line, _), cell in zip(grid.rows, grid.cells(place), strict=True)
        ]
        for name in ("x", "y", "cluster", "resolution")
        if (place := grid.place_of(name)) is not None
    }
    texts = {name: grid.cells(places.get(name, grid.place_of(name))) for name in ("term", "forms", "cluster_name")}
    return pl.DataFrame(texts | numbers, schema_overrides=dict.fromkeys(texts, pl.String)).with_columns(
        pl.col("forms").str.split("; "), pl.col("cluster_name").replace("", None)
    )
