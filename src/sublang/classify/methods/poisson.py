"""Losee and Haas's classifier: the sum of the Poisson percentiles of a text's words, for each group."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from sublang.arrays import Floats, Ints, owners
from sublang.classify.methods import Arrays, Examples, Features, Method, content_words, lift, where_known
from sublang.classify.streams import FeatureCounts, Stream
from sublang.parallel import run_jobs
from sublang.stats.keyness import poisson_percentile

_NEVER = -1e30  # the score of a group that has no text


@dataclass(frozen=True)
class Poisson(Method):
    """Each group's counts are first rescaled to the mean size of the groups, unless it is `poisson-1995`."""

    def features(self, stream: Stream) -> Features:
        return {"words": content_words(stream).ngrams(1)}

    def fit(self, examples: Examples) -> Arrays:
        words = examples.features["words"]
        totals = sparse.csr_array(words.matrix.T.astype(np.float64) @ examples.members)
        used = np.flatnonzero(np.diff(totals.indptr))
        sizes = totals.sum(axis=0)
        return {
            "keys": words.keys[used],
            "weights": percentiles(totals[used], self._scale(sizes)),
            "is_empty": sizes == 0,
        }

    def scores(self, arrays: Arrays, features: Features) -> Floats:
        words = features["words"].aligned(arrays["keys"])
        return where_known(np.where(arrays["is_empty"], _NEVER, words.matrix @ arrays["weights"]), words)

    def evidence(self, arrays: Arrays, features: Features, winner: Ints) -> FeatureCounts:
        words = features["words"].aligned(arrays["keys"])
        return lift(words, words.matrix, arrays["weights"], winner)

    def held_out_scores(self, examples: Examples) -> Floats | None:
        """Exact leave-one-out, by subtracting each text's counts.

        Texts with the same groups, whose removal leaves the same sizes, share one table of percentiles.
        """
        if len(np.unique(examples.work)) < len(examples):
            return None
        words, members = examples.features["words"], examples.members
        totals = sparse.csr_array(words.matrix.T.astype(np.float64) @ members)
        sizes, lengths = totals.sum(axis=0), words.totals
        alike: dict[bytes, list[int]] = {}
        left = _rounded(sizes[members.indices] - np.repeat(lengths, np.diff(members.indptr)))
        for row, (start, stop) in enumerate(zip(members.indptr, members.indptr[1:], strict=False)):
            alike.setdefault(members.indices[start:stop].tobytes() + left[start:stop].tobytes(), []).append(row)

        def without(rows: list[int]) -> Floats:
            own, counts = members[rows[:1]], words.matrix[rows]
            remaining = sizes - lengths[rows[0]] * own.toarray()[0]
            pairs, pair = np.unique(
                counts.indices.astype(np.int64) << 32 | counts.data.astype(np.int64), return_inverse=True
            )
            others = totals[pairs >> 32] - sparse.csr_array((pairs & 0xFFFFFFFF)[:, None]) @ own
            uses = sparse.csr_array((counts.data, pair, counts.indptr), (len(rows), len(pairs)))
            scores = np.where(remaining > 0, uses @ percentiles(others, self._scale(remaining)), _NEVER)
            return np.where((uses @ others.sum(axis=1))[:, None] > 0, scores, np.nan)

        scores = np.empty(members.shape)
        jobs = list(alike.values())
        for found, rows in zip(run_jobs(without, jobs, step="Leaving one out"), jobs, strict=True):
            scores[rows] = found
        return scores

    def _scale(self, sizes: Floats) -> Floats:
        """What each group's counts are multiplied by; 0 for a group with no text."""
        if self.options["method"] == "poisson-1995" or not sizes.any():
            return 1.0 * (sizes > 0)
        rounded = _rounded(sizes)
        scale: Floats = np.divide(rounded[sizes > 0].mean(), rounded, out=np.zeros(len(sizes)), where=sizes > 0)
        return scale


def _rounded(sizes: Floats) -> Floats:
    """To three significant digits, so that leaving out one text seldom changes every group's scale."""
    step = 10 ** np.maximum(np.floor(np.log10(np.maximum(sizes, 1))) - 2, 0)
    rounded: Floats = np.round(sizes / step) * step
    return rounded


def percentiles(counts: sparse.csr_array, scale: Floats) -> Floats:
    """Word × group. A word that no group has scores 0 in all."""
    means = counts @ scale / max(np.count_nonzero(scale), 1)
    table = np.repeat(np.where(means > 0, np.exp(-means), 0)[:, None], counts.shape[1], axis=1)
    rows = owners(counts.indptr)
    scaled, mean = counts.data * scale[counts.indices], means[rows]
    # Beyond nine standard deviations the percentile is 0 or 1 to the last digit that counts.
    values = 1.0 * (scaled > mean)
    near = np.flatnonzero(np.abs(np.sqrt(scaled) - np.sqrt(mean)) < 4.5)
    values[near] = poisson_percentile(scaled[near], mean[near])
    table[rows, counts.indices] = values
    return table
