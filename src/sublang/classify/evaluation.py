"""How well a method would do on documents that it has not seen."""

from dataclasses import dataclass, replace
from itertools import compress

import numpy as np
import polars as pl

from sublang.arrays import Bools, Floats, Ints, owners
from sublang.classify import calibration, metrics, suggestions
from sublang.classify.catalogue import method_for
from sublang.classify.methods import Method
from sublang.classify.model import fit_model, winners
from sublang.classify.results import Evaluation
from sublang.classify.subject_evaluation import evaluate_subjects, ranking_evaluation
from sublang.classify.subject_labels import needs_subject_model
from sublang.classify.trials import Trial, plan_trial, texts_of
from sublang.corpus import Corpus
from sublang.groups import Groups
from sublang.options.classifying import EvaluateOptions, MethodOptions
from sublang.options.declaring import takes_two
from sublang.text.tokens import Tokens, corpus_of

_KANJI_STEPS = (5, 10, 20, 50, 100, 200, 300, 500, 1000)


@dataclass(frozen=True, eq=False)
class _AnswerKey:
    """The right answers, among the classes of the test set and any that only the training set has."""

    truth: Groups
    number: Ints  # the place there of each class of the training set, and then -1 for no answer

    @classmethod
    def of(cls, trial: Trial) -> "_AnswerKey":
        truth, learned = trial.truth, trial.groups.names
        truth = truth.renumbered(Groups.of([[*truth.names, *compress(learned, truth.numbers_of(learned) < 0)]]).names)
        return cls(truth, np.append(truth.numbers_of(learned), [-1]))

    def predicted(self, scores: Floats) -> Ints:
        return self.number[winners(scores)]


@takes_two(EvaluateOptions)
def evaluate(corpus: Corpus | Tokens, by: str, options: EvaluateOptions) -> Evaluation:
    """By cross-validation (5 folds; 10 for attribution), by leaving one out, or on a `test` corpus.

    `part` is `title`, `abstract`, `both`, or `all` to set the three side by side. With `sample_words` the tests
    are on samples, and a work is never in both training and test. The other options are those of `train`.
    For the subject model, or with `labels` or `threshold`, the result is a `RankingEvaluation`.
    """
    if needs_subject_model(corpus_of(corpus), by, options):
        return evaluate_subjects(corpus_of(corpus), by, options)
    method = method_for(**options.given(MethodOptions))
    trial = plan_trial(corpus_of(corpus), by, method, options)
    key, part = _AnswerKey.of(trial), "both" if options.part == "all" else options.part
    steps = _KANJI_STEPS if options.method == "kanji" else ()
    variations = [replace(method, options={**method.options, "kanji": count}) for count in steps]
    has_own_model = trial.test is not None and options.sample_words is None
    document: Ints
    shares: Floats
    marked: Bools | None = None
    if has_own_model:
        model = fit_model(method, texts_of(trial.corpus, part), trial.groups, trial.work)
        judged, document = model.judge(texts_of(trial.tested, part)), np.arange(len(trial.tested))
        scores, shares = judged.scores, judged.probabilities * judged.chance_of_known[:, None]
        marked = judged.resembles_none
        others = list(trial.run(variations, part)) if steps else []
    else:
        (scores, lengths, document), *others = trial.run([method, *variations], part)
        fitted = calibration.fit_probabilities(scores, lengths, key.truth[document].has(key.predicted(scores)))
        shares = calibration.probabilities(scores, lengths, fitted)

    truth, predicted = key.truth[document], key.predicted(scores)
    is_right, is_answered = truth.has(predicted), predicted >= 0
    confidence = np.where(is_answered, shares.max(axis=1), np.nan)
    table = metrics.per_class(truth, predicted)
    settings = {"method": options.method, "grouped by": by, "part": part, "tested by": trial.description}
    optional = {"variant": options.variant, "sample words": options.sample_words, "seed": options.seed}
    if options.asks_for_lists:
        lists = _lists(trial, key, scores, shares, options)
        return ranking_evaluation(trial.tested.table["id", "title"], *lists, options, settings, trial.notes)
    curve = {"kanji": steps, "accuracy": [truth.has(key.predicted(found)).mean() for found, *_ in others]}
    error = calibration.calibration_error(confidence[is_answered], is_right[is_answered]) if has_own_model else None
    return Evaluation(
        table,
        float(is_right.mean()),
        float(table.filter(pl.col("documents") > 0)["f1"].to_numpy().mean()),
        metrics.confusion(truth, predicted),
        metrics.predictions(trial.tested.table["id", "title"][document], truth, predicted, confidence),
        {**settings, **{name: value for name, value in optional.items() if value is not None}},
        calibration_error=error,
        parts=_recall_by_part(trial, method, key, table) if options.part == "all" else pl.DataFrame(),
        kanji_curve=pl.DataFrame(curve if steps else None),
        notes=trial.notes + _notes(trial, predicted, document) + _stranger_notes(trial, marked) * method.is_attribution,
        commonest_share=float(truth.sizes.max() / len(is_right)),
    )


def _lists(
    trial: Trial, key: _AnswerKey, scores: Floats, shares: Floats, options: EvaluateOptions
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Each document's right labels, and those that it was given."""
    names, members = pl.Series([*map(str, key.truth.names)]), key.truth.members
    truth = pl.DataFrame({"row": owners(members.indptr), "label": names.gather(members.indices)})
    found = suggestions.long_table(suggestions.best_of(shares, scores, options), shares, names.gather(key.number[:-1]))
    return truth.cast({"row": pl.Int64}).with_columns(key="label", name="label"), found.with_columns(key="label")


def _recall_by_part(trial: Trial, method: Method, key: _AnswerKey, both: pl.DataFrame) -> pl.DataFrame:
    recalls = {
        part: metrics.per_class(key.truth, key.predicted(next(trial.run([method], part))[0]))["recall"]
        for part in ("title", "abstract")
    }
    return both.select("label", **recalls, both="recall")


def _stranger_notes(trial: Trial, marked: Bools | None) -> tuple[str, ...]:
    closed = "Accuracy is of the choice among the known authors, and does not show whether a stranger would be noticed."
    if marked is None:
        return (f"{closed} For that, give a test set of whole texts, some by other writers.",)
    is_known = trial.truth.members @ (trial.groups.numbers_of(trial.truth.names) >= 0) > 0
    counts = [
        f"{marked[rows].sum():,} of {rows.sum():,} texts by {who}"
        for who, rows in (("known authors", is_known), ("other writers", ~is_known))
        if rows.any()
    ]
    return (f"{closed} Marked as resembling none: {' and '.join(counts)}.",)


def _notes(trial: Trial, predicted: Ints, document: Ints) -> tuple[str, ...]:
    notes: tuple[str, ...] = ()
    if unseen := list(compress(trial.truth.names, trial.groups.numbers_of(trial.truth.names) < 0)):
        notes += (f"These labels of the test set were not in training, and count as wrong: {', '.join(unseen[:20])}.",)
    if unclassified := int((predicted < 0).sum()):
        notes += (f"{unclassified:,} had no usable word. They are unclassified, and count as wrong.",)
    if trial.sample_words and (short := len(trial.tested) - len(np.unique(document))):
        notes += (f"{short:,} texts have fewer than {trial.sample_words:,} words, and gave no sample.",)
    return notes
