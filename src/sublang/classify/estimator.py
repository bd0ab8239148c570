"""Every method behind one scikit-learn estimator."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import polars as pl
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from sublang.arrays import Floats, encode
from sublang.classify.catalogue import DEFAULTS, method_for
from sublang.classify.model import Model, fit_model, winners
from sublang.corpus import Corpus, passage
from sublang.errors import SublangError
from sublang.groups import Groups

UNCLASSIFIED = "unclassified"
Texts = Corpus | Iterable[str | None]


class Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Classifies texts by subject or by author.

    `method` is `default`, `poisson`, `poisson-1995` or `kanji` (with so many `kanji` for each domain); or for
    authors `style`, `delta` (both with so many `frequent_words`) or `semantic-fields`. `variant` is `burrows` for
    `delta`, or `equation-5` for `semantic-fields`. A text may have a list of labels, or none.
    """

    def __init__(
        self,
        method: str = DEFAULTS["method"],
        *,
        variant: str | None = DEFAULTS["variant"],
        kanji: int = DEFAULTS["kanji"],
        frequent_words: int | None = DEFAULTS["frequent_words"],
        seed: int = DEFAULTS["seed"],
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
        if max(getattr(y, "shape", ())[1:], default=1) > 1:
            raise SublangError("Give each text's labels by name, as in 'physics; biology', and not as a matrix.")
        texts, groups = _as_series(X), Groups.of(y)
        if groups.members.shape[0] != len(texts):
            raise SublangError(f"There are {len(texts):,} texts but {groups.members.shape[0]:,} labels.")
        work = None if works is None else encode(pl.Series(map(str, works)))[0]
        return self._with(fit_model(method_for(**self.get_params()), texts, groups, work))

    def predict(self, X: Texts) -> np.ndarray:
        """A text with no usable evidence is `"unclassified"`, or among numeric labels a negative one of its own."""
        winner = winners(self.decision_scores(X))
        if (winner >= 0).all():
            return self.classes_[winner]
        is_numeric = self.classes_.dtype.kind in "iufb"
        return np.append(self.classes_, [min(0, int(self.classes_.min())) - 1 if is_numeric else UNCLASSIFIED])[winner]

    def predict_proba(self, X: Texts) -> Floats:
        check_is_fitted(self)
        return self.model_.judge(_as_series(X)).probabilities

    def decision_scores(self, X: Texts) -> Floats:
        """The method's own scores, text × class; NaN for a text with no usable evidence."""
        check_is_fitted(self)
        return self.model_.judge(_as_series(X)).scores

    def score(self, X: Texts, y: Iterable[Any], sample_weight: Any = None) -> float:
        """Accuracy, where any of a text's labels counts as right."""
        truth = Groups.of(y)
        number = np.append(truth.numbers_of(self.classes_.tolist()), [-1])
        return float(np.average(truth.has(number[winners(self.decision_scores(X))]), weights=sample_weight))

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
    if isinstance(texts, str) or len(getattr(texts, "shape", "1")) > 1:
        raise SublangError("Give a list of texts, or one column of them. For one text, pass [text].")
    return pl.Series([text if isinstance(text, str) else "" for text in texts], dtype=pl.String)
