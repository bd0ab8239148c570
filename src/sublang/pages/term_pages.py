"""Pages for a corpus and a concordance."""

from dataclasses import asdict
from pathlib import PurePath

import polars as pl

from sublang.corpus import CORE_COLUMNS, Corpus
from sublang.pages import charts
from sublang.pages.meanings import terms as meanings
from sublang.pages.reports import Report, Section
from sublang.pages.wording import each, leaders, named, sentences
from sublang.results import counted
from sublang.terms.kwic import Concordance
from sublang.text.languages import language_of
from sublang.text.scripts import UNSPACED


def corpus_report(corpus: Corpus, with_quotes: bool) -> Report:
    table = corpus.table.select(*CORE_COLUMNS).with_columns(pl.col("text").str.replace(r"(?s)^(.{200}).+", "${1}…"))
    years = table["year"].drop_nulls().value_counts().sort("year")
    guide = with_quotes * (
        "Only the first 200 characters of a text are shown, searched and downloaded here. For whole texts, run the "
        "command with -o documents.csv."
    )
    blank = [name for name in table.columns[1:] if _is_blank(table[name])]
    shown = table.drop({*blank, *["text"] * (not with_quotes)})
    sections = [Section("Documents", guide, shown, meanings=meanings.DOCUMENTS)]
    if years.height:
        x = charts.number("year", "Year", axis={"format": "d", "tickMinStep": 1, "grid": False}, scale={"zero": False})
        y = charts.number("count", "Documents", axis={"tickMinStep": 1})
        bars = charts.chart(years, "bar", size=(640, 180), x=x, y=y)
        sections.insert(0, Section("Years", "How many documents were published in each year.", chart=bars))
    if corpus.account:
        files = [
            asdict(file) | {"name": PurePath(file.name).name, "notes": "; ".join(file.notes)} for file in corpus.account
        ]
        sections.append(
            Section("Files", "What became of each file's records.", pl.DataFrame(files), meanings=meanings.FILES)
        )
    return Report("Documents", sentences(_what_was_read(corpus), _when(years, len(corpus))), sections)


def _is_blank(column: pl.Series) -> bool:
    values = column.explode() if column.dtype == pl.List else column
    return not (values.cast(pl.String) != "").any()


def _what_was_read(corpus: Corpus) -> str:
    files = corpus.account
    found, merged = sum(file.found for file in files), sum(file.merged for file in files)
    source = f", from {counted(found, 'record')} in {counted(len(files), 'file')}" if files else ""
    duplicates = f", with {counted(merged, 'duplicate')} merged" if merged else ""
    return f"The collection has {counted(len(corpus), 'document')}{source}{duplicates}."


def _when(years: pl.DataFrame, documents: int) -> str:
    if years.is_empty():
        return "No document has a year."
    undated, busiest = documents - years["count"].sum(), leaders(years, "count")
    span = f"The years run from {years['year'][0]} to {years['year'][-1]}"
    if years.height == 1:
        span = f"The only year is {years['year'][0]}"
    elif busiest.height == 1:
        span += f", and {busiest['year'][0]} has the most documents ({busiest['count'][0]:,})"
    return sentences(f"{span}.", f"The year is missing for {counted(undated, 'document')}." if undated else "")


def concordance_report(lines: Concordance, _: bool) -> Report:
    table, near = lines.table, _neighbours(lines.table, lines.language)
    found = f"“{lines.term}” occurs {counted(table.height, 'time')}, in {counted(table['id'].n_unique(), 'document')}."
    guide = (
        "Click the heading “left” or “right” to sort the lines by the words nearest the term. Each line's document is "
        "at the far left of the table."
    )
    company, chart = "No word stands next to it in two lines, apart from function words such as “the”.", None
    if table.is_empty():
        found, company = f"“{lines.term}” does not occur in these documents.", "Try another spelling, or fewer words."
    elif near.height:
        tops = [leaders(side, "count") for side in near.partition_by("side")]
        told = (
            f"{top['side'][0].lower()} is most often {named(top['word'])} ({top['count'][0]:,} times{each(top)})"
            for top in tops
        )
        company = f"Leaving out function words such as “the”, what comes {', and what comes '.join(told)}."
        bars = charts.bars(near.filter(pl.int_range(pl.len()).over("side") < 8), "word", "count", "Times")
        chart = charts.panels(bars, "side", width=220, columns=2, independent=["y"])
        guide = f"The chart has its commonest neighbours, up to eight on each side. {guide}"
    section = Section("Lines", guide, table, chart, page_size=100, meanings=meanings.LINES)
    return Report(f"“{lines.term}” in context", sentences(found, company), [section], notes=lines.notes)


def _neighbours(lines: pl.DataFrame, language: str) -> pl.DataFrame:
    """The `count` of each `word` that recurs on a `side`. Without spaces, a character stands for a word."""
    word = rf"({UNSPACED}|[\w--{UNSPACED}][[\w'’\-]--{UNSPACED}]*)"
    sides = {"Just before it": pl.col("left").str.extract(rf"{word}\s*$")}
    sides["Just after it"] = pl.col("right").str.extract(rf"^\s*{word}")
    near = lines.select(**sides).unpivot(variable_name="side", value_name="word")
    near = near.with_columns(pl.col("word").str.to_lowercase())
    function_words = list(language_of(language).words("function-words"))
    near = near.filter(~pl.col("word").is_in(function_words)).group_by("side", "word").len("count")
    return near.filter(pl.col("count") > 1).sort("side", "count", "word", descending=[True, True, False])
