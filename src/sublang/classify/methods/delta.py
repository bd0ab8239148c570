"""Cosine Delta, and Burrows's Delta: distances between z-scores of the commonest words' rates."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.spatial.distance import cdist

from sublang.arrays import Floats, Ints
from sublang.classify.methods import Arrays, Examples, Features, Method, commonest, group_means, where_known
from sublang.classify.streams import FeatureCounts, Stream

_FREQUENT_WORDS = 2_000


@dataclass(frozen=True)
class Delta(Method):
    """An author's profile is the mean of the z-scores of their tiles."""

    tile_words = 10_000
    is_attribution = True

    def features(self, stream: Stream) -> Features:
        return {"words": stream.only(stream.is_word).ngrams(1)}

    def fit(self, examples: Examples) -> Arrays:
        count = self.options["frequent_words"] or _FREQUENT_WORDS
        arrays = {"keys": commonest(examples.features["words"], examples.work, count)}
        rates = _rates(arrays, examples.features)
        spread = rates.std(axis=0, ddof=int(len(rates) > 1))
        arrays |= {"centre": rates.mean(axis=0), "spread": np.where(spread > 0, spread, np.inf)}
        profiles = group_means(_z_scores(arrays, examples.features), examples.members)
        return arrays | {"profiles": profiles, "is_empty": examples.members.sum(axis=0) == 0}

    def scores(self, arrays: Arrays, features: Features) -> Floats:
        """The cosine, or minus the mean absolute difference."""
        z, profiles = _z_scores(arrays, features), arrays["profiles"]
        if self.options["variant"] == "burrows":
            scores = -cdist(z, profiles, "cityblock") / max(z.shape[1], 1)
        else:
            scores = z @ profiles.T / np.maximum(np.outer(*(np.linalg.norm(m, axis=1) for m in (z, profiles))), 1e-12)
        return where_known(np.where(arrays["is_empty"], -1e30, scores), features["words"].aligned(arrays["keys"]))

    def evidence(self, arrays: Arrays, features: Features, winner: Ints) -> FeatureCounts:
        """Words that both the text and the author use more than is usual."""
        words = features["words"].aligned(arrays["keys"])
        shared = np.maximum(_z_scores(arrays, features), 0) * np.maximum(arrays["profiles"][winner], 0)
        return FeatureCounts(words.keys, sparse.csr_array(shared), words.name_of)


def _rates(arrays: Arrays, features: Features) -> Floats:
    words = features["words"]
    rates: Floats = words.aligned(arrays["keys"]).matrix.toarray() / np.maximum(words.totals, 1)[:, None]
    return rates


def _z_scores(arrays: Arrays, features: Features) -> Floats:
    z: Floats = (_rates(arrays, features) - arrays["centre"]) / arrays["spread"]
    return z
