"""Finds the features of words among those that a tagger has weights for."""

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Index, Ints, bounds


class FeatureIndex:
    """Finds the values of a column among the features of its kind."""

    def __init__(self, features: pl.Series) -> None:
        self.count = len(features)
        parts = features.str.splitn("=", 2).struct.rename_fields(["kind", "value"]).struct.unnest().with_row_index()
        self._kinds = {
            kind: (Index(own["value"]), np.append(own["index"].to_numpy().astype(np.int64), [-1]))
            for (kind,), own in parts.group_by("kind")
        }

    def find(self, column: pl.Series) -> Ints:
        index, places = self._kinds[column.name]
        return places[index.find(column)]


def key_of(table: pl.DataFrame, keys: FeatureIndex) -> Ints:
    """A frequent word is its own key. Any other has that of its usual tag."""
    own = keys.find(table["word"])
    return np.where(own >= 0, own, keys.find(table["usual"]).clip(0))


def feature_names(table: pl.DataFrame) -> pl.Series:
    """Every cell as "kind=value", column after column."""
    return pl.concat([f"{column.name}=" + column for column in table])


def feature_matrix(table: pl.DataFrame, features: FeatureIndex) -> sparse.csr_array:
    """Word × feature, with a last row for the padding."""
    found = np.column_stack([features.find(column) for column in table])
    columns, sizes = np.append(found[found >= 0], [0]), np.append((found >= 0).sum(axis=1), [1])
    return sparse.csr_array(
        (np.ones(len(columns), dtype=np.int16), columns, bounds(sizes)), (table.height + 1, features.count)
    )
