"""Other writers, as rates of common words, marks and pairs of them in each of their works."""

import io
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import sparse

from sublang.arrays import Floats, Hashes, Ints
from sublang.classify.methods import Arrays, Examples, Features, commonest
from sublang.classify.methods.ridge import burstiness, counts_of
from sublang.text.languages.en.packaged import DATA

PACKAGED = DATA / "other-writers.npz"
TILE_UNITS = 600  # the words and marks in a tile of 500 words

_FEATURES_OF_A_KIND = 4_000
_PAIR_WEIGHT = 0.7
_LEVELS = 31  # Finer steps would take more room, and record only noise.


@dataclass(frozen=True, eq=False)
class Background:
    units_keys: Hashes
    pairs_keys: Hashes
    usual: Floats  # each feature's count in a tile
    scale: Floats
    variance: Floats  # of the values, between the tiles of a work
    ceiling: Floats
    levels: Ints  # work × feature: the mean value, in steps up to the ceiling
    writer: Ints  # of each work

    @classmethod
    def of(cls, tiles: Examples) -> "Background":
        """From the tiles and features of the `style` method."""
        keys = {f"{view}_keys": commonest(own, tiles.work, _FEATURES_OF_A_KIND) for view, own in tiles.features.items()}
        counts = counts_of(keys, tiles.features).matrix
        usual = (counts.sum(axis=0) * TILE_UNITS / tiles.features["units"].totals.sum()).astype(np.float32)
        values = values_of(counts, tiles.features, usual)
        _, first, work = np.unique(tiles.work, return_index=True, return_inverse=True)
        means = means_by(work, values)
        variance = np.maximum((means_by(work, values.power(2)) - means**2).mean(axis=0), 0)
        scale = (np.sqrt(variance) + 2e-3) ** -0.5 / burstiness(counts, tiles) ** 2
        scale[len(keys["units_keys"]) :] *= _PAIR_WEIGHT
        # So that a work lies at a distance of about 1 from the average one.
        scale /= np.sqrt(means.var(axis=0) @ scale**2) or 1
        ceiling = means.max(axis=0)
        levels = np.round(means / ceiling * _LEVELS).astype(np.uint8)
        writer = tiles.members.argmax(axis=1)[first]
        units, pairs = keys.values()
        return cls(units, pairs, usual, scale.astype(np.float32), variance, ceiling, levels, writer)

    @property
    def vocabulary(self) -> Arrays:
        return {"units_keys": self.units_keys, "pairs_keys": self.pairs_keys}

    @property
    def works(self) -> Floats:
        means: Floats = self.levels * (self.ceiling / _LEVELS)
        return means


@cache
def packaged() -> Background:
    """Novelists who wrote in English. `tools/build_other_writers.py` rebuilds the file."""
    return Background(**np.load(io.BytesIO(PACKAGED.read_bytes()), allow_pickle=False))


def values_of(counts: sparse.csr_array, features: Features, usual: Floats) -> sparse.csr_array:
    """Square roots of the counts, stretched so that their mean does not depend on the length of the tile.

    The root of a count whose mean is m has a mean of about m / √(1 + m).
    """
    size = np.repeat((features["units"].totals / TILE_UNITS).astype(np.float32), np.diff(counts.indptr))
    mean = usual[counts.indices]
    values = counts.copy()
    values.data = np.sqrt(counts.data * (1 + size * mean) / (1 + mean)) / size
    return values


def means_by(group: Ints, values: sparse.csr_array | Floats, weights: Floats | None = None) -> Floats:
    """The mean row of each group, which are numbered from 0 without gaps."""
    weights = np.ones(len(group)) if weights is None else weights
    shares = (weights / np.bincount(group, weights)[group]).astype(np.float32)
    means = sparse.csr_array((shares, (group, np.arange(len(group))))) @ values
    dense: Floats = means.toarray() if sparse.issparse(means) else means
    return dense
