"""A trained model: how it is fitted, and how it judges texts."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from os import PathLike, fspath
from typing import Any

import numpy as np
import polars as pl

from sublang import progress
from sublang.arrays import Bools, Floats, Ints
from sublang.classify import calibration
from sublang.classify.methods import Arrays, Examples, Method, folds_of
from sublang.classify.strangers import check
from sublang.classify.streams import FeatureCounts, Stream
from sublang.classify.tiles import Tiles, examples_of
from sublang.errors import SublangError
from sublang.groups import Groups

_ENOUGH_HELD_OUT = 1_200
_CALIBRATION_FOLDS = 5
_PROBE_WORDS = (250, 1_000, 4_000, 16_000)
_EVIDENCE = 8
_TEXTS_AT_ONCE = 20_000


def winners(scores: Floats) -> Ints:
    """-1 for a text with no evidence."""
    return np.where(np.isnan(scores[:, 0]), -1, np.nan_to_num(scores).argmax(axis=1))


@dataclass(frozen=True, eq=False)
class Judgement:
    scores: Floats
    probabilities: Floats
    resembles_none: Bools | None  # for attribution only
    evidence: list[list[str]]
    chance_of_known: Floats  # that the text is of any class at all; 1 where that is not checked


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    method: Method
    classes: list[Any]
    arrays: Arrays
    about: Mapping[str, Any]  # how many documents each class had, and the column that they came from

    @property
    def options(self) -> Mapping[str, Any]:
        return self.method.options

    def summary(self) -> str:
        learned = f"{len(self.classes):,} labels, by the {self.method.options['method']} method"
        return f"{learned}, from {sum(self.about['documents']):,} labelled documents"

    def with_encoder_in(self, folder: "str | PathLike[str] | None") -> "Model":
        return self if folder is None else replace(self, method=replace(self.method, model_folder=fspath(folder)))

    def __repr__(self) -> str:
        return f"<Model: {self.summary()}>"

    def judge(self, texts: pl.Series, *, with_evidence: bool = False) -> Judgement:
        scores: list[Floats] = [np.zeros((0, len(self.classes)))]
        lengths: list[Ints] = [np.zeros(0, dtype=np.int64)]
        chances: list[Floats] = [np.zeros(0)]
        evidence, has_background = [], check.is_fitted(self.arrays)
        for start in range(0, len(texts), _TEXTS_AT_ONCE):
            stream = self.method.stream(some := texts[start : start + _TEXTS_AT_ONCE])
            tiles = Tiles.of(self.method, stream)
            if has_background:
                chances.append(check.chance_of_known(self.method, self.arrays, some, stream, tiles))
            scores.append(tiles.scores(self.method, self.arrays))
            lengths.append(tiles.lengths)
            evidence += self._evidence(tiles, winners(scores[-1])) if with_evidence else []
        score, length = np.concatenate(scores), np.concatenate(lengths)
        shares = calibration.probabilities(score, length, self.arrays["calibration"])
        if has_background:
            chance = np.concatenate(chances)
            return Judgement(score, shares, (chance < 0.5) & (winners(score) >= 0), evidence, chance)
        is_below = (
            calibration.resembles_none(score, length, self.arrays["resemblance"])
            if self.method.is_attribution
            else None
        )
        return Judgement(score, shares, is_below, evidence, np.ones(len(score)))

    def evidence_for(self, texts: pl.Series, labels: Ints) -> list[list[str]]:
        """For each cell of `labels` (text × rank) that is not -1, row by row."""
        found = []
        for start in range(0, len(texts), _TEXTS_AT_ONCE):
            some = labels[start : start + _TEXTS_AT_ONCE]
            tiles = Tiles.of(self.method, self.method.stream(texts[start : start + _TEXTS_AT_ONCE]))
            by_rank = [self._evidence(tiles, own) if (own >= 0).any() else [] for own in some.T]
            found += [by_rank[rank][row] for row, rank in zip(*np.nonzero(some >= 0), strict=True)]
        return found

    def _evidence(self, tiles: Tiles, winner: Ints) -> list[list[str]]:
        lifts = self.method.evidence(self.arrays, tiles.features, np.repeat(winner, np.diff(tiles.shares.indptr)))
        by_text = FeatureCounts(lifts.keys, tiles.shares @ lifts.matrix, lifts.name_of)
        return [_strongest(by_text, row) if group >= 0 else [] for row, group in enumerate(winner)]


def _strongest(lifts: FeatureCounts, row: int) -> list[str]:
    part = slice(lifts.matrix.indptr[row], lifts.matrix.indptr[row + 1])
    columns, values = lifts.matrix.indices[part], lifts.matrix.data[part]
    best = np.lexsort((lifts.keys[columns], -values))[: 2 * _EVIDENCE]
    names = [lifts.name_of(column) for column in columns[best[values[best] > 0]]]
    # A pair of characters says more than either of them does.
    in_pairs = {letter for name in names if len(name) == 2 and not name.isascii() for letter in name}
    return [name for name in names if name not in in_pairs][:_EVIDENCE]


def fit_model(method: Method, texts: pl.Series, groups: Groups, work: Ints | None = None, by: str = "") -> Model:
    """Learn from the labelled texts, and calibrate on parts of them that are held out in turn."""
    if len(groups) < 2:
        found = f"only one label, '{groups.names[0]}'" if groups.names else "no labels"
        raise SublangError(f"The documents have {found}. It takes two or more to tell apart.")
    rows = np.flatnonzero(groups.is_labelled)
    work = np.arange(len(rows)) if work is None else work[rows]
    about = {"by": by, "documents": groups.sizes.tolist(), "unlabelled": len(texts) - len(rows)}
    plain, method = method, method.informed(texts, groups)
    groups, stream = groups[rows], method.stream(texts.gather(rows))
    examples = examples_of(method, stream, groups, work)
    progress.report("Training")
    arrays, own_trial = method.fit_and_hold_out(examples)
    if method.is_attribution:
        scores, lengths, truth = _held_out_probes(method, stream, groups, work, examples)
        arrays |= check.fit(method, texts.gather(rows), stream, examples, groups, work)
    else:
        scores, held = own_trial or _held_out_texts(method, examples, groups)
        lengths, truth = examples.lengths[held], groups[held]
    arrays["calibration"] = calibration.fit_probabilities(scores, lengths, truth.has(winners(scores)))
    return Model(plain, groups.names, arrays, about)


def _held_out_texts(method: Method, examples: Examples, groups: Groups) -> tuple[Floats, Ints]:
    scores, held = [], list[Ints]()
    for train, test in folds_of(examples.work, groups.first, _CALIBRATION_FOLDS, method.options["seed"]):
        progress.report("Calibrating")
        scores.append(held_out(method, examples[train], Tiles.whole(examples[test])))
        held.append(test)
        if sum(map(len, held)) >= _ENOUGH_HELD_OUT:
            break
    return np.concatenate(scores), np.concatenate(held)


def _held_out_probes(
    method: Method, stream: Stream, groups: Groups, work: Ints, examples: Examples
) -> tuple[Floats, Ints, Groups]:
    """Scores of passages of several lengths, each by a model that has not seen its work."""
    works_of_group = np.bincount(groups.first[np.unique(work, return_index=True)[1]])
    if (works_of_group < 2).mean() > 0.5:
        # With one work for each author, its halves have to stand in for two.
        middles = (stream.bounds[:-1] + stream.bounds[1:]) // 2
        stream = Stream(stream.names, stream.unit, np.sort(np.append(stream.bounds, middles)))
        groups, work = groups[np.arange(len(stream)) // 2], np.arange(len(stream))
        examples = examples_of(method, stream, groups, work)
    cuts = [stream.tiled(words, most=3) for words in _PROBE_WORDS]
    probes, text = Stream.joined([tiles for tiles, _ in cuts]), np.concatenate([text for _, text in cuts])
    ready, scores, held = Tiles.of(method, probes), [], []
    for _, test in progress.track(folds_of(work, groups.first, 3, method.options["seed"]), "Calibrating", 3):
        train = examples[np.flatnonzero(~np.isin(examples.work, work[test]))]
        # A passage by an author whom this model has not met would pass for a known author's.
        rows = np.flatnonzero(np.isin(text, test) & (train.members.sum(axis=0) > 0)[groups.first[text]])
        scores.append(held_out(method, train, ready[rows]))
        held.append(rows)
    rows = np.concatenate(held)
    return np.concatenate(scores), ready.lengths[rows], groups[text[rows]]


def held_out(method: Method, train: Examples, test: Tiles) -> Floats:
    """Scores from a model of `train`; none if that is too little to fit one."""
    unknown = np.full((len(test.lengths), train.members.shape[1]), np.nan)
    if not len(train) or not len(unknown) or not any(counts.matrix.nnz for counts in train.features.values()):
        return unknown
    return test.scores(method, method.fit(train))
