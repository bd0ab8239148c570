"""Every method behind one scikit-learn estimator."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np
import polars as pl
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_is_fitted

from sublang.arrays import Floats, Ints, encode
from sublang.classify.catalogue import method_for
from sublang.classify.model import Model, fit_model, winners
from sublang.classify.subject_labels import SubjectLabels
from sublang.classify.subject_model import SubjectModel, fit_subjects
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
    For a few examples there is `semantic`, which downloads a sentence encoder once, or reads it in `model_folder`.
    For thousands of labels there is `subjects`, which has no `predict_proba`.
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
        model_folder: str | None = MethodOptions.model_folder,
        seed: int = MethodOptions.seed,
    ) -> None:
        self.method = method
        self.variant = variant
        self.kanji = kanji
        self.frequent_words = frequent_words
        self.model_folder = model_folder
        self.seed = seed

    @classmethod
    def from_model(cls, model: Model | SubjectModel) -> "Classifier":
        folder = None if isinstance(model, SubjectModel) else model.method.model_folder
        return cls(**model.options, model_folder=folder)._with(model)

    def fit(self, X: Texts, y: Iterable[Any], works: Iterable[Any] | None = None) -> "Classifier":
        """`works` says which texts are parts of one work, to keep them together when calibrating."""
        texts, groups = _as_series(X), _as_groups(y)
        if groups.members.shape[0] != len(texts):
            raise SublangError(f"There are {len(texts):,} texts but {groups.members.shape[0]:,} labels.")
        if self.method == "subjects":
            return self._with(_fit_subjects(_as_parts(X, texts), groups, int(self.seed)))
        work = None if works is None else encode(pl.Series(map(str, works)))[0]
        return self._with(fit_model(method_for(**self.get_params()), texts, groups, work))

    def predict(self, X: Texts) -> np.ndarray:
        """A text with no usable evidence gets what no label is: `"unclassified"`, or a negative number."""
        labels, winner = self._winners(X)
        if (winner >= 0).all():
            return labels[winner]
        is_numeric = labels.dtype.kind in "iufb"
        no_answer = min(0, int(labels.min())) - 1 if is_numeric else name_for_no_answer(labels)
        return np.append(labels, [no_answer])[winner]

    def predict_proba(self, X: Texts) -> Floats:
        return self._ordinary_model().judge(_as_series(X)).probabilities

    def decision_scores(self, X: Texts) -> Floats:
        """The method's own scores, text × class; NaN for a text with no usable evidence."""
        return self._ordinary_model().judge(_as_series(X)).scores

    def score(self, X: Texts, y: Iterable[Any], sample_weight: Any = None) -> float:
        """Accuracy, where any of a text's labels counts as right."""
        truth, (labels, winner) = _as_groups(y), self._winners(X)
        number = np.append(truth.numbers_of(labels.tolist()), [-1])
        return float(np.average(truth.has(number[winner]), weights=sample_weight))

    def _ordinary_model(self) -> Model:
        check_is_fitted(self)
        if isinstance(self.model_, SubjectModel):
            raise SublangError("The subject model scores only its best labels. Use sublang.predict with `labels`.")
        return self.model_.with_encoder_in(self.model_folder)

    def _winners(self, X: Texts) -> tuple[np.ndarray, Ints]:
        """Labels, and the place among them of each text's best; -1 for a text with no evidence."""
        check_is_fitted(self)
        if not isinstance(self.model_, SubjectModel):
            return self.classes_, winners(self.decision_scores(X))
        texts, unseen = _as_series(X), self.model_.indexer.headings.ids[len(self.classes_) :]
        found, winner = self.model_.suggest(_as_parts(X, texts), 1, with_evidence=False), np.full(len(texts), -1)
        winner[found["row"].to_numpy()] = found["subject"].to_numpy()
        return np.append(self.classes_, unseen) if unseen else self.classes_, winner

    @property
    def notes(self) -> tuple[str, ...]:
        about = self.model_.about if hasattr(self, "model_") else {}
        unlabelled = about.get("unlabelled", 0)
        left_out = [f"{unlabelled:,} documents are unlabelled and were left out."] if unlabelled else []
        return (*about.get("notes", ()), *left_out)

    def summary(self) -> str:
        """What it has learned, in a few words."""
        return self.model_.summary() if hasattr(self, "model_") else "not trained"

    def _with(self, model: Model | SubjectModel) -> "Classifier":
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


def _as_parts(given: Texts, texts: pl.Series) -> pl.DataFrame:
    return (
        given.table["title", "text"]
        if isinstance(given, Corpus)
        else texts.to_frame("text").with_columns(title=pl.lit(""))
    )


def _fit_subjects(texts: pl.DataFrame, groups: Groups, seed: int) -> SubjectModel:
    """Its classes keep their types, as scikit-learn expects."""
    given = {str(name): name for name in groups.names}
    names = np.array([*map(str, groups.names)], dtype=object)[groups.members.indices]
    lists = pl.Series([own.tolist() for own in np.split(names, groups.members.indptr[1:-1])], dtype=pl.List(pl.String))
    model = fit_subjects(texts, SubjectLabels.of(lists), seed)
    return replace(model, classes=[given[label] for label in model.classes])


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
