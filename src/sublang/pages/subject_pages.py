"""The pages of several labels for each document, and of how good they are."""

import polars as pl

from sublang.classify.results import Classification, RankingEvaluation
from sublang.corpus.columns import TITLE_OR_ID
from sublang.pages import charts
from sublang.pages.meanings import subjects as meanings
from sublang.pages.reports import MOST_ROWS, Evidence, Report, Section
from sublang.pages.wording import each, leaders, named, percent, sentences
from sublang.results import counted

_DRAWN = 20


def subjects_report(result: Classification) -> Report:
    noun, found = "section" if "section" in result.table else "document", result.suggestions
    counts = found.group_by("label", "name").len("count").sort("count", "label", descending=[True, False])
    given = (result.table["labels"].list.len() > 0).sum()
    summary = (
        f"The model made {counted(found.height, 'suggestion')} for {given:,} of {counted(result.table.height, noun)}."
    )
    sections = [_documents(result.table, found, "names"), suggestions_section(result)]
    if found.height:
        top = leaders(counts, "count")
        summary += f" It most often suggested {named(top['name'])}, for {counted(top['count'][0], noun)}{each(top)}."
        name = pl.when(pl.col("name").is_unique()).then("name").otherwise(pl.format("{} ({})", "name", "label"))
        bars = charts.bars(counts.head(_DRAWN).with_columns(name), "name", "count", f"{noun.title()}s")
        guide = f"The {min(_DRAWN, counts.height)} suggested most often, of {counts.height:,}."
        sections.append(Section("Commonest subjects", guide, chart=bars))
    return Report("Subjects", summary, sections, result.settings, result.notes)


def suggestions_section(result: Classification) -> Section:
    guide = "A row for each suggestion, with what speaks for it. Click the heading “score” to find the surest."
    table = result.suggestions.drop("title")
    table = table.drop("name") if (table["name"] == table["label"]).all() else table
    return Section("Suggestions", guide, table, page_size=25, meanings=meanings.SUGGESTIONS)


def _documents(table: pl.DataFrame, found: pl.DataFrame, *columns: str) -> Section:
    keys = [name for name in ("id", "section") if name in table]
    has_titles = (table["title"] != "").any()
    shown = table.select(TITLE_OR_ID.alias("title"), *columns, *keys) if has_titles else table.select(*keys, *columns)
    # The page holds the evidence of every row that it lists.
    most = min(MOST_ROWS, int((table["labels"].list.len().cum_sum() <= MOST_ROWS).sum()))
    return Section(
        "Documents",
        f"Click {'a title' if has_titles else 'an id'} for the scores and evidence of its suggestions.",
        shown,
        evidence=_evidence(table.head(most), found),
        page_size=10,
        meanings=meanings.DOCUMENTS,
        most_rows=most,
    )


def _evidence(table: pl.DataFrame, found: pl.DataFrame) -> Evidence:
    """By position, since two records may have one id."""
    lengths = table["labels"].list.len()
    lines = found.head(int(lengths.sum())).iter_rows(named=True)
    evidence = {}
    for row, length in enumerate(lengths):
        evidence[row] = [
            (
                f"{line['rank']}. ",
                line["name"],
                " "
                + sentences(
                    "" if line["label"] == line["name"] else f"({line['label']})",
                    f"scores {line['score']:.2f}{', and is right' if line.get('right') else ''}.",
                ),
                "; ".join(line.get("evidence", ())),
            )
            for _, line in zip(range(length), lines, strict=False)
        ]
    return {row: own for row, own in evidence.items() if own}


def ranking_report(result: RankingEvaluation, _: bool) -> Report:
    k, figures = result.k, result.figures.row(0, named=True)
    summary = sentences(
        f"On {counted(result.predictions.height, 'document')} that it had not learned from, the model's first "
        f"suggestion was right for {percent(result.accuracy)}.",
        f"With up to {counted(k, 'suggestion')} each, it found {percent(figures['recall'])} of a document's labels, "
        f"and {percent(figures['precision'])} of its suggestions were right: an nDCG of {figures['ndcg']:.3f}.",
    )
    guide = (
        "Longer lists find more of the right labels, and hold more wrong ones. A suggestion is right only if the "
        "record has it, so one that fits but that no indexer chose counts as wrong."
    )
    sections = [Section("By the length of the list", guide, result.table, meanings=meanings.RANKS)]
    if (bands := result.by_training_records).height:
        bars = charts.bars(bands.drop_nulls("recall"), "training_records", "recall", f"Share found among the first {k}")
        bars["encoding"]["y"]["title"] = "Training records"
        bars["encoding"]["x"] |= {"axis": {"format": "%", "tickCount": 5}, "scale": {"domain": [0, 1]}}
        guide = "Subjects grouped by how many training records have them. An unseen one can be found only by its name."
        sections.append(Section("Rare and common subjects", guide, bands, bars, meanings=meanings.BANDS))
    guide = "Each one that a tested document has or was given, the commonest first."
    sections.append(Section("Subjects", guide, result.subjects, page_size=10, meanings=meanings.SUBJECTS))
    sections.append(_documents(result.predictions, result.suggestions, "found", "missed"))
    return Report("Evaluation", summary, sections, result.settings, result.notes)
