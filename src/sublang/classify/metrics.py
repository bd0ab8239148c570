"""Tables of right and wrong answers. Any of a document's labels counts as right."""

import numpy as np
import polars as pl

from sublang.arrays import Floats, Ints
from sublang.classify.estimator import UNCLASSIFIED
from sublang.groups import Groups


def _counted_as(truth: Groups, predicted: Ints) -> Ints:
    """A document counts once: under the label that was predicted if it has that, and else under its first."""
    return np.where(truth.has(predicted), predicted, truth.first)


def _names(truth: Groups) -> list[str]:
    """The labels, then the name for no answer, which a label of the user's may have taken."""
    return [*map(str, truth.names), f"({UNCLASSIFIED})" if UNCLASSIFIED in truth.names else UNCLASSIFIED]


def per_class(truth: Groups, predicted: Ints) -> pl.DataFrame:
    actual = _counted_as(truth, predicted)
    documents, chosen, right = (
        np.bincount(rows, minlength=len(truth))
        for rows in (actual, predicted[predicted >= 0], actual[actual == predicted])
    )
    table = pl.DataFrame({"label": list(map(str, truth.names)), "documents": documents, "right": right})
    with np.errstate(invalid="ignore"):
        measures = {"precision": right / chosen, "recall": right / documents, "f1": 2 * right / (documents + chosen)}
    return table.with_columns(**measures).fill_nan(None)


def confusion(truth: Groups, predicted: Ints) -> pl.DataFrame:
    names = _names(truth)[: len(truth) + bool((predicted < 0).any())]
    counts = np.zeros((len(truth), len(names)), dtype=np.int64)
    np.add.at(counts, (_counted_as(truth, predicted), predicted), 1)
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
