"""An earlier map, which a new one is to stay close to."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np
import polars as pl

from sublang.arrays import Floats, Ints
from sublang.errors import OptionError
from sublang.networks.given_names import LEAST_SHARE
from sublang.networks.leiden import membership

_LEAST_SHARED = 3


@dataclass(frozen=True, eq=False)
class Footing:
    """Where each node of the new map was. One that is new has NaN for its place, and cluster 0."""

    places: Floats
    clusters: Ints
    names: Mapping[int, str]  # that the user gave to the earlier clusters
    resolution: float | None

    def names_for(self, clusters: Ints, *, but: Collection[str]) -> dict[int, str]:
        """A name stays with its number if that still stands for much the same nodes."""
        names = {}
        for number, name in self.names.items():
            was, now = self.clusters == number, (clusters == number) & (self.clusters > 0)
            if name not in but and (was & now).sum() >= LEAST_SHARE * max(was.sum(), now.sum(), 1):
                names[number] = name
        return names


@dataclass(frozen=True, eq=False)
class EarlierMap:
    """`table` has `label`, `forms`, `x`, `y`, `cluster` and `cluster_name`, which is null unless the user gave one."""

    table: pl.DataFrame
    resolution: float | None = None  # that its clusters were found at, if known

    def __repr__(self) -> str:
        return f"<EarlierMap: {self.table.height:,} items>"

    @classmethod
    def of(cls, given: object) -> "EarlierMap":
        """From a map, or its table."""
        if isinstance(given, EarlierMap):
            return given
        table = getattr(given, "named_table", given)
        label = isinstance(table, pl.DataFrame) and next((name for name in ("term", "name") if name in table), None)
        if not (isinstance(table, pl.DataFrame) and label and {"x", "y", "cluster"} <= set(table.columns)):
            raise OptionError(
                "`like` is a map, or its table with term, x, y and cluster. "
                'For a file, use sublang.load(path, kind="map").'
            )
        has_forms = table.schema.get("forms") == pl.List(pl.String)
        return cls(
            table.drop_nulls([label, "x", "y", "cluster"]).select(
                pl.col(label).cast(pl.String).alias("label"),
                pl.col("forms").fill_null([]) if has_forms else pl.concat_list(label).alias("forms"),
                pl.col("x", "y").cast(pl.Float64),
                pl.col("cluster").cast(pl.Int64),
                cluster_name=pl.col("cluster_name") if "cluster_name" in table else pl.lit(None, pl.String),
            ),
            getattr(given, "settings", {}).get(
                "resolution", table["resolution"].max() if "resolution" in table else None
            ),
        )

    def footing(self, items: pl.DataFrame, label: str, thesaurus: Mapping[str, str]) -> Footing | None:
        """None if the two maps have next to nothing in common."""
        rows = self._rows_of(items, label, thesaurus)
        if (rows >= 0).sum() < _LEAST_SHARED:
            return None
        places = np.where((rows >= 0)[:, None], self.table["x", "y"].to_numpy()[rows], np.nan)
        names = dict(self.table["cluster", "cluster_name"].drop_nulls().iter_rows())
        return Footing(places, np.where(rows >= 0, self.table["cluster"].to_numpy()[rows], 0), names, self.resolution)

    def _rows_of(self, items: pl.DataFrame, label: str, thesaurus: Mapping[str, str]) -> Ints:
        """Each item's earlier row, or -1: that of its label, else of one that it replaces, else of a spelling."""
        labels = self.table["label"].to_list()
        steps = {old.casefold(): new.casefold() for old, new in thesaurus.items()}
        row_of: dict[str, int] = {}
        for row, own in enumerate(labels):
            row_of.setdefault(own.casefold(), row)
        for row, own in enumerate(labels):
            key, seen = own.casefold(), set()
            while key in steps and key not in seen:
                seen.add(key)
                key = steps[key]
            row_of.setdefault(key, row)
        for row, forms in enumerate(self.table["forms"].to_list()):
            for form in forms:
                row_of.setdefault(form.casefold(), row)
        exact = {own: row for row, own in enumerate(labels)}
        spellings = items["forms"].to_list() if "forms" in items else [[]] * items.height
        return np.array(
            [
                exact.get(own, next((row_of[key] for key in map(str.casefold, [own, *forms]) if key in row_of), -1))
                for own, forms in zip(items[label], spellings, strict=True)
            ],
            dtype=np.int64,
        )


def _persisting(clusters: Ints, earlier: Ints) -> dict[int, int]:
    """The earlier number of each cluster that carries one on. They are paired so that the most nodes agree."""
    from scipy.optimize import linear_sum_assignment  # slow to import

    numbers, compact = np.unique(earlier, return_inverse=True)
    shared = (membership(clusters).T @ membership(compact)).toarray() * (numbers > 0)
    pairs = zip(*linear_sum_assignment(shared, maximize=True), strict=True)
    return {int(own): int(numbers[other]) for own, other in pairs if shared[own, other]}


def numbered_like(clusters: Ints, earlier: Ints) -> Ints:
    """New clusters get the lowest numbers that are free, as only those have colours."""
    kept = _persisting(clusters, earlier)
    free = iter(np.setdiff1d(np.arange(1, clusters.max() + 1), list(kept.values())).tolist())
    numbers: Ints = np.array([0, *(kept.get(own) or next(free) for own in range(1, clusters.max() + 1))])[clusters]
    return numbers
