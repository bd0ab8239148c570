"""Tables of right and wrong answers. Any of a document's labels counts as right."""

import numpy as np
import polars as pl
from sklearn.metrics import confusion_matrix, precision_recall_fscore_support

from sublang.arrays import Floats, Ints
from sublang.classify.estimator import name_for_no_answer
from sublang.groups import Groups


def _counted_as(truth: Groups, predicted: Ints) -> Ints:
    """A document counts once: under the label that was predicted if it has that, and else under its first."""
    return np.where(truth.has(predicted), predicted, truth.first)


def _names(truth: Groups) -> list[str]:
    return [*map(str, truth.names), name_for_no_answer(truth.names)]


def per_class(truth: Groups, predicted: Ints) -> pl.DataFrame:
    actual = _counted_as(truth, predicted)
    precision, recall, f1, documents = precision_recall_fscore_support(
        actual, predicted, labels=np.arange(len(truth)), average=None, zero_division=np.nan
    )
    right = np.bincount(actual[actual == predicted], minlength=len(truth))
    table = pl.DataFrame({"label": _names(truth)[:-1], "documents": documents.astype(np.int64), "right": right})
    return table.with_columns(precision=precision, recall=recall, f1=f1).fill_nan(None)


def confusion(truth: Groups, predicted: Ints) -> pl.DataFrame:
    names = _names(truth)[: len(truth) + bool((predicted < 0).any())]
    labels = [*range(len(truth)), -1][: len(names)]
    counts = confusion_matrix(_counted_as(truth, predicted), predicted, labels=labels)[: len(truth)]
    table = pl.DataFrame(dict(zip(names, counts.T, strict=True)))
    return table.insert_column(0, pl.Series("label" if "label" not in names else "", names[: len(truth)]))


def predictions(documents: pl.DataFrame, truth: Groups, predicted: Ints, confidence: Floats) -> pl.DataFrame:
    names = pl.Series(_names(truth))
    return documents.select(
        "id",
        label=names.gather(_counted_as(truth, predicted)),
        predicted=names.gather(predicted % len(names)),
        right=truth.has(predicted),
        confidence=pl.Series(confidence.round(4)).fill_nan(None),
        title="title",
    )
