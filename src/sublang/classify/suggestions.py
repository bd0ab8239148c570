"""Several labels for each document, best first. They pass through here as a long table with `row` and `rank`."""

import numpy as np
import polars as pl

from sublang.arrays import Floats, Ints
from sublang.classify.estimator import name_for_no_answer
from sublang.classify.results import Classification
from sublang.classify.subject_model import SubjectModel
from sublang.options.classifying import CutOptions, PredictOptions


def best_of(shares: Floats, scores: Floats, options: CutOptions) -> Ints:
    """Document × rank, from an ordinary model's tables. Where the list has ended it holds -1."""
    best = np.argsort(-np.nan_to_num(scores), axis=1, kind="stable")[:, : options.most_labels]
    is_kept = np.take_along_axis(shares, best, axis=1) >= (options.threshold or 0)
    return np.where(is_kept & ~np.isnan(scores[:, :1]), best, -1)


def long_table(best: Ints, shares: Floats, names: pl.Series) -> pl.DataFrame:
    rows, ranks = np.nonzero(best >= 0)
    labels = names.gather(best[rows, ranks])
    score = shares[rows, best[rows, ranks]]
    return pl.DataFrame({"row": rows, "rank": ranks + 1, "label": labels, "name": labels, "score": score})


def with_lists(table: pl.DataFrame, found: pl.DataFrame) -> pl.DataFrame:
    lists = found.group_by("row").agg(labels="label", names="name", scores="score")
    return table.hstack(_for_each_row(lists, table.height).select(pl.all().fill_null([])))


def by_document(found: pl.DataFrame, rows: pl.DataFrame) -> pl.DataFrame:
    """The table that users get, with each document's id and title, and whether it is by a stranger."""
    own = rows[found["row"]]
    keys = own.select(name for name in ("id", "section") if name in rows)
    about = own.select(name for name in ("resembles_none", "title") if name in rows)
    return pl.DataFrame([*keys, *found["rank", "label", "name", "score", "evidence"], *about])


def cut_notes(found: pl.DataFrame, answered: int, known: int, options: CutOptions) -> tuple[str, ...]:
    notes: tuple[str, ...] = ()
    if options.threshold is not None and (bare := answered - found["row"].n_unique()):
        notes += (f"{bare:,} of {answered:,} have no label that scores {options.threshold:g} or more.",)
    most = options.most_labels
    if options.threshold is not None and options.labels is None and known > most and most in found["rank"]:
        notes += (f"Some lists were cut at {most} labels. Raise `threshold`, or set `labels`.",)
    return notes


def suggest_subjects(
    model: SubjectModel, rows: pl.DataFrame, texts: pl.DataFrame, options: PredictOptions
) -> Classification:
    least, known = options.threshold or 0, len(model.indexer.headings)
    found = model.suggest(texts, max(options.most_labels, 2), least)
    first, second = (_for_each_row(found.filter(rank=rank), rows.height) for rank in (1, 2))
    no_answer = name_for_no_answer(model.classes)
    table = rows.select(
        "id",
        predicted=first["label"].fill_null(no_answer),
        confidence=first["score"],
        evidence=first["evidence"].fill_null([]),
        runner_up=second["label"],
        runner_up_confidence=second["score"],
    )
    found = found.filter(pl.col("rank") <= options.most_labels, pl.col("score") >= least)
    answered = first["label"].count()
    notes = unclassified_note(rows.height - answered, rows.height, no_answer) + cut_notes(
        found, answered, known, options
    )
    settings = {"method": "subjects", "classes": known, "trained on": f"{model.about['records']:,} labelled documents"}
    table = with_lists(table, found).hstack(rows.drop("id"))
    return Classification(
        table, pl.DataFrame(), settings | options.given(CutOptions), notes, suggestions=by_document(found, rows)
    )


def unclassified_note(count: int, total: int, name: str) -> tuple[str, ...]:
    return (f"{count:,} of {total:,} have no word that the model can use, and are {name}.",) if count else ()


def _for_each_row(table: pl.DataFrame, height: int) -> pl.DataFrame:
    return pl.select(row=pl.int_range(height)).join(table, on="row", how="left", maintain_order="left").drop("row")
