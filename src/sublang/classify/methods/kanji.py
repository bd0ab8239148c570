"""Watanabe's classifier: each domain's kanji by chi-square, then the smallest angle."""

from dataclasses import dataclass

import numpy as np

from sublang.arrays import Floats, Ints, matches
from sublang.classify.methods import Arrays, Examples, Features, Method, lift, unit_rows, where_known
from sublang.classify.streams import FeatureCounts, Stream
from sublang.errors import TooLittleTextError
from sublang.stats.keyness import chi_square
from sublang.text.scripts import IDEOGRAPH


@dataclass(frozen=True)
class Kanji(Method):
    def features(self, stream: Stream) -> Features:
        kanji = stream.only(matches(stream.names, IDEOGRAPH))
        return {"kanji": kanji.ngrams(1)}

    def fit(self, examples: Examples) -> Arrays:
        kanji = examples.features["kanji"]
        used = np.unique(kanji.matrix.indices)
        if not len(used):
            raise TooLittleTextError("These documents have no kanji. Leave out `method` to use their words.")
        # In order of key, so that ties do not depend on the order of the texts.
        used = used[np.argsort(kanji.keys[used])]
        counts = (kanji.matrix[:, used].T.astype(np.float64) @ examples.members).toarray()
        expected = np.maximum(np.outer(counts.sum(axis=1), counts.sum(axis=0)) / counts.sum(), 1e-12)
        merit = np.where(counts > expected, chi_square(counts, expected), 0)
        best = np.argsort(-merit, axis=0, kind="stable")[: self.options["kanji"]]
        chosen = np.unique(best[np.take_along_axis(merit, best, axis=0) > 0])
        domains = counts[chosen]
        return {"keys": kanji.keys[used[chosen]], "weights": domains / np.maximum(np.linalg.norm(domains, axis=0), 1)}

    def scores(self, arrays: Arrays, features: Features) -> Floats:
        """The cosine of the angle."""
        kanji = features["kanji"].aligned(arrays["keys"])
        return where_known(unit_rows(kanji.matrix) @ arrays["weights"], kanji)

    def evidence(self, arrays: Arrays, features: Features, winner: Ints) -> FeatureCounts:
        kanji = features["kanji"].aligned(arrays["keys"])
        return lift(kanji, kanji.matrix, arrays["weights"], winner)
