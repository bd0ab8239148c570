"""The default: a linear support vector machine blended with a count model.

Both see the same features: units and pairs of units (words, or characters in a script without spaces), word
stems, and the text's opening again, where its title is.
"""

import warnings
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from sublang.arrays import Floats, Ints, bounds, encode, matches
from sublang.classify.methods import Arrays, Examples, Features, Method, content_words, lift, unit_rows, where_known
from sublang.classify.streams import FeatureCounts, Stream
from sublang.errors import TooLittleTextError
from sublang.text.scripts import UNSPACED

_VIEWS = {"grams": 1.0, "opening": 0.45, "stems": 0.6, "opening_stems": 0.25}
_OPENING_BYTES = 130  # about fifteen words, or forty-five characters of Japanese
_STEM_LETTERS = 6
_MOST_WEIGHTS = 20_000_000
_FEW_TEXTS = 4_000  # With fewer, even a feature of one text is worth keeping.
_COUNT_MODEL_SHARE = 0.4
_SMALL_GROUP_BOOST = 0.15


@dataclass(frozen=True)
class Blend(Method):
    def features(self, stream: Stream) -> Features:
        words = content_words(stream)
        size = bounds(words.names.str.len_bytes().to_numpy().astype(np.uint8)[words.unit])
        stops = np.minimum(np.searchsorted(size, size[words.bounds[:-1]] + _OPENING_BYTES), words.bounds[1:])
        opening = words.pieces(words.bounds[:-1], stops)
        stem, stems = encode(words.names.str.head(_STEM_LETTERS))
        is_spaced = ~matches(stems, UNSPACED)

        def stemmed(units: Stream) -> FeatureCounts:
            return Stream(stems, stem[units.unit], units.bounds).only(is_spaced).ngrams(1)

        views = [words.ngrams(1, 2), opening.ngrams(1, 2), stemmed(words), stemmed(opening)]
        return dict(zip(_VIEWS, views, strict=True))

    def fit(self, examples: Examples) -> Arrays:
        arrays: Arrays = {}
        # A text without words would teach only that its label is the one for anything unfamiliar.
        if not (has_words := examples.features["grams"].totals > 0).all() and has_words.any():
            examples = examples[np.flatnonzero(has_words)]
        for view, counts in examples.features.items():
            arrays[f"{view}_keys"], arrays[f"{view}_scale"] = _chosen(counts, examples.members)
        if not len(arrays["grams_keys"]):
            raise TooLittleTextError("These documents have no words to learn from. Check `text_column`.")
        values = sparse.hstack([_values(arrays, view, examples.features)[1] for view in _VIEWS], format="csr")
        sizes = examples.members.sum(axis=0)
        weights, bias = _support_vectors(values, examples.members)
        weights += _COUNT_MODEL_SHARE * _count_model(values, examples.members)
        # A machine with few examples to go on scores even those that it finds only a little above -1.
        gain = (np.maximum(sizes, 1) / sizes.mean()) ** (-_SMALL_GROUP_BOOST * min(1, _FEW_TEXTS / len(examples)))
        weights, bias = weights * gain, np.where(sizes > 0, (bias + 1) * gain, -1e30)
        edges = np.cumsum([len(arrays[f"{view}_keys"]) for view in _VIEWS])[:-1]
        parts = zip(_VIEWS, np.split(weights.astype(np.float32), edges), strict=True)
        return arrays | {f"{view}_weights": part for view, part in parts} | {"bias": bias}

    def scores(self, arrays: Arrays, features: Features) -> Floats:
        seen = {view: _values(arrays, view, features) for view in _VIEWS}
        scores = arrays["bias"] + sum(values @ arrays[f"{view}_weights"] for view, (_, values) in seen.items())
        return where_known(scores, seen["grams"][0])

    def evidence(self, arrays: Arrays, features: Features, winner: Ints) -> FeatureCounts:
        return lift(*_values(arrays, "grams", features), arrays["grams_weights"], winner)


def _chosen(counts: FeatureCounts, members: sparse.csr_array) -> tuple[np.ndarray, np.ndarray]:
    """The features to use, and a scale for each that grows with its rarity and with its leaning to some groups."""
    texts = np.bincount(counts.matrix.indices, minlength=len(counts.keys))
    used = np.flatnonzero(texts >= (1 if members.shape[0] < _FEW_TEXTS else 2))
    used = used[np.lexsort((counts.keys[used], -texts[used]))[: _MOST_WEIGHTS // members.shape[1]]]
    by_group = ((counts.matrix[:, used] > 0).astype(np.float32).T @ members).toarray()
    prior = (members.sum(axis=0) + 1e-9) / members.sum()
    shares = (by_group + 3 * prior) / np.sqrt(prior)
    shares /= shares.sum(axis=1, keepdims=True)
    leaning = (shares * np.log(shares * np.sqrt(prior).sum() / np.sqrt(prior))).sum(axis=1)
    rarity = np.log((1 + members.shape[0]) / (1 + texts[used])) + 1
    return counts.keys[used], (np.sqrt(rarity) * (leaning + 0.03) ** 0.4).astype(np.float32)


def _values(arrays: Arrays, view: str, features: Features) -> tuple[FeatureCounts, sparse.csr_array]:
    counts = features[view].aligned(arrays[f"{view}_keys"])
    values = counts.matrix.copy()
    values.data = (1 + np.log(values.data)) * arrays[f"{view}_scale"][values.indices]
    return counts, unit_rows(values) * np.float32(_VIEWS[view])


def _support_vectors(values: sparse.csr_array, members: sparse.csr_array) -> tuple[Floats, Floats]:
    """One machine for each group against the rest. A text with several labels is an example of each."""
    from sklearn.svm import LinearSVC

    weights, bias = np.zeros((values.shape[1], members.shape[1]), np.float32), np.zeros(members.shape[1])
    rows, groups = members.nonzero()
    if len(np.unique(groups)) > 1:
        examples = values[rows]
        examples.indices, examples.indptr = examples.indices.astype(np.int32), examples.indptr.astype(np.int32)
        cost = float(np.clip(_FEW_TEXTS / len(rows), 0.5, 2))
        machine = LinearSVC(C=cost, class_weight="balanced", tol=0.03, dual=True, random_state=0)
        # It warns of few texts for each label, and of a last digit that has not settled.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            machine.fit(examples, groups)
        sign = np.array([-1, 1]) if len(machine.classes_) == 2 else 1
        weights[:, machine.classes_], bias[machine.classes_] = machine.coef_.T * sign, machine.intercept_ * sign
    return weights, bias


def _count_model(values: sparse.csr_array, members: sparse.csr_array) -> Floats:
    """Naive Bayes, smoothed towards the whole corpus and scaled to a text of usual length."""
    totals = (values.T @ members.astype(np.float32)).toarray()
    overall = totals.sum(axis=1, keepdims=True) / totals.sum()
    ratios = np.log(0.3 + 0.7 * totals / np.maximum(totals.sum(axis=0), 1e-9) / overall)
    scaled: Floats = (ratios - ratios.mean(axis=1, keepdims=True)) * values.shape[0] / values.sum()
    return scaled
