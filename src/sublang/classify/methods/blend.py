"""The default: support vector machines for a text's subject and for its manner, blended with a count model."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Floats, Ints
from sublang.classify.methods import Arrays, Examples, Features, HeldOut, Method, folds_of, lift, where_known
from sublang.classify.methods.parts import Mixture, Parts, best_mixture
from sublang.classify.methods.views import VIEWS, count_views, counted, values_of, with_widths_marked
from sublang.classify.streams import FeatureCounts, Stream
from sublang.errors import TooLittleTextError

_FOLDS = 5
_FOLDS_TO_CHOOSE = 2
_ENOUGH_HELD_OUT = 1_200
_LEAST_TO_CHOOSE = 150
_MANY_TEXTS = 25_000  # With so many, the few that are held out are not worth a second fit.
_LEAST_TO_SPARE = 50  # texts of a group
_PILOT_TEXTS = 3_000
_PILOT_GROUPS = 8
_PILOT_ERRORS = 0.9  # the most that manner may make, for each that the subject makes


@dataclass(frozen=True)
class Blend(Method):
    def stream(self, texts: pl.Series) -> Stream:
        return Stream.of(with_widths_marked(texts))

    def features(self, stream: Stream) -> Features:
        return count_views(stream)

    def fit(self, examples: Examples) -> Arrays:
        return self._fit(examples, _FOLDS_TO_CHOOSE if len(examples) >= _LEAST_TO_CHOOSE else 0)[0]

    def fit_and_hold_out(self, examples: Examples) -> tuple[Arrays, HeldOut | None]:
        return self._fit(examples, _FOLDS)

    def scores(self, arrays: Arrays, features: Features) -> Floats:
        seen = {name: _seen(arrays, name, features) for name in VIEWS if name == "grams" or f"{name}_keys" in arrays}
        scores = arrays["bias"] + sum(values @ arrays[f"{name}_weights"] for name, (_, values) in seen.items())
        return where_known(scores, seen["grams"][0])

    def evidence(self, arrays: Arrays, features: Features, winner: Ints) -> FeatureCounts:
        return lift(*_seen(arrays, "grams", features), arrays["grams_weights"], winner)

    def _fit(self, examples: Examples, folds: int) -> tuple[Arrays, HeldOut]:
        # A text without words would teach only that its label is the one for anything unfamiliar.
        rows = np.flatnonzero(examples.features["grams"].totals > 0)
        if not len(rows):
            raise TooLittleTextError("These documents have no words to learn from. Check `text_column`.")
        spared = self._spared(examples, rows) if len(rows) >= _MANY_TEXTS else rows[:0]
        with_manner = not len(spared) or self._needs_manner(examples, rows)
        wanted = {name: examples.features[name] for name, view in VIEWS.items() if with_manner or not view.is_manner}
        examples, taught = replace(examples, features=counted(wanted)), np.setdiff1d(rows, spared)
        parts = Parts.fitted(examples if len(taught) == len(examples) else examples[taught])
        if len(spared):
            trials: list[HeldOut] = [(parts.scores(examples[spared].features), spared)]
        else:
            trials = list(islice(self._trials(examples, rows), folds))
        if not len(parts.subject.columns["grams"]):
            raise TooLittleTextError("No word is in two of these documents. Check `text_column`.")
        mixture = _mixture(examples, trials) if len(examples) >= _LEAST_TO_CHOOSE else Mixture()
        scores, held = _joined(examples, trials)
        return _packed(parts, mixture, examples.features), (scores @ mixture.shares, held)

    def _folds(self, examples: Examples, rows: Ints, count: int) -> Iterator[tuple[Ints, Ints]]:
        group = examples.members[rows].argmax(axis=1)
        for train, test in folds_of(examples.work[rows], group, count, self.options["seed"]):
            if len(train):
                yield rows[train], rows[test]

    def _trials(self, examples: Examples, rows: Ints) -> Iterator[HeldOut]:
        """Each part's scores for one fold after another, until there are enough."""
        held = 0
        for train, test in self._folds(examples, rows, _FOLDS):
            yield Parts.fitted(examples[train]).scores(examples[test].features), test
            if (held := held + len(test)) >= _ENOUGH_HELD_OUT:
                return

    def _spared(self, examples: Examples, rows: Ints) -> Ints:
        """Texts to hold out for good. None, if whole works would make them too many."""
        for _, test in self._folds(examples, rows, len(rows) // _ENOUGH_HELD_OUT):
            is_small = examples.members.sum(axis=0) < _LEAST_TO_SPARE + examples.members[test].sum(axis=0)
            spared: Ints = test[examples.members[test] @ is_small == 0]
            if _ENOUGH_HELD_OUT / 2 < len(spared) < 2 * _ENOUGH_HELD_OUT:
                return spared
        return rows[:0]

    def _needs_manner(self, examples: Examples, rows: Ints) -> bool:
        """It would double the time, so it is first tried on a sample of the largest groups."""
        members = examples.members[:, np.argsort(-examples.members.sum(axis=0), kind="stable")[:_PILOT_GROUPS]]
        rows = rows[members[rows].sum(axis=1) > 0]
        sample = np.sort(np.random.default_rng(self.options["seed"]).permutation(rows)[:_PILOT_TEXTS])
        pilot = replace(examples, members=members)[sample]
        pilot = replace(pilot, features=counted(pilot.features))
        for scores, held in self._trials(pilot, np.arange(len(pilot))):
            by_subject, _, by_manner = (pilot.members[held, winner].sum() for winner in scores.argmax(axis=1).T)
            return bool(len(held) - by_manner <= _PILOT_ERRORS * (len(held) - by_subject))
        return True


def _joined(examples: Examples, trials: list[HeldOut]) -> HeldOut:
    if not trials:
        return np.zeros((0, examples.members.shape[1], len(Mixture().shares))), np.zeros(0, np.int64)
    return np.concatenate([scores for scores, _ in trials]), np.concatenate([rows for _, rows in trials])


def _mixture(examples: Examples, trials: list[HeldOut]) -> Mixture:
    scores, rows = _joined(examples, trials[:_FOLDS_TO_CHOOSE])
    return best_mixture(scores, examples.members[rows].toarray() > 0)


def _packed(parts: Parts, mixture: Mixture, features: Features) -> Arrays:
    """A feature's weights are stored as bytes, in steps of a size of its own."""
    sides, bias = parts.blended(mixture)
    arrays: Arrays = {"bias": bias}
    for side, weights in sides:
        edges = np.cumsum([len(used) for used in side.columns.values()])[:-1]
        for (name, used), own in zip(side.columns.items(), np.split(weights, edges), strict=True):
            step = np.maximum(np.abs(own).max(axis=1), 1e-12) / 127
            arrays[f"{name}_keys"], arrays[f"{name}_scale"] = features[name].keys[used], side.scales[name]
            arrays[f"{name}_weights"] = np.rint(own / step[:, None]).astype(np.int8, order="C")
            arrays[f"{name}_step"] = step
    return arrays


def _seen(arrays: Arrays, name: str, features: Features) -> tuple[FeatureCounts, sparse.csr_array]:
    """The counts of a view's known features, and what to multiply their stored weights by."""
    counts = features[name].aligned(arrays[f"{name}_keys"])
    values = values_of(VIEWS[name], counts.matrix, arrays[f"{name}_scale"])
    if arrays[f"{name}_weights"].dtype == np.int8:  # Version 1 stored the weights themselves.
        values.data *= arrays[f"{name}_step"][values.indices]
    return counts, values
