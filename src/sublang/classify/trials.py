"""Keeps training and test documents apart, and scores each test by a model that has not seen it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from sublang.arrays import Floats, Ints
from sublang.classify.methods import Examples, Method, folds_of
from sublang.classify.model import held_out
from sublang.classify.streams import Stream
from sublang.classify.tiles import Tiles, examples_of
from sublang.classify.training import works_of
from sublang.corpus import Corpus, passage
from sublang.corpus.file_names import of_same_works, work_column_for
from sublang.errors import LimitError, TooLittleTextError
from sublang.groups import Groups
from sublang.options.classifying import EvaluateOptions
from sublang.parallel import run_jobs
from sublang.text.tokens import corpus_of

MOST_REFITS = 2_000
_PARTS = {"both": passage(), "title": pl.col("title"), "abstract": pl.col("text")}
_SAMPLES_OF_A_TEXT = 50


@dataclass(frozen=True, eq=False)
class Trial:
    """Training and test documents. Without a test set they are the same ones, and `folds` keeps them apart."""

    corpus: Corpus
    groups: Groups
    work: Ints
    test: Corpus | None
    truth: Groups  # of the documents that are tested
    folds: int | None  # None to leave one work out
    sample_words: int | None
    notes: tuple[str, ...]

    @property
    def tested(self) -> Corpus:
        return self.corpus if self.test is None else self.test

    @property
    def description(self) -> str:
        if self.test is not None:
            return "a test set"
        return f"{self.folds}-fold cross-validation" if self.folds else "leaving one out"

    def run(self, methods: Sequence[Method], part: str) -> Iterator[tuple[Floats, Ints, Ints]]:
        """For each variation of one method: scores, lengths, and the test document that each row is from."""
        first = methods[0]
        stream = first.stream(texts_of(self.corpus, part))
        examples = examples_of(first, stream, self.groups, self.work)
        tested, document = self._samples(first.stream(texts_of(self.test, part)) if self.test else stream)
        is_same = tested is stream and not first.tile_words
        ready = Tiles.whole(examples) if is_same else Tiles.of(first, tested)
        for method in (own.informed(texts_of(self.corpus, part), self.groups) for own in methods):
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
                "Use `folds` 10, or the `method` poisson, which needs no retraining."
            )

        def without(held: Ints) -> tuple[Ints, Floats]:
            rows = np.flatnonzero(np.isin(document, held))
            others = np.flatnonzero(~np.isin(examples.work, self.work[held]))
            return rows, held_out(method, examples[others], tested[rows])

        scores = np.empty((len(document), len(self.groups)))
        folds = [held for _, held in folds_of(self.work, self.groups.first, count, method.options["seed"])]
        # The default shares each fit among the cores itself, so its fits take turns.
        for rows, found in run_jobs(without, folds, step="Testing", threads=None if method.is_attribution else 1):
            scores[rows] = found
        return scores

    def _samples(self, stream: Stream) -> tuple[Stream, Ints]:
        if self.sample_words is None:
            return stream, np.arange(len(stream))
        samples, document = stream.tiled(self.sample_words, most=_SAMPLES_OF_A_TEXT, exact=True)
        if not len(document):
            raise TooLittleTextError(f"No text has {self.sample_words:,} words. Lower `sample_words`.")
        return samples, document


def texts_of(corpus: Corpus, part: str) -> pl.Series:
    return corpus.table.select(_PARTS[part]).to_series()


def plan_trial(corpus: Corpus, by: str, method: Method, options: EvaluateOptions) -> Trial:
    def labelled(documents: Corpus, least: int) -> tuple[Corpus, Groups, tuple[str, ...]]:
        found = Groups.by_column(
            documents, by, merge_labels=options.merge_labels, label_digits=options.label_digits, least=least
        )
        return Corpus(documents.table.filter(found.is_labelled)), found[found.is_labelled], found.unlabelled_note()

    corpus, groups, notes = labelled(corpus, 2)
    refuse_if_no_titles(corpus, options.part)
    by_title = method.is_attribution or options.sample_words is not None
    work = works_of(corpus, groups, options.work_column or work_column_for(corpus.facts, by), by_title=by_title)
    test, truth, folds = None, groups, None
    if options.test is not None:
        test, truth, more = labelled(corpus_of(options.test), 1)
        kept = ~is_among(corpus, test, by_title=by_title)
        if by_title and work_column_for(corpus.facts, by):
            kept &= ~of_same_works(corpus.facts, test.facts)
        notes += tuple(f"In the test set, {note}" for note in more) + overlap_note(kept)
        if kept.any():
            corpus, groups, work = Corpus(corpus.table.filter(kept)), groups[kept], work[kept]
    elif not options.leave_one_out:
        folds, more = _feasible_folds(options.folds or (10 if method.is_attribution else 5), groups, work)
        notes += more
    return Trial(corpus, groups, work, test, truth, folds, options.sample_words, notes)


def refuse_if_no_titles(corpus: Corpus, part: str) -> None:
    if part == "title" and (corpus.table["title"] == "").all():
        raise TooLittleTextError("These documents have no titles. Leave out `part`, or name a `title_column`.")


def is_among(corpus: Corpus, test: Corpus, *, by_title: bool) -> np.ndarray:
    texts, others = texts_of(corpus, "both"), texts_of(test, "both")
    titles = corpus.table["title"]
    same_title = (titles != "") & titles.is_in(test.table["title"].implode())
    return (texts.is_in(others.implode()) | (same_title & by_title)).to_numpy()


def overlap_note(kept: np.ndarray) -> tuple[str, ...]:
    if not kept.any():
        return ("Every training document is in the test set too, so these figures say nothing of new documents.",)
    return () if kept.all() else (f"{(~kept).sum():,} documents of the test set were taken out of the training set.",)


def _feasible_folds(wanted: int, groups: Groups, work: Ints) -> tuple[int, tuple[str, ...]]:
    """Every fold should be able to hold a work of each group that has two or more."""
    works = np.bincount(groups.first[np.unique(work, return_index=True)[1]], minlength=len(groups))
    if works.max() < 2:
        raise TooLittleTextError("Every label has just one document, so none can be held out. Add a second to each.")
    folds = min(wanted, int(works[works > 1].min()))
    notes = []
    if folds < wanted:
        notes.append(f"Lowered the number of folds from {wanted} to {folds}: the smallest group has {folds} documents.")
    if lone := [str(name) for name, count in zip(groups.names, works, strict=True) if count == 1]:
        notes.append(f"With one document each, these labels can never be predicted rightly: {', '.join(lone[:20])}.")
    return folds, tuple(notes)
