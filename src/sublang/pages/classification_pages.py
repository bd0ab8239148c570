"""The pages of a classification and of an evaluation."""

from typing import Any

import polars as pl

from sublang.classify.results import Classification, Evaluation
from sublang.pages import charts, colours
from sublang.pages.charts import Chart, category, chart, number
from sublang.pages.reports import Report, Section

_TEXTS_DRAWN = 12
_CLASSES_DRAWN = 50
_LISTED = 40
_SHARE: dict[str, Any] = {"axis": {"format": "%"}, "scale": {"domain": [0, 1]}}


def classification_report(result: Classification, with_quotes: bool) -> Report:
    table = result.table if with_quotes else result.table.drop("heading", strict=False)
    noun = "sections" if "section" in table else "documents"
    counts = table["predicted"].value_counts().sort("count", "predicted", descending=[True, False])
    guide = (
        "Of all answers given with a confidence of 0.9, about nine in ten are right, for texts like those that the "
        "model learned from. The evidence is what did most for the predicted label."
    )
    sections = [
        Section(
            f"{noun.title()} for each label",
            chart=charts.bars(counts.head(_CLASSES_DRAWN), "predicted", "count", noun.title()),
        ),
        Section("Predictions", guide, table, page_size=50),
    ]
    if "section" in table:
        along = f"Each column is a section, divided by the labels' probabilities. Up to {_TEXTS_DRAWN} texts are drawn."
        sections.insert(0, Section("Along each text", along, chart=_along_texts(result)))
    return Report("Classification", f"{table.height:,} {noun}.", sections, result.settings, result.notes)


def _along_texts(result: Classification) -> Chart:
    number_of = (result.table["section"] == 1).cum_sum()
    rows = (number_of <= _TEXTS_DRAWN).arg_true()
    shares = result.probabilities[rows].fill_null(0)
    leading = sorted(shares.columns, key=lambda name: -shares[name].sum())[: len(colours.CATEGORIES) - 1]
    leading = [name for name in leading if (shares[name] > 0.1).any()]
    name = pl.when(pl.col("title") == "").then("id").otherwise("title").str.head(90)
    places = result.table[rows].select(text=pl.format("{}. {}", pl.lit(number_of[rows]), name), section="section")
    parts = [(label, shares[label]) for label in leading]
    if len(leading) < shares.width:
        parts.append(("all others", shares.drop(leading).sum_horizontal()))
    long = pl.concat(
        places.with_columns(label=pl.lit(label), share=share, order=place) for place, (label, share) in enumerate(parts)
    )
    scale = {"domain": [label for label, _ in parts], "range": [*colours.CATEGORIES[: len(leading)], "#cccccc"]}
    x = {
        "field": "section",
        "type": "ordinal",
        "title": "Section",
        "axis": {"labelAngle": 0, "labelOverlap": True, "labelSeparation": 8, "ticks": False},
    }
    columns = chart(
        long,
        "bar",
        size=(820, 90),
        x=x,
        y=number("share", **_SHARE),
        color=category("label", scale=scale),
        order=number("order"),
    )
    return charts.panels(columns, "text", width=820, columns=1)


def evaluation_report(result: Evaluation, _: bool) -> Report:
    summary = (
        f"Accuracy {result.accuracy:.1%} and macro-F1 {result.macro_f1:.1%}, in {result.predictions.height:,} tests by "
        f"{result.settings['tested by']}."
    )
    if result.calibration_error is not None:
        summary += f" Confidence is off by {result.calibration_error:.1%} on average."
    sections = [
        _confusion(result),
        Section(
            "Classes",
            "Recall is the share of a class's documents that were found, and precision the share of those given its "
            "label that deserved it. Any of a document's labels counts as right.",
            result.table,
        ),
    ]
    if result.parts.width:
        sections.append(
            Section(
                "Title, abstract or both", "The share of each class that is classified rightly from each.", result.parts
            )
        )
    if result.kanji_curve.width:
        x = number(
            "kanji",
            "Kanji for each domain",
            scale={"type": "log", "nice": False},
            axis={"values": result.kanji_curve["kanji"].to_list()},
        )
        y = number("accuracy", "Accuracy", axis={"format": ".0%"}, scale={"zero": False})
        line = chart(result.kanji_curve, {"type": "line", "point": True}, size=(520, 260), x=x, y=y)
        sections.insert(0, Section("Accuracy by the number of kanji", table=result.kanji_curve, chart=line))
    wrong = (
        result.predictions.filter(~pl.col("right"))
        .drop("right")
        .sort("confidence", descending=True, nulls_last=True, maintain_order=True)
    )
    sections.append(
        Section(
            "Misclassified", "The surest mistakes come first. They are often documents with a doubtful label.", wrong
        )
    )
    return Report("Evaluation", summary, sections, result.settings, result.notes)


def _listed(cell: dict[str, Any]) -> list[tuple[str, str, str, str]]:
    lines = [(name, "", "", id_ if id_ != name else "") for name, id_ in zip(cell["names"], cell["ids"], strict=True)]
    if cell["documents"] > _LISTED:
        lines.append((f"And {cell['documents'] - _LISTED:,} more, under Misclassified.", "", "", ""))
    return lines


def _confusion(result: Evaluation) -> Section:
    name = pl.when(pl.col("title") == "").then("id").otherwise("title").str.head(200)
    cells = (
        result.predictions.group_by("label", "predicted")
        .agg(documents=pl.len(), names=name.head(_LISTED), ids=pl.col("id").head(_LISTED))
        .with_columns(share=pl.col("documents") / pl.col("documents").sum().over("label"))
        .sort(pl.col("label") == pl.col("predicted"), -pl.col("documents").cast(pl.Int64), "label", "predicted")
    )
    evidence = {
        row: _listed(cell) for row, cell in enumerate(cells.iter_rows(named=True)) if cell["label"] != cell["predicted"]
    }
    cells = cells.drop("names", "ids")
    largest = (
        result.table.sort("documents", descending=True, maintain_order=True)["label"].head(_CLASSES_DRAWN).to_list()
    )
    shown = [label for label in result.confusion.columns[1:] if label in largest or label not in result.table["label"]]
    drawn = charts.pickable(cells, pl.format("{} taken for {}", "label", "predicted")).filter(
        pl.col("label").is_in(shown), pl.col("predicted").is_in(shown)
    )
    heat = charts.heat_map(
        drawn,
        category("label", "True label", scale={"domain": [label for label in shown if label in largest]}),
        category("predicted", "Predicted", scale={"domain": shown}),
        number("share", "Share of the row", legend={"format": "%"}),
        digits=",d",
        text="documents",
        description=category("about"),
    )
    guide = "Right answers lie on the diagonal. Click any other cell to list its documents."
    return Section("Confusion matrix", guide, cells, heat, evidence, page_size=8)
