"""How a field has changed: bursts, the years of its terms, and its themes period by period."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import polars as pl

from sublang import progress
from sublang.corpus import Corpus
from sublang.errors import SublangError, TooLittleTextError
from sublang.maps.mapping import analysed, map_items
from sublang.networks.incidence import Incidence
from sublang.networks.periods import Period, periods_of
from sublang.networks.themes import flows_between, themes_in
from sublang.networks.years import YearCounts
from sublang.options.declaring import takes
from sublang.options.trends import TrendOptions
from sublang.results import Outputs, Result, counted
from sublang.terms.result import Terms
from sublang.text.tokens import TaggedTokens, corpus_of

_FEW_DOCUMENTS = 30  # for a period's themes
_THIN = 0.4  # of the usual number of terms in a document


@dataclass(frozen=True, eq=False)
class Trends(Result):
    """`table` has each `term`, its `documents` and `median_year`, and its heaviest burst; the heaviest come first."""

    outputs = Outputs(report="pages.trend_page:trend_report")

    table: pl.DataFrame
    bursts: pl.DataFrame
    timeline: pl.DataFrame
    themes: pl.DataFrame
    flows: pl.DataFrame
    periods: pl.DataFrame
    years: pl.DataFrame
    incidence: Incidence
    plural: str  # terms or keywords
    settings: Mapping[str, object]
    notes: tuple[str, ...] = ()

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        others = ("bursts", "timeline", "themes", "flows", "periods", "years")
        return {"terms": self.table} | {name: getattr(self, name) for name in others}

    def summary(self) -> str:
        return (
            f"{self.table.height:,} {self.plural}, {counted(self.bursts.height, 'burst')}, "
            f"{counted(self.themes.height, 'theme')} in {counted(self.periods.height, 'period')}"
        )


@takes(TrendOptions)
def trends(source: Terms | Corpus | TaggedTokens, options: TrendOptions) -> Trends:
    """Follow the terms or `keywords` that `term_map` would choose through the years.

    `periods` are the years that end a period: `[2010, 2015]` makes three. By default there are two to four, with
    like numbers of documents. Given documents, further options go to `extract_terms`.
    """
    source = analysed(source, options.for_map())
    year = (source.corpus if isinstance(source, Terms) else corpus_of(source)).facts["year"]
    periods = _periods(year, options)
    incidence, linking, provenance = map_items(source, options.for_map())
    if not incidence.items.height:
        raise TooLittleTextError(
            f"No {provenance.plural} are in enough documents to follow. Add documents, or lower `min_documents`."
        )
    counts, terms = YearCounts.of(incidence.present, year), incidence.items["term"]
    listed = pl.DataFrame({"term": terms, "documents": incidence.documents, "median_year": counts.quantile(0.5)})
    table = listed.hstack(counts.heaviest_bursts()).sort(
        "burst_weight", "documents", descending=True, nulls_last=True, maintain_order=True
    )
    timeline = listed.with_columns(lower_quartile=counts.quantile(0.25), upper_quartile=counts.quantile(0.75))
    bursts = counts.bursts()
    found = [
        themes_in(period, incidence, linking, provenance.naming, options.resolution, options.seed)
        for period in progress.track(periods, "Finding themes", len(periods))
    ]
    sizes = pl.DataFrame(
        [
            (period.name, *period, year.is_between(*period).sum(), own.members.height, own.table.height)
            for period, own in zip(periods, found, strict=True)
        ],
        ["period", "first_year", "last_year", "documents", "terms", "themes"],
        orient="row",
    )
    settings = {"periods": ", ".join(sizes["period"]), "resolution": options.resolution, "seed": options.seed}
    choosing = (note.replace("The map shows", "These trends follow") for note in provenance.notes)
    return Trends(
        table,
        bursts.select(terms.gather(bursts["item"]), pl.exclude("item")),
        timeline.drop_nulls().sort("median_year", -pl.col("documents"), maintain_order=True),
        pl.concat(own.table for own in found),
        flows_between([own.members for own in found]),
        sizes,
        _by_year(terms, counts),
        incidence,
        provenance.plural,
        {**provenance.settings, **settings},
        (*choosing, *_notes(year, sizes), *_thin_years_note(counts, provenance.plural)),
    )


def _periods(year: pl.Series, options: TrendOptions) -> list[Period]:
    years, totals = np.unique(year.drop_nulls().to_numpy(), return_counts=True)
    if not len(years):
        raise SublangError(
            "No document has a year, and trends need them. Export the records with their years, or head the "
            "column that has them 'year'."
        )
    if len(years) == 1:
        raise SublangError(
            f"Every dated document is from {years[0]}, and trends need two years or more. "
            "Add other years, or see the themes of this one with `sublang map`."
        )
    return periods_of(years, totals, options.cuts())


def _by_year(terms: pl.Series, counts: YearCounts) -> pl.DataFrame:
    item, place = np.nonzero(counts.hits)
    documents = counts.hits[item, place]
    share = (documents / counts.totals[place]).round(5)
    return pl.DataFrame(
        {"term": terms.gather(item), "year": counts.years[place], "documents": documents, "share": share}
    )


def _thin_years_note(counts: YearCounts, plural: str) -> list[str]:
    """Databases have no abstracts or keywords for old records, and everything seems to burst when they begin."""
    uses = counts.hits.sum(axis=0)
    is_thin = uses < _THIN * counts.totals * uses.sum() / counts.totals.sum()
    if counts.totals[is_thin].sum() < max(_FEW_DOCUMENTS, counts.totals.sum() / 50):
        return []
    runs = (run[[0, -1]] for run in np.split(np.arange(len(uses)), np.flatnonzero(np.diff(is_thin)) + 1))
    years = ", ".join(Period(*counts.years[run]).name for run in runs if is_thin[run[0]])
    return [
        f"The documents of {years} have few of these {plural}, as when records lack "
        f"{'abstracts' if plural == 'terms' else plural}. A burst that starts after those years may show only that. "
        "`years` leaves them out."
    ]


def _notes(year: pl.Series, periods: pl.DataFrame) -> list[str]:
    notes = []
    if undated := year.null_count():
        notes.append(
            f"Documents without a year: {undated:,} of {len(year):,}. They count in a term's total, and in no year, "
            "burst or period."
        )
    if few := periods.filter(pl.col("documents") < _FEW_DOCUMENTS)["period"].to_list():
        notes.append(f"With under {_FEW_DOCUMENTS} documents, themes are largely chance in {', '.join(few)}.")
    if bare := periods.filter(themes=0)["period"].to_list():
        notes.append(f"No terms recur together in {', '.join(bare)}, so no theme is there and no flow passes through.")
    return notes
