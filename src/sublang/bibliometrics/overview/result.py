"""An overview of the literature: its main measures, and who and what leads in it."""

from collections.abc import Mapping
from dataclasses import dataclass

import polars as pl

from sublang.bibliometrics.authors import authors
from sublang.bibliometrics.countries import corresponding_countries, countries
from sublang.bibliometrics.institutions import institutions
from sublang.bibliometrics.items import Items, Merging
from sublang.bibliometrics.overview import rankings
from sublang.bibliometrics.overview.gaps import missing_fields, notes_on
from sublang.bibliometrics.overview.measures import main_measures, written
from sublang.bibliometrics.overview.papers import citing_matrix, paper_figures
from sublang.bibliometrics.references import references
from sublang.bibliometrics.sources import sources
from sublang.corpus import Corpus
from sublang.errors import OptionError, SublangError
from sublang.options.declaring import takes
from sublang.options.overview import OverviewOptions
from sublang.parallel import together
from sublang.results import Outputs, Result, counted


@dataclass(frozen=True, eq=False)
class Overview(Result):
    """`table` has `measure` and `value`. `tables` adds the years, the leaders of each kind, and what is missing."""

    outputs = Outputs(report="pages.overview_page:overview_report")

    table: pl.DataFrame
    rankings: Mapping[str, rankings.Ranking]
    merges: pl.DataFrame
    papers: pl.DataFrame  # the figures of each document, in the corpus's order
    settings: Mapping[str, object]
    notes: tuple[str, ...] = ()

    @property
    def measures(self) -> dict[str, float | None]:
        return dict(self.table.rows())

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        ranked = {name: ranking.table for name, ranking in self.rankings.items()}
        return {"measures": self.table, **ranked, "merges": self.merges}

    def summary(self) -> str:
        return counted(self.papers.height, "document")

    def preview(self) -> pl.DataFrame:
        return written(self.table)


@takes(OverviewOptions)
def overview(corpus: Corpus, options: OverviewOptions) -> Overview:
    """Output by year, and the leading sources, authors, institutions, countries, documents and references.

    Ages are counted up to `reference_year`, which is by default that of the latest document.
    """
    if not len(corpus):
        raise SublangError("There are no documents to give an overview of.")
    year, merging = _reference_year(corpus, options), Merging.of(options)
    kinds = (sources, authors, institutions, countries)
    cited, named = together(lambda: references(corpus, merging), lambda: [kind(corpus, merging) for kind in kinds])
    items = dict(zip(("sources", "authors", "institutions", "countries", "references"), [*named, cited], strict=True))
    citing = citing_matrix(cited)
    papers = paper_figures(corpus, items, citing, year)
    ranked = {
        "years": rankings.of_years(papers, items["authors"], year),
        "sources": rankings.of_sources(items["sources"], papers, year),
        "authors": rankings.of_names(items["authors"], papers, year, fractional=(1 / pl.col("authors")).sum()),
        "institutions": rankings.of_names(items["institutions"], papers, year),
        "countries": rankings.of_countries(items["countries"], corresponding_countries(corpus, merging), papers, year),
        "documents": rankings.of_documents(papers, citing),
        "references": rankings.of_references(cited),
        "types": rankings.of_types(papers, year),
        "missing": missing_fields(corpus, papers, items),
    }
    settings = {"reference year": year or "none", "variants of names": "merged" if merging.is_on else "kept apart"}
    notes = notes_on(ranked["missing"].table, len(corpus))
    return Overview(main_measures(papers, ranked, year), ranked, _merges(items), papers, settings, notes)


def _reference_year(corpus: Corpus, options: OverviewOptions) -> int | None:
    latest: int | None = corpus.facts.select(pl.col("year").max()).item()
    if latest is None:
        options.refuse(["reference_year"], "is for documents with years, and these have none.")
    elif options.reference_year is not None and options.reference_year < latest:
        raise OptionError(f"`reference_year` must be {latest} or later, since there are documents of that year.")
    return options.reference_year or latest


def _merges(items: Mapping[str, Items]) -> pl.DataFrame:
    parts = (
        own.merges.select(pl.lit(kind).alias("kind"), "name", "form", "count", "reason") for kind, own in items.items()
    )
    return pl.concat(parts, how="vertical_relaxed")
