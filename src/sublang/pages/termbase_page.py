"""The page of terms: a ranked list, and a termbase to review."""

from functools import partial

import numpy as np
import polars as pl

from sublang.pages import charts
from sublang.pages.meanings import terms as meanings
from sublang.pages.reports import Evidence, Report, Section, quotes
from sublang.pages.termbase_data import TERMS_WITH_EXAMPLES, termbase_data
from sublang.pages.wording import each, leaders, named, percent, sentences
from sublang.results import counted
from sublang.terms.result import Terms

_TERMS_WITH_THREE_EXAMPLES = 2_000
_FIRST_COLUMNS = ("term", "probability", "frequency", "documents", "definition", "broader")


def terms_report(terms: Terms, with_quotes: bool) -> Report:
    top = charts.pickable(terms.table.head(25), pl.col("term")).select("term", "frequency", "about")
    guide = sentences(
        f"The chart has the first {counted(top.height, 'term')} in order of rank, which rests on more than frequency.",
        "The table starts with the surest terms, and shows them as they were before your review.",
        "Click a term for sentences that use it." if with_quotes else "",
    )
    table = terms.table.select(*_FIRST_COLUMNS, pl.exclude(_FIRST_COLUMNS))
    ranked = Section(
        "Ranked terms",
        guide,
        table if with_quotes else table.drop(terms.quoting, strict=False),
        charts.bars(top, "term", "frequency", "Times used", description=charts.category("about")),
        _examples(terms) if with_quotes else {},
        page_size=50,
        meanings=meanings.TERMS,
    )
    merged = Section(
        "Merged forms",
        "Each form is counted under its term. Undo one with --keep-apart FORM, or a kind with --no-merge KIND.",
        terms.merges,
        meanings=meanings.MERGES,
    )
    review = partial(termbase_data, terms, with_quotes)
    return Report("Terms", _terms_found(terms), [ranked, merged], terms.settings, terms.notes, "terms.html", review)


def _examples(terms: Terms) -> Evidence:
    lines = terms.uses_of(np.arange(min(len(terms), TERMS_WITH_EXAMPLES))).examples(3)
    item = pl.col("item")
    return quotes(terms.corpus, lines.filter((item < _TERMS_WITH_THREE_EXAMPLES) | item.is_first_distinct()))


def _terms_found(terms: Terms) -> str:
    kind = "likely term" if terms.unlisted else "possible term"
    found = f"The search of {counted(len(terms.corpus), 'document')} found {counted(len(terms), kind)}."
    if not len(terms):
        return found
    widest = leaders(terms.table.head(25), "documents")
    reach = f"Of the first {min(len(terms), 25)}, the most widespread: {named(widest['term'])}, in "
    reach += f"{counted(widest['documents'][0], 'document')}{each(widest)}."
    if terms.coverage is not None:
        selected = counted(terms.table["selected"].sum(), "term")
        reach = f"The selection of {selected} covers {percent(terms.coverage)} of the documents."
    return sentences(found, f"The ranking starts with {named(terms.table['term'].head(3))}.", reach)
