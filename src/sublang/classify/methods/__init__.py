"""What every method provides. A fitted method is a dictionary of arrays."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Floats, Hashes, Ints, matches
from sublang.classify.streams import FeatureCounts, Stream
from sublang.groups import Groups
from sublang.text.languages import USUAL, language_of

Arrays = dict[str, np.ndarray]
Features = Mapping[str, FeatureCounts]
HeldOut = tuple[Floats, Ints]  # scores, and the examples that they are of


@dataclass(frozen=True, eq=False)
class Examples:
    """Texts, or tiles of them, to learn from."""

    features: Features
    members: sparse.csr_array  # example × group
    work: Ints  # Examples of one work are always held out together.
    lengths: Ints

    def __len__(self) -> int:
        return len(self.work)

    def __getitem__(self, rows: Ints) -> "Examples":
        features = {name: counts[rows] for name, counts in self.features.items()}
        return Examples(features, self.members[rows], self.work[rows], self.lengths[rows])


@dataclass(frozen=True)
class Method(ABC):
    options: Mapping[str, Any]
    model_folder: str | None = None  # of a sentence encoder. It belongs to this machine, so no file holds it.

    # For attribution: the words in each tile that texts are cut into, to learn from and to score.
    tile_words: ClassVar[int | None] = None
    is_attribution: ClassVar[bool] = False
    trial_text: ClassVar[str] = "a word"  # to try a model on when it is opened

    def informed(self, texts: pl.Series, groups: Groups) -> "Method":
        """For fitting: with whatever it can use of the labels' names and of the unlabelled texts."""
        return self

    def stream(self, texts: pl.Series) -> Stream:
        return Stream.of(texts)

    def training_tiles(self, stream: Stream) -> tuple[Stream, Ints]:
        return self.scoring_tiles(stream)

    def scoring_tiles(self, stream: Stream) -> tuple[Stream, Ints]:
        """The pieces whose mean score is a text's score, and the text that each is of."""
        return stream.tiled(self.tile_words) if self.tile_words else (stream, np.arange(len(stream)))

    @abstractmethod
    def features(self, stream: Stream) -> Features:
        """Counts that depend on each text alone."""

    @abstractmethod
    def fit(self, examples: Examples) -> Arrays: ...

    @abstractmethod
    def scores(self, arrays: Arrays, features: Features) -> Floats:
        """Text × group; NaN for a text that has no usable evidence."""

    @abstractmethod
    def evidence(self, arrays: Arrays, features: Features, winner: Ints) -> FeatureCounts:
        """What each feature of each text does to lift its winning group above the others."""

    def fit_and_hold_out(self, examples: Examples) -> tuple[Arrays, HeldOut | None]:
        """`fit`, and scores to calibrate on if it holds some examples out anyway."""
        return self.fit(examples), None

    def held_out_scores(self, examples: Examples) -> Floats | None:
        """Each example's scores with its work left out, if there is a quicker way than fitting again."""
        return None


def content_words(stream: Stream) -> Stream:
    is_stop = stream.names.is_in([*language_of(USUAL).words("function-words"), "s", "t"]).to_numpy()
    return stream.only(matches(stream.names, r"\p{L}") & ~is_stop)


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    """Each row scaled to a length of 1."""
    norms = np.sqrt(sparse.csr_array((matrix.data**2, matrix.indices, matrix.indptr), matrix.shape).sum(axis=1))
    scale = np.repeat(1 / np.maximum(norms, 1e-30), np.diff(matrix.indptr)).astype(matrix.dtype)
    return sparse.csr_array((matrix.data * scale, matrix.indices, matrix.indptr), matrix.shape)


def where_known(scores: Floats, counts: FeatureCounts) -> Floats:
    return np.where(counts.totals[:, None] > 0, scores, np.nan)


def lift(counts: FeatureCounts, values: sparse.csr_array, weights: Floats, winner: Ints) -> FeatureCounts:
    """For a linear model: each value times its weight for the winner, less its mean weight."""
    rows = np.repeat(winner, np.diff(values.indptr))
    data = values.data * (weights[values.indices, rows] - weights.mean(axis=1)[values.indices])
    return FeatureCounts(
        counts.keys, sparse.csr_array((data, values.indices, values.indptr), values.shape), counts.name_of
    )


def folds_of(work: Ints, group: Ints, count: int, seed: int) -> Iterator[tuple[Ints, Ints]]:
    """Rows to train on and rows to test on. Works stay whole, and each group's are dealt round the folds."""
    _, first, number = np.unique(work, return_index=True, return_inverse=True)
    order = np.lexsort((np.random.default_rng(seed).random(len(first)), group[first]))
    fold = (np.argsort(order) % count)[number]
    for held in range(min(count, len(first))):
        yield np.flatnonzero(fold != held), np.flatnonzero(fold == held)


def commonest(counts: FeatureCounts, work: Ints, count: int) -> Hashes:
    """The keys of the features in the most examples. One that few works have, such as a hero's name, falls back."""
    present = (counts.matrix > 0).astype(np.float32)
    by_work = sparse.csr_array((np.ones(len(work), np.float32), (work, np.arange(len(work))))) @ present
    merit = present.sum(axis=0) * np.bincount(by_work.indices, minlength=len(counts.keys))
    used = np.flatnonzero(merit >= np.partition(merit, -count)[-count] if len(merit) > count else merit)
    used = used[merit[used] > 0]
    order = np.lexsort((counts.keys[used], -counts.matrix.sum(axis=0)[used], -merit[used]))
    keys: Hashes = counts.keys[used[order[:count]]]
    return keys


def group_means(values: Floats, members: sparse.csr_array) -> Floats:
    means: Floats = members.T @ values / np.maximum(members.sum(axis=0), 1)[:, None]
    return means
