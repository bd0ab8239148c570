"""How well a method would do on documents that it has not seen."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any

import numpy as np
import polars as pl

from sublang.arrays import Floats, Ints
from sublang.classify import calibration, metrics
from sublang.classify.catalogue import method_for
from sublang.classify.methods import Examples, Method, folds_of
from sublang.classify.model import Tiles, examples_of, fit_model, held_out, winners
from sublang.classify.results import Evaluation
from sublang.classify.streams import Stream
from sublang.classify.training import works_of
from sublang.corpus import Corpus, passage
from sublang.errors import LimitError, OptionError, TooLittleTextError
from sublang.groups import Groups
from sublang.parallel import run_jobs
from sublang.text.tokens import Tokens, corpus_of

PARTS = {"both": passage(), "title": pl.col("title"), "abstract": pl.col("text")}
MOST_REFITS = 2_000
_KANJI_STEPS = (5, 10, 20, 50, 100, 200, 300, 500, 1000)
_SAMPLES_OF_A_TEXT = 50


@dataclass(frozen=True, eq=False)
class _Trial:
    """Training and test documents. Without a test set they are the same ones, and `folds` keeps them apart."""

    corpus: Corpus
    groups: Groups
    work: Ints
    test: Corpus | None
    folds: int | None  # None to leave one work out
    sample_words: int | None

    def run(self, methods: Sequence[Method], part: str) -> Iterator[tuple[Floats, Ints, Ints]]:
        """For each variation of one method: scores, lengths, and the test document that each row is from."""
        first = methods[0]
        stream = first.stream(self.corpus.table.select(PARTS[part]).to_series())
        examples = examples_of(first, stream, self.groups, self.work)
        tested, document = self._samples(
            first.stream(self.test.table.select(PARTS[part]).to_series()) if self.test else stream
        )
        is_same = tested is stream and not first.tile_words
        ready = Tiles.whole(examples) if is_same else Tiles.of(first, tested)
        for method in methods:
            if self.test is not None:
                yield held_out(method, examples, ready), ready.lengths, document
            elif self.folds is None and is_same and (scores := method.held_out_scores(examples)) is not None:
                yield scores, ready.lengths, document
            else:
                yield self._by_refitting(method, examples, ready, document), ready.lengths, document

    def _by_refitting(self, method: Method, examples: Examples, tested: Tiles, document: Ints) -> Floats:
        count = self.folds or len(np.unique(self.work))
        if count > MOST_REFITS:
            raise LimitError(
                f"Leaving one out would train this method {count:,} times, and the limit is {MOST_REFITS:,}. "
                "Use --folds 10, or --method poisson, which needs no retraining."
            )

        def without(held: Ints) -> tuple[Ints, Floats]:
            rows = np.flatnonzero(np.isin(document, held))
            others = np.flatnonzero(~np.isin(examples.work, self.work[held]))
            return rows, held_out(method, examples[others], tested[rows])

        scores = np.empty((len(document), len(self.groups)))
        folds = [held for _, held in folds_of(self.work, self.groups.first, count, method.options["seed"])]
        # The support vector machine has one random generator for the whole process, so its fits take turns.
        for rows, found in run_jobs(without, folds, step="Testing", threads=None if method.is_attribution else 1):
            scores[rows] = found
        return scores

    def _samples(self, stream: Stream) -> tuple[Stream, Ints]:
        if self.sample_words is None:
            return stream, np.arange(len(stream))
        samples, document = stream.tiled(self.sample_words, most=_SAMPLES_OF_A_TEXT, exact=True)
        if not len(document):
            raise TooLittleTextError(f"No text has {self.sample_words:,} words. Lower --sample-words.")
        return samples, document


def evaluate(
    corpus: Corpus | Tokens,
    by: str,
    *,
    folds: int | None = None,
    leave_one_out: bool = False,
    test: Corpus | None = None,
    part: str = "both",
    sample_words: int | None = None,
    work_column: str | None = None,
    merge_labels: Mapping[str, str] | None = None,
    label_digits: int | None = None,
    **options: Any,
) -> Evaluation:
    """By cross-validation (5 folds; 10 for attribution), by leaving one out, or on a `test` corpus.

    `part` is `title`, `abstract`, `both`, or `all` to set the three side by side. With `sample_words` the tests
    are on samples, and a work is never in both training and test. `options` are those of `Classifier`.
    """
    method = method_for(**options)
    if part not in (*PARTS, "all"):
        raise OptionError(f"The part is title, abstract, both or all, not '{part}'.")
    if part == "all" and sample_words:
        raise OptionError("A title is too short to take samples from. Choose --part all or --sample-words.")
    if (folds is not None) + leave_one_out + (test is not None) > 1 or (folds is not None and folds < 2):
        raise OptionError("Choose one of --folds (2 or more), --leave-one-out and --test.")

    def labelled(documents: Corpus, least: int) -> tuple[Corpus, Groups, tuple[str, ...]]:
        found = Groups.by_column(documents, by, merge_labels=merge_labels, label_digits=label_digits, least=least)
        return Corpus(documents.table.filter(found.is_labelled)), found[found.is_labelled], found.unlabelled_note()

    corpus, groups, notes = labelled(corpus_of(corpus), 2)
    if part == "title" and (corpus.table["title"] == "").all():
        raise TooLittleTextError("These documents have no titles. Leave out --part, or name a --title-column.")
    work = works_of(corpus, groups, work_column, by_title=method.is_attribution or sample_words is not None)
    tested, truth = corpus, groups
    if test is not None:
        tested, truth, more = labelled(corpus_of(test), 1)
        kept = ~_is_among(corpus, tested, by_title=method.is_attribution or sample_words is not None)
        notes += tuple(f"In the test set, {note}" for note in more) + _overlap_note(kept)
        if kept.any():
            corpus, groups, work = Corpus(corpus.table.filter(kept)), groups[kept], work[kept]
    elif not leave_one_out:
        folds, more = _feasible_folds(folds or (10 if method.is_attribution else 5), groups, work)
        notes += more
    trial = _Trial(corpus, groups, work, tested if test is not None else None, folds, sample_words)

    steps = _KANJI_STEPS if method.options["method"] == "kanji" else ()
    variations = [method, *(replace(method, options={**method.options, "kanji": count}) for count in steps)]
    main_part = "both" if part == "all" else part
    shares = None
    document: Ints
    if test is not None and sample_words is None:
        texts = (documents.table.select(PARTS[main_part]).to_series() for documents in (corpus, tested))
        judged = fit_model(method, next(texts), groups, work).judge(next(texts))
        scores, shares, document = judged.scores, judged.probabilities, np.arange(len(tested))
        others = list(trial.run(variations[1:], main_part)) if steps else []
    else:
        (scores, lengths, document), *others = trial.run(variations, main_part)
    truth = truth[document]
    # The classes of the test set, and any that only the training set has.
    classes = Groups.of([[*truth.names, *compress(groups.names, truth.numbers_of(groups.names) < 0)]]).names
    if unseen := list(compress(truth.names, groups.numbers_of(truth.names) < 0)):
        notes += (f"These labels of the test set were not in training, and count as wrong: {', '.join(unseen[:20])}.",)
    truth, number = truth.renumbered(classes), np.append(Groups(classes, truth.members).numbers_of(groups.names), [-1])
    predicted = number[winners(scores)]
    is_right = truth.has(predicted)
    if shares is None:
        shares = calibration.probabilities(scores, lengths, calibration.fit_probabilities(scores, lengths, is_right))
    confidence = np.where(predicted < 0, np.nan, shares.max(axis=1))

    table = metrics.per_class(truth, predicted)
    settings: dict[str, object] = {"method": method.options["method"], "grouped by": by, "part": main_part}
    settings |= {
        "tested by": "a test set"
        if test is not None
        else f"{folds}-fold cross-validation"
        if folds
        else "leaving one out"
    }
    settings |= {
        name: value for name, value in (("variant", method.options["variant"]), ("sample words", sample_words)) if value
    }
    if unclassified := int((predicted < 0).sum()):
        notes += (f"{unclassified:,} had no usable word. They are unclassified, and count as wrong.",)
    if sample_words and (short := len(tested) - len(np.unique(document))):
        notes += (f"{short:,} texts have fewer than {sample_words:,} words, and gave no sample.",)
    result = Evaluation(
        table,
        float(is_right.mean()),
        float(table.filter(pl.col("documents") > 0)["f1"].to_numpy().mean()),
        metrics.confusion(truth, predicted),
        metrics.predictions(tested.table["id", "title"][document], truth, predicted, confidence),
        settings | {"seed": method.options["seed"]},
        notes=notes,
    )
    if test is not None and sample_words is None:
        result = replace(
            result,
            calibration_error=calibration.calibration_error(confidence[predicted >= 0], is_right[predicted >= 0]),
        )
    if steps:
        accuracies = [truth.has(number[winners(found)]).mean() for found, *_ in others]
        result = replace(result, kanji_curve=pl.DataFrame({"kanji": steps, "accuracy": accuracies}))
    if part == "all":
        recalls = {
            name: metrics.per_class(truth, number[winners(next(trial.run([method], name))[0])])["recall"]
            for name in ("title", "abstract")
        }
        result = replace(result, parts=table.select("label", **recalls, both="recall"))
    return result


def _is_among(corpus: Corpus, test: Corpus, *, by_title: bool) -> np.ndarray:
    texts, others = (documents.table.select(passage()).to_series() for documents in (corpus, test))
    titles = corpus.table["title"]
    same_title = (titles != "") & titles.is_in(test.table["title"].implode())
    return (texts.is_in(others.implode()) | (same_title & by_title)).to_numpy()


def _overlap_note(kept: np.ndarray) -> tuple[str, ...]:
    if not kept.any():
        return ("Every training document is in the test set too, so these figures say nothing of new documents.",)
    return () if kept.all() else (f"{(~kept).sum():,} documents of the test set were taken out of the training set.",)


def _feasible_folds(wanted: int, groups: Groups, work: Ints) -> tuple[int, tuple[str, ...]]:
    """Every fold should be able to hold a work of each group that has two or more."""
    works = np.bincount(groups.first[np.unique(work, return_index=True)[1]], minlength=len(groups))
    if works.max() < 2:
        raise TooLittleTextError("Every label has just one document, so none can be held out. Add a second to each.")
    folds = min(wanted, int(works[works > 1].min()))
    notes = (f"Lowered the number of folds from {wanted} to {folds}: the smallest group has {folds} documents.",)
    lone = [str(name) for name, count in zip(groups.names, works, strict=True) if count == 1]
    alone = (f"With one document each, these labels can never be predicted rightly: {', '.join(lone[:20])}.",)
    return folds, notes * (folds < wanted) + alone * bool(lone)
