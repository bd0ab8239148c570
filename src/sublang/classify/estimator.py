"""Every method behind one scikit-learn estimator."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import polars as pl
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from sublang.arrays import Floats, encode
from sublang.classify.catalogue import method_for
from sublang.classify.model import Model, fit_model, winners
from sublang.corpus import Corpus, passage
from sublang.errors import SublangError
from sublang.groups import Groups, label_key
from sublang.options.classifying import MethodName, MethodOptions, Variant
from sublang.results import Outputs

Texts = Corpus | pl.DataFrame | Iterable[Any]


def name_for_no_answer(labels: Iterable[Any]) -> str:
    """`unclassified`, in as many brackets as it takes to differ from every label."""
    name, taken = "unclassified", set(map(label_key, labels))
    while name in taken:
        name = f"({name})"
    return name


class Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Classifies texts by subject or by author.

    `method` is `default`, `poisson`, `poisson-1995` or `kanji` (with so many `kanji` for each domain); or for
    authors `style`, `delta` (both with so many `frequent_words`) or `semantic-fields`. `variant` is `burrows` for
    `delta`, or `equation-5` for `semantic-fields`. A text may have a list of labels, or none.
    Texts come as a list, a `Corpus`, or a frame or array of one column.
    """

    outputs = Outputs(files={".sublang": "formats.model_file:write_classifier"}, has_tables=False)

    def __init__(
        self,
        method: MethodName = MethodOptions.method,
        *,
        variant: Variant | None = MethodOptions.variant,
        kanji: int = MethodOptions.kanji,
        frequent_words: int | None = MethodOptions.frequent_words,
        seed: int = MethodOptions.seed,
    ) -> None:
        self.method = method
        self.variant = variant
        self.kanji = kanji
        self.frequent_words = frequent_words
        self.seed = seed

    @classmethod
    def from_model(cls, model: Model) -> "Classifier":
        return cls(**model.method.options)._with(model)

    def fit(self, X: Texts, y: Iterable[Any], works: Iterable[Any] | None = None) -> "Classifier":
        """`works` says which texts are parts of one work, to keep them together when calibrating."""
        texts, groups = _as_series(X), _as_groups(y)
        if groups.members.shape[0] != len(texts):
            raise SublangError(f"There are {len(texts):,} texts but {groups.members.shape[0]:,} labels.")
        work = None if works is None else encode(pl.Series(map(str, works)))[0]
        return self._with(fit_model(method_for(**self.get_params()), texts, groups, work))

    def predict(self, X: Texts) -> np.ndarray:
        """A text with no usable evidence gets what no label is: `"unclassified"`, or a negative number."""
        winner = winners(self.decision_scores(X))
        if (winner >= 0).all():
            return self.classes_[winner]
        is_numeric = self.classes_.dtype.kind in "iufb"
        no_answer = min(0, int(self.classes_.min())) - 1 if is_numeric else name_for_no_answer(self.classes_)
        return np.append(self.classes_, [no_answer])[winner]

    def predict_proba(self, X: Texts) -> Floats:
        check_is_fitted(self)
        return self.model_.judge(_as_series(X)).probabilities

    def decision_scores(self, X: Texts) -> Floats:
        """The method's own scores, text × class; NaN for a text with no usable evidence."""
        check_is_fitted(self)
        return self.model_.judge(_as_series(X)).scores

    def score(self, X: Texts, y: Iterable[Any], sample_weight: Any = None) -> float:
        """Accuracy, where any of a text's labels counts as right."""
        truth = _as_groups(y)
        number = np.append(truth.numbers_of(self.classes_.tolist()), [-1])
        return float(np.average(truth.has(number[winners(self.decision_scores(X))]), weights=sample_weight))

    def summary(self) -> str:
        """What it has learned, in a few words."""
        return self.model_.summary() if hasattr(self, "model_") else "not trained"

    def _with(self, model: Model) -> "Classifier":
        self.model_, self.classes_ = model, np.array(model.classes)
        return self

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags


def _as_series(texts: Texts) -> pl.Series:
    if isinstance(texts, Corpus):
        return texts.table.select(passage()).to_series()
    advice = "Give a list of texts, or one column of them. For one text, pass [text]."
    if isinstance(texts, str):
        raise SublangError(advice)
    cells = list(_only_column(texts, advice))
    if cells and isinstance(cells[0], list | tuple):
        cells = list(_only_column(np.array(cells, dtype=object), advice))
    return pl.Series([text if isinstance(text, str) else "" for text in cells], dtype=pl.String)


def _as_groups(labels: Iterable[Any]) -> Groups:
    advice = "Give each text's labels by name, as in 'physics; biology', and not as a matrix."
    return Groups.of(_only_column(labels, advice))


def _only_column(values: Iterable[Any], advice: str) -> Iterable[Any]:
    """Looping over a frame would give its columns, or their names."""
    shape = getattr(values, "shape", ())
    if len(shape) < 2:
        return values
    if shape[1:] != (1,):
        raise SublangError(advice)
    return values.to_series().to_list() if isinstance(values, pl.DataFrame) else np.asarray(values)[:, 0]
