"""Pages for a corpus, its terms and a concordance."""

from dataclasses import asdict
from pathlib import PurePath

import numpy as np
import polars as pl

from sublang.corpus import CORE_COLUMNS, Corpus
from sublang.pages import charts
from sublang.pages.reports import Report, Section, quotes
from sublang.terms.kwic import Concordance
from sublang.terms.result import Terms

_TERMS_WITH_EXAMPLES = 3_000


def corpus_report(corpus: Corpus, with_quotes: bool) -> Report:
    table = corpus.table.select(*CORE_COLUMNS).with_columns(pl.col("text").str.replace(r"(?s)^(.{200}).+", "${1}…"))
    sections = [
        Section("Documents", "The start of each text, as cleaned.", table if with_quotes else table.drop("text"))
    ]
    if table["year"].count():
        years = table["year"].drop_nulls().value_counts().sort("year")
        x = charts.number("year", "Year", axis={"format": "d", "tickMinStep": 1, "grid": False}, scale={"zero": False})
        sections.insert(
            0,
            Section(
                "Years", chart=charts.chart(years, "bar", size=(640, 180), x=x, y=charts.number("count", "Documents"))
            ),
        )
    if corpus.account:
        files = [
            asdict(file) | {"name": PurePath(file.name).name, "notes": "; ".join(file.notes)} for file in corpus.account
        ]
        sections.append(Section("Files", "What became of each file's records.", pl.DataFrame(files)))
    return Report("Documents", f"{len(corpus):,} documents.", sections)


def terms_report(terms: Terms, with_quotes: bool) -> Report:
    corpus = terms.corpus
    best = terms.uses_of(np.arange(min(len(terms), _TERMS_WITH_EXAMPLES)))
    evidence = quotes(corpus, best.examples(3)) if with_quotes else {}
    top = charts.pickable(terms.table.head(25), pl.col("term")).select("term", "frequency", "about")
    summary = f"{len(terms):,} candidate terms from {len(corpus):,} documents, best first."
    if terms.coverage is not None:
        summary += f" The {terms.table['selected'].sum():,} selected terms cover {terms.coverage:.0%} of the documents."
    guide = "The list runs from sure terms to unlikely ones, so read down until it stops being useful."
    guide += f" Click any of the first {_TERMS_WITH_EXAMPLES:,} for sentences that use it." * with_quotes
    others = pl.col("forms").list.head(6)
    return Report(
        "Terms",
        summary,
        [
            Section(
                "Ranked terms",
                guide + " The columns after “documents” make up the score.",
                terms.table.with_columns(others),
                charts.bars(
                    top,
                    "term",
                    "frequency",
                    "Uses of the best terms, in order of rank",
                    description=charts.category("about"),
                ),
                evidence,
                page_size=50,
            ),
            Section(
                "Merged forms",
                "Each form is counted under its term. Undo one with --keep-apart FORM, or a kind with --no-merge KIND.",
                terms.merges,
            ),
        ],
        terms.settings,
        terms.notes,
    )


def concordance_report(lines: Concordance, _: bool) -> Report:
    guide = "Click the heading left or right to sort by the words nearest the match."
    summary = f"{lines.table.height:,} uses in {lines.table['id'].n_unique():,} documents."
    return Report(f"“{lines.term}” in context", summary, [Section("Lines", guide, lines.table, page_size=100)])
