"""The page of trends."""

import polars as pl

from sublang.bibliometrics.trends import Trends
from sublang.pages import charts
from sublang.pages.meanings import trends as meanings
from sublang.pages.reports import Report, Section
from sublang.pages.trend_charts import burst_chart, theme_chart, timeline_chart
from sublang.pages.trend_evidence import Papers
from sublang.pages.trend_flows import flow_chart, lineages
from sublang.pages.wording import leaders, named, percent, sentences
from sublang.results import counted
from sublang.stats.bursts import chance_weight

_BURSTS_DRAWN = 25
_TERMS_DRAWN = 36
_LEAST_INCLUSION = 0.15
_ROWS = 10
_TERMS_IN_A_CELL = 3


def trend_report(result: Trends, _: bool) -> Report:
    """It names papers and quotes no sentences, so it is the same without quotations."""
    span = result.periods["first_year"][0], result.periods["last_year"][-1]
    chance = chance_weight(result.table.height, result.incidence.facts["year"].drop_nulls().n_unique())
    papers, themes = Papers(result), result.themes.with_columns(lineages(result.themes, result.flows))
    sections = [
        _bursts(result, papers, span, chance),
        _timeline(result, papers, span),
        _themes(themes, papers),
        _flows(result, themes, papers),
        Section("Periods", "What each period's themes rest on.", result.periods, meanings=meanings.PERIODS),
    ]
    return Report("How the field has changed", _found(result, span, chance), sections, result.settings, result.notes)


def _bursts(result: Trends, papers: Papers, span: tuple[int, int], chance: float) -> Section:
    if result.bursts.is_empty():
        return Section("Bursts", f"None of the {result.plural} has a burst.")
    drawn = charts.pickable(result.bursts, pl.format("{}, {}", "term", _burst_years())).head(_BURSTS_DRAWN)
    guide = sentences(
        "A burst is a run of years in which a term is in an unusually large share of the documents (Kleinberg).",
        f"The chart has the {drawn.height} heaviest of {result.bursts.height:,}."
        * (result.bursts.height > drawn.height),
        f"The number is the burst's weight; with this many {result.plural}, one under {chance:.1f} may be chance.",
        "Click a bar for papers.",
    )
    chart, evidence = burst_chart(drawn, span, chance), papers.of_bursts(result.bursts)
    return Section("Bursts", guide, result.bursts, chart, evidence, 0, _ROWS, meanings=meanings.BURSTS, draws="bursts")


def _timeline(result: Trends, papers: Papers, span: tuple[int, int]) -> Section:
    place = pl.col("documents").rank("ordinal", descending=True)
    stretch = ((pl.col("median_year") - span[0]) / max((span[1] - span[0]) / 20, 1)).floor()
    drawn = (
        charts.pickable(result.timeline, pl.col("term"))
        .with_row_index()
        .sort(place.over(stretch), place)
        .head(_TERMS_DRAWN)
        .sort("index")
    )
    return Section(
        f"Timeline of {result.plural}",
        "The dot is at the median year of a term's documents, and the line spans the middle half of them. The chart "
        f"has the commonest {result.plural} of each stretch of years. Click a dot for papers.",
        result.timeline,
        timeline_chart(drawn, span) if drawn.height else None,
        papers.of_terms(result.timeline),
        page_size=_ROWS,
        meanings=meanings.TIMELINE,
        draws="timeline",
    )


def _themes(themes: pl.DataFrame, papers: Papers) -> Section:
    if themes.is_empty():
        return Section("Themes of each period", "No period has a theme.")
    return Section(
        "Themes of each period",
        "A theme is a cluster of terms that share documents. One further right is more linked to other themes "
        "(Callon's centrality), and one higher up holds together more (density). Motor themes do both, basic themes "
        "run through the field, and niche themes keep to themselves. A larger dot has more documents. "
        "Click one for its terms and typical papers.",
        _briefly(themes).select(list(meanings.THEMES)),
        theme_chart(charts.pickable(themes, pl.format("{}, {}", "theme", "period"))),
        papers.of_themes(themes),
        key_column=1,
        page_size=_ROWS,
        meanings=meanings.THEMES,
        draws="themes",
    )


def _flows(result: Trends, themes: pl.DataFrame, papers: Papers) -> Section:
    if result.flows.is_empty():
        return Section("Flow of themes", "No themes of successive periods share a term.")
    about = pl.format("{} → {}", "from_theme", "to_theme")
    inclusion = pl.col("inclusion")
    is_strongest = (inclusion == inclusion.max().over(f"{end}_period", f"{end}_theme") for end in ("from", "to"))
    drawn = charts.pickable(result.flows, about).filter(pl.any_horizontal(inclusion >= _LEAST_INCLUSION, *is_strongest))
    return Section(
        "Flow of themes",
        "A ribbon joins themes of successive periods, and is as thick as the number of terms that they share. The "
        f"chart has each theme's strongest flows, and all with an inclusion of {_LEAST_INCLUSION} or more. "
        "Click one for its terms and papers.",
        _briefly(result.flows),
        flow_chart(themes, drawn, result.periods["period"].to_list()),
        papers.of_flows(result.flows),
        key_column=1,
        page_size=_ROWS,
        meanings=meanings.FLOWS,
        draws="flows",
    )


def _briefly(table: pl.DataFrame) -> pl.DataFrame:
    """A row's evidence has all its terms."""
    return table.with_columns(pl.col("terms").list.head(_TERMS_IN_A_CELL))


def _burst_years() -> pl.Expr:
    start, end = pl.col("burst_start"), pl.col("burst_end")
    return pl.when(start == end).then(start.cast(pl.String)).otherwise(pl.format("{}–{}", start, end))


def _found(result: Trends, span: tuple[int, int], chance: float) -> str:
    sure = result.bursts.filter(pl.col("burst_weight") >= chance).with_columns(years=_burst_years())
    scope = (
        f"{result.table.height:,} {result.plural} in {counted(result.periods['documents'].sum(), 'document')} "
        f"from {span[0]} to {span[1]}"
    )
    latest = result.themes.filter(period=result.periods["period"][-1])
    largest = leaders(latest, "documents")["theme"]
    noun = "theme" if len(largest) == 1 else "themes"
    themes = f"The largest {noun} of {latest['period'][0]}: {named(largest)}." if latest.height > 1 else ""
    if sure.is_empty():
        weak = (
            f"The nearest to it: {named(result.bursts['term'].unique(maintain_order=True).head(3))}."
            if result.bursts.height
            else ""
        )
        return sentences(f"None of the {scope} has a burst that is clearly beyond chance.", weak, themes)
    first, lasting = sure.row(0, named=True), sure.filter(burst_end=span[1])["term"]
    heaviest = "The heaviest" if leaders(sure, "burst_weight").height == 1 else "One of the heaviest"
    return sentences(
        f"Of {scope}, {sure['term'].n_unique():,} had a burst beyond chance.",
        f"{heaviest} is “{first['term']}” in {first['years']}: {percent(first['share'])} of the documents, "
        f"against {percent(first['other_share'])} in other years.",
        f"Still in a burst in {span[1]}: {named(lasting)}." if len(lasting) else "",
        themes,
    )
