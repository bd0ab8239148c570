"""How well several labels would be suggested for documents that the model has not seen."""

from collections.abc import Mapping

import numpy as np
import polars as pl

from sublang import progress
from sublang.arrays import Ints
from sublang.classify import ranking_metrics
from sublang.classify.methods import folds_of
from sublang.classify.results import RankingEvaluation
from sublang.classify.subject_labels import SubjectLabels, vocabulary_for
from sublang.classify.subject_model import fit_subjects
from sublang.classify.training import works_of
from sublang.classify.trials import is_among, overlap_note, refuse_if_no_titles
from sublang.corpus import Corpus
from sublang.errors import TooLittleTextError
from sublang.groups import Groups, unlabelled_note
from sublang.options.classifying import EvaluateOptions
from sublang.text.tokens import corpus_of

_RANKS = (1, 3, 5, 10)


def evaluate_subjects(corpus: Corpus, by: str, options: EvaluateOptions) -> RankingEvaluation:
    options.refuse_unless_for_lists()
    options.refuse(["leave_one_out"], "would train the subject model for every record. Use `folds`.")
    refuse_if_no_titles(corpus, options.part)
    vocabulary = vocabulary_for(corpus, options)

    def labelled(documents: Corpus) -> tuple[Corpus, SubjectLabels, tuple[str, ...]]:
        found = SubjectLabels.by_column(documents, by, options, vocabulary)
        rows = found.labelled
        return Corpus(documents.table[rows]), found[rows], found.notes + unlabelled_note(len(rows), found.records)

    corpus, labels, notes = labelled(corpus)
    labels.refuse_if_ids(by)
    splits: list[tuple[Ints, Ints]]
    if options.test is not None:
        tested, truth, more = labelled(corpus_of(options.test))
        kept = ~is_among(corpus, tested, by_title=False)
        notes += tuple(f"In the test set: {note}" for note in more) + overlap_note(kept)
        splits, how = [(np.flatnonzero(kept | ~kept.any()), np.arange(len(tested)))], "a test set"
    else:
        # Records with many subjects cannot be dealt by group.
        alike = Groups.of([0] * len(corpus))
        work = works_of(corpus, alike, options.work_column, by_title=False)
        tested, truth = corpus, labels
        splits = list(folds_of(work, alike.first, options.folds or 5, options.seed))
        if len(splits) < 2:
            raise TooLittleTextError("There is just one labelled document or work, so none can be held out.")
        how = f"{len(splits)}-fold cross-validation"

    suggested, wanted = [], []
    for train, test in progress.track(splits, "Testing", len(splits)):
        model = fit_subjects(_part(corpus, options)[train], labels[train], options.seed)
        subjects = labels[train].subjects()
        found = model.suggest(_part(tested, options)[test], ranks_for(options)[-1], options.threshold or 0)
        found = found.hstack(subjects["key", "records"][found["subject"]])
        suggested.append(found.with_columns(row=pl.Series(test[found["row"].to_numpy()], dtype=pl.Int64)))
        own = truth.table.filter(pl.col("row").is_in(test))
        own = own.join(subjects["key", "name", "records"], on="key", how="left", maintain_order="left")
        wanted.append(own.with_columns(pl.col("records").fill_null(0), pl.col("name").fill_null(pl.col("label"))))
    settings = {"method": "subjects", "grouped by": by, "part": options.part, "tested by": how, "seed": options.seed}
    found = pl.concat(suggested).filter(pl.col("score") >= (options.threshold or 0))
    return ranking_evaluation(tested.table["id", "title"], pl.concat(wanted), found, options, settings, notes)


def ranks_for(options: EvaluateOptions) -> list[int]:
    if not options.asks_for_lists:
        return list(_RANKS)
    return [*(k for k in _RANKS if k < options.most_labels), options.most_labels]


def ranking_evaluation(
    documents: pl.DataFrame,
    truth: pl.DataFrame,
    found: pl.DataFrame,
    options: EvaluateOptions,
    settings: Mapping[str, object],
    notes: tuple[str, ...],
) -> RankingEvaluation:
    """`truth` has `row`, `key`, `label` and `name`, and `found` also `rank` and `score`. Both may have `records`."""
    k, pair = options.most_labels, ["row", "key"]
    truth = truth.join(found["row", "key", "rank"], on=pair, how="left").sort("row", "name", "key")
    found = found.join(truth.select(*pair, right=True), on=pair, how="left").sort("row", "rank")
    found = found.with_columns(pl.col("right").fill_null(False))
    shown, subjects = found.filter(pl.col("rank") <= k), ranking_metrics.by_subject(truth, found, k)
    has_threshold, is_missed = options.threshold is not None, (pl.col("rank") > k).fill_null(True)
    lists = (
        shown.group_by("row").agg(labels="label", names="name", scores="score"),
        truth.group_by("row").agg(
            assigned="label", found=pl.col("name").filter(~is_missed), missed=pl.col("name").filter(is_missed)
        ),
    )
    predictions = documents.with_columns(row=pl.int_range(pl.len()))
    for own in lists:
        predictions = predictions.join(own, on="row", how="left", maintain_order="left")
    columns = (name for name in ("rank", "label", "name", "score", "right", "evidence") if name in shown)
    return RankingEvaluation(
        ranking_metrics.at_ranks(truth, found, ranks_for(options), has_threshold=has_threshold),
        found.filter("right", rank=1).height / documents.height,
        float(subjects.filter(pl.col("documents") > 0)["f1"].to_numpy().mean()),
        pl.DataFrame(),
        predictions.select("id", pl.exclude("id", "title", "row").fill_null([]), "title"),
        {**settings, "labels": k, **({"threshold": options.threshold} if has_threshold else {})},
        notes=notes,
        k=k,
        by_training_records=ranking_metrics.by_training_records(truth, found, k)
        if "records" in truth
        else pl.DataFrame(),
        subjects=subjects,
        suggestions=documents[shown["row"]].select("id").hstack(shown.select(columns)),
    )


def _part(corpus: Corpus, options: EvaluateOptions) -> pl.DataFrame:
    blank = {"title": {"text": pl.lit("")}, "abstract": {"title": pl.lit("")}}.get(options.part, {})
    return corpus.table["title", "text"].with_columns(**blank)
