"""The pages of a classification and of an evaluation."""

from typing import Any

import polars as pl

from sublang.classify.results import NOBODY, Classification, Evaluation
from sublang.corpus.columns import TITLE_OR_ID
from sublang.pages import charts, colours
from sublang.pages.charts import Chart, category, chart, number
from sublang.pages.meanings import classifying as meanings
from sublang.pages.reports import Report, Section
from sublang.pages.subject_pages import subjects_report, suggestions_section
from sublang.pages.wording import each, leaders, named, percent, sentences
from sublang.results import counted

_TEXTS_DRAWN = 12
_CLASSES_DRAWN = 50
_LISTED = 40
_SHARE: dict[str, Any] = {"axis": {"format": "%"}, "scale": {"domain": [0, 1]}}


def classification_report(result: Classification, with_quotes: bool) -> Report:
    if not result.probabilities.width:
        return subjects_report(result)
    table = result.table if with_quotes else result.table.drop("heading", strict=False)
    noun = "sections" if "section" in table else "documents"
    counts = result.verdicts.value_counts().sort("count", "predicted", descending=[True, False])
    guide = (
        "Of all answers given with a confidence of 0.9, about nine in ten are right, for texts like those that the "
        "model learned from. The evidence is what did most for the predicted label. Click the heading “confidence” "
        "to sort the answers by how sure they are."
    )
    sections = [
        Section(
            f"{noun.title()} for each label",
            sentences(
                f"How many {noun} the model gave each label.",
                f"Only the {_CLASSES_DRAWN} commonest are drawn." * (counts.height > _CLASSES_DRAWN),
            ),
            chart=charts.bars(counts.head(_CLASSES_DRAWN), "predicted", "count", noun.title()),
        ),
        Section("Predictions", guide, table, page_size=50, meanings=meanings.PREDICTIONS),
    ]
    if result.suggestions.width:
        sections.append(suggestions_section(result))
    if "section" in table:
        along = sentences(
            "Each column is a section, in reading order. The more of it a colour fills, the likelier that label is.",
            f"Only the first {_TEXTS_DRAWN} texts are drawn; the table of predictions goes on."
            * ((table["section"] == 1).sum() > _TEXTS_DRAWN),
        )
        sections.insert(0, Section("Along each text", along, chart=_along_texts(result)))
    return Report("Classification", _labels_given(result, noun[:-1]), sections, result.settings, result.notes)


def _labels_given(result: Classification, noun: str) -> str:
    answered, strangers = result.attributed, result.table.drop_nulls("confidence").height - result.attributed.height
    given = sentences(
        f"The model labelled {answered.height:,} of {counted(result.table.height, noun)}.",
        f"It found {counted(strangers, noun)} to be like none of the known authors." * bool(strangers),
    )
    if answered.is_empty():
        return given if strangers else f"{given} It found no word that it knows."
    top = leaders(answered["predicted"].value_counts().sort("predicted"), "count")
    unsure = (answered["confidence"] < 0.7).sum()
    return sentences(
        given,
        f"It most often chose {named(top['predicted'])}, for {counted(top['count'][0], noun)}{each(top)}.",
        f"It is less than 70% sure of {counted(unsure, 'answer')}, which a person should check."
        if unsure
        else "It is at least 70% sure of every answer, among the labels that it knows.",
    )


def _along_texts(result: Classification) -> Chart:
    number_of = (result.table["section"] == 1).cum_sum()
    rows = (number_of <= _TEXTS_DRAWN).arg_true()
    shares = result.probabilities[rows].fill_null(0)
    is_stranger = result.verdicts[rows] == NOBODY
    if is_stranger.any():
        shares = shares.select(pl.all() * ~is_stranger, is_stranger.cast(pl.Float64).alias(NOBODY))
    leading = sorted(shares.columns, key=lambda name: -shares[name].sum())[: len(colours.CATEGORIES) - 1]
    leading = [name for name in leading if (shares[name] > 0.1).any()]
    name = TITLE_OR_ID.str.head(90)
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
        y=number("share", "Probability", **_SHARE),
        color=category("label", scale=scale),
        order=number("order"),
    )
    return charts.panels(columns, "text", width=820, columns=1)


def evaluation_report(result: Evaluation, _: bool) -> Report:
    overall = sentences(
        f"How well each label is recognised. The mean of their F1, called macro-F1, is {result.macro_f1:.1%}.",
        "If a document has several labels, any of them counts as right.",
        "" if result.calibration_error is None else f"Confidence is off by {result.calibration_error:.1%} on average.",
    )
    sections = [_confusion(result), Section("Classes", overall, result.table, meanings=meanings.CLASSES)]
    if result.parts.width:
        parts = result.table["label", "documents"].hstack(result.parts.drop("label"))
        guide = "The share of each class that is classified rightly from each."
        sections.append(Section("Title, abstract or both", guide, parts, meanings=meanings.PARTS))
    if result.kanji_curve.width:
        sections.insert(0, _kanji_curve(result))
    wrong = (
        result.predictions.filter(~pl.col("right"))
        .drop("right")
        .sort("confidence", descending=True, nulls_last=True, maintain_order=True)
    )
    guide = "The surest mistakes come first. They are often documents with a doubtful label."
    sections.append(Section("Misclassified", guide, wrong, meanings=meanings.PREDICTIONS))
    return Report("Evaluation", _how_well(result, wrong), sections, result.settings, result.notes)


def _how_well(result: Evaluation, wrong: pl.DataFrame) -> str:
    tests = result.predictions.height
    mistakes = wrong.drop_nulls("confidence").group_by("label", "predicted").len().sort("label", "predicted")
    worst = "Its only failures were texts that it gave no label." if wrong.height else "It made no mistake."
    if (top := leaders(mistakes, "len")).height:
        label, predicted, count = top.row(0)
        which = "The model's commonest mistake" if top.height == 1 else "One of the model's commonest mistakes"
        worst = f"{which} was to label a text of “{label}” as “{predicted}” ({counted(count, 'time')})."
    return sentences(
        f"On texts that it had not learned from, the model was right in {tests - wrong.height:,} of "
        f"{counted(tests, 'test')}: an accuracy of {result.accuracy:.1%}.",
        f"Always giving the commonest label would be right for {percent(result.commonest_share)}.",
        worst,
    )


def _kanji_curve(result: Evaluation) -> Section:
    curve = result.kanji_curve
    curve = curve.with_columns(right=(pl.col("accuracy") * result.predictions.height).round().cast(pl.Int64))
    scale = {"type": "log", "nice": False}
    x = number("kanji", "Kanji for each domain", scale=scale, axis={"values": curve["kanji"].to_list()})
    y = number("accuracy", "Share of tests that were right", axis={"format": ".0%"}, scale={"zero": False})
    return Section(
        "Accuracy by the number of kanji",
        "Where the line levels off, more kanji no longer help.",
        curve,
        chart(curve, {"type": "line", "point": True}, size=(520, 260), x=x, y=y),
        meanings=meanings.KANJI,
    )


def _listed(cell: dict[str, Any]) -> list[tuple[str, str, str, str]]:
    lines = [(name, "", "", id_ if id_ != name else "") for name, id_ in zip(cell["names"], cell["ids"], strict=True)]
    if cell["documents"] > _LISTED:
        lines.append((f"And {cell['documents'] - _LISTED:,} more, under Misclassified.", "", "", ""))
    return lines


def _confusion(result: Evaluation) -> Section:
    name = TITLE_OR_ID.str.head(200)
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
        category("predicted", "The model's choice", scale={"domain": shown}),
        number("share", "Share of the row", legend={"format": "%"}),
        digits=",d",
        text="documents",
        description=category("about"),
    )
    guide = sentences(
        "Each row is a true label, and its cells count what the model chose. Right answers lie on the diagonal.",
        f"Click any other cell to list its documents, up to {_LISTED}.",
        f"Only the {_CLASSES_DRAWN} largest classes are drawn." * (result.table.height > _CLASSES_DRAWN),
    )
    return Section("Confusion matrix", guide, cells, heat, evidence, page_size=8, meanings=meanings.CONFUSION)
