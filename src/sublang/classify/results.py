"""What classifying and evaluating give."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import polars as pl

from sublang.results import Outputs, Result, counted

NOBODY = "(none of them)"


@dataclass(frozen=True, eq=False)
class Classification(Result):
    """`table` has `id`, `predicted`, `confidence`, `evidence`, the runner-up and more, for each record or section."""

    outputs = Outputs(report="pages.classification_pages:classification_report")

    table: pl.DataFrame
    probabilities: pl.DataFrame  # for each row, a column for each class; empty for the subject model
    settings: Mapping[str, object]
    notes: tuple[str, ...] = ()
    suggestions: pl.DataFrame = field(default_factory=pl.DataFrame)  # a row for each item of the lists `labels`

    def summary(self) -> str:
        texts = counted(self.table.height, "section" if "section" in self.table else "document")
        answered = self.table.drop_nulls("confidence")
        given = self.attributed["predicted"]
        labels = self.suggestions["label"] if self.suggestions.width else given
        text = f"{texts}, given {labels.n_unique():,} of {self.settings['classes']:,} labels"
        if strangers := answered.height - len(given):
            text += f", {strangers:,} like none of the known authors"
        return f"{text}, {left:,} with no answer" if (left := self.table.height - answered.height) else text

    @property
    def attributed(self) -> pl.DataFrame:
        """The rows that have an answer, without those that resemble none of the known authors."""
        answered = self.table.drop_nulls("confidence")
        return answered.filter(~pl.col("resembles_none")) if "resembles_none" in answered else answered

    @property
    def verdicts(self) -> pl.Series:
        """`predicted` as a person should read it: no name is given to a text that resembles none."""
        is_stranger = self.table.get_column("resembles_none", default=pl.Series([False]))
        return self.table.select(predicted=pl.when(is_stranger).then(pl.lit(NOBODY)).otherwise("predicted")).to_series()

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        keys = (self.table[name] for name in ("id", "section") if name in self.table and name not in self.probabilities)
        probabilities = pl.DataFrame([*keys, *self.probabilities] if self.probabilities.width else None)
        tables = {"predictions": self.table, "suggestions": self.suggestions, "probabilities": probabilities}
        return {name: table for name, table in tables.items() if table.width}


@dataclass(frozen=True, eq=False)
class Evaluation(Result):
    """`table` has each class's `documents`, `precision`, `recall` and `f1`."""

    outputs = Outputs(report="pages.classification_pages:evaluation_report")

    table: pl.DataFrame
    accuracy: float
    macro_f1: float
    confusion: pl.DataFrame  # a row for each true class, a column for each predicted one
    predictions: pl.DataFrame
    settings: Mapping[str, object]
    calibration_error: float | None = None  # with a test set
    parts: pl.DataFrame = field(default_factory=pl.DataFrame)  # recall by title, abstract and both
    kanji_curve: pl.DataFrame = field(default_factory=pl.DataFrame)
    notes: tuple[str, ...] = ()
    commonest_share: float = 0.0  # of the tests, those that have the commonest label

    def summary(self) -> str:
        figures = f"Accuracy {self.accuracy:.1%}, macro-F1 {self.macro_f1:.1%}"
        if self.calibration_error is not None:
            figures += f", calibration error {self.calibration_error:.3f}"
        return f"{figures}, in {self.predictions.height:,} tests by {self.settings['tested by']}"

    @property
    def figures(self) -> pl.DataFrame:
        figures = {"tested": self.predictions.height, "accuracy": self.accuracy, "macro_f1": self.macro_f1}
        return pl.DataFrame(
            figures | ({} if self.calibration_error is None else {"calibration_error": self.calibration_error})
        )

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        tables = {"classes": self.table, "summary": self.figures, "confusion": self.confusion}
        tables |= {"predictions": self.predictions, "parts": self.parts, "kanji": self.kanji_curve}
        return {name: table for name, table in tables.items() if table.width}


@dataclass(frozen=True, eq=False, kw_only=True)
class RankingEvaluation(Evaluation):
    """Of lists of labels. `table` has `precision`, `recall`, `f1` and `ndcg` at each `k`.

    `accuracy` is that of the first suggestion. There is no `confusion` matrix.
    """

    outputs = Outputs(report="pages.subject_pages:ranking_report")

    k: int  # the length of the lists in `figures` and the other tables
    by_training_records: pl.DataFrame
    subjects: pl.DataFrame
    suggestions: pl.DataFrame

    def summary(self) -> str:
        found = "precision {precision:.3f}, recall {recall:.3f}, F1 {f1:.3f}".format(**self.figures.row(0, named=True))
        tests = f"{self.predictions.height:,} tests by {self.settings['tested by']}"
        return f"nDCG@{self.k} {self.figures['ndcg'][0]:.3f}, {found}, in {tests}"

    @property
    def figures(self) -> pl.DataFrame:
        return self.table.filter(k=self.k).select(pl.lit(self.predictions.height, pl.Int64).alias("tested"), pl.all())

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        tables = {"ranks": self.table, "summary": self.figures, "training-records": self.by_training_records}
        tables |= {"subjects": self.subjects, "predictions": self.predictions, "suggestions": self.suggestions}
        return {name: table for name, table in tables.items() if table.width}
