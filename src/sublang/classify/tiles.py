"""Texts cut into the pieces that a method learns from and scores."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from sublang.arrays import Floats, Ints
from sublang.classify.methods import Arrays, Examples, Features, Method
from sublang.classify.streams import Stream
from sublang.groups import Groups


@dataclass(frozen=True, eq=False)
class Tiles:
    """Texts made ready for scoring: the features of their tiles, and which tiles are whose."""

    features: Features
    shares: sparse.csr_array  # text × tile, by length
    lengths: Ints

    @classmethod
    def of(cls, method: Method, stream: Stream) -> "Tiles":
        return cls.cut(method, stream, *method.scoring_tiles(stream))

    @classmethod
    def cut(cls, method: Method, stream: Stream, tiles: Stream, text: Ints) -> "Tiles":
        weights = np.maximum(tiles.lengths, 1.0)
        shares = sparse.csr_array((weights, (text, np.arange(len(text)))), shape=(len(stream), len(text)))
        return cls(method.features(tiles), shares, stream.lengths)

    @classmethod
    def whole(cls, examples: Examples) -> "Tiles":
        return cls(examples.features, sparse.eye_array(len(examples), format="csr"), examples.lengths)

    def __getitem__(self, rows: Ints) -> "Tiles":
        shares = self.shares[rows]
        features = {name: counts[shares.indices] for name, counts in self.features.items()}
        own = sparse.csr_array((shares.data, np.arange(shares.nnz), shares.indptr), shape=(len(rows), shares.nnz))
        return Tiles(features, own, self.lengths[rows])

    def scores(self, method: Method, arrays: Arrays) -> Floats:
        """The mean over the tiles that have evidence."""
        scores = method.scores(arrays, self.features)
        weight = (self.shares @ ~np.isnan(scores[:, 0]))[:, None]
        means: Floats = self.shares @ np.nan_to_num(scores) / np.where(weight > 0, weight, np.nan)
        return means


def examples_of(method: Method, stream: Stream, groups: Groups, work: Ints) -> Examples:
    tiles, text = method.training_tiles(stream)
    return Examples(method.features(tiles), groups.members[text], work[text], tiles.lengths)
