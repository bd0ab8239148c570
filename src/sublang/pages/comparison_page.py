"""The page of a comparison."""

import polars as pl

from sublang.keyness.comparison import Comparison
from sublang.pages import charts
from sublang.pages.charts import category, number
from sublang.pages.meanings import terms as meanings
from sublang.pages.reports import Quote, Report, Section, quotes
from sublang.pages.wording import leaders, named, sentences
from sublang.results import counted

_BARS = 12
_GROUPS_DRAWN = 40
_ROWS = 4_000
_SELDOM_CHANCE = 15.13  # the log likelihood at p = 0.0001, as is usual where thousands of words are tested
_AXES = {
    "log_likelihood": "Sureness (log likelihood)",
    "log_ratio": "Doublings of the others' rate",
    "chi_square": "Sureness (chi-square)",
    "simple_maths": "Times the others' rate, damped",
    "poisson_surprise": "Sureness (Poisson surprise)",
}


def comparison_report(result: Comparison, with_quotes: bool) -> Report:
    largest = result.groups.sort("documents", descending=True, maintain_order=True)["group"].head(_GROUPS_DRAWN)
    each = min(100, max(_BARS, _ROWS // result.groups.height))
    place = pl.int_range(pl.len()).over("group")
    more = result.table.filter(pl.col("count") > pl.col("expected"))
    less = result.table.filter(pl.col("count") < pl.col("expected"))
    over, under = more.filter(place < each), less.reverse().filter(place < each // 2)
    under = under.sort(pl.col("group").cast(pl.Enum(result.groups["group"])), maintain_order=True)
    drawn = charts.pickable(over, pl.format("{} in {}", "word", "group")).filter(
        place < _BARS, pl.col("group").is_in(largest.implode())
    )
    measure = result.ranked_by.replace("_", " ")
    unit = {"word": "words", "term": "terms", "kanji": "kanji"}[str(result.settings["unit"])]
    bars = charts.bars(
        drawn.select("group", "about", word=pl.format("{} ({})", "word", "count"), value=result.ranked_by),
        "word",
        "value",
        _AXES[result.ranked_by],
        description=category("about"),
    )
    click = " Click one for sentences that use it." if with_quotes else ""
    distances = charts.cells_of(result.distances).filter(
        pl.col("row").is_in(largest.implode()),
        pl.col("column").is_in(largest.implode()),
        pl.col("row") != pl.col("column"),
    )
    order = result.groups["group"].to_list()
    drawn_groups = f"Only the {_GROUPS_DRAWN} largest groups are drawn." * (result.groups.height > _GROUPS_DRAWN)

    evidence = _examples(result, pl.concat([over, under])) if with_quotes else {}
    of_over = {row: own for row, own in evidence.items() if row < over.height}
    of_under = {row - over.height: own for row, own in evidence.items() if row >= over.height}

    def cut(shown: pl.DataFrame, whole: pl.DataFrame, most: int) -> str:
        return (
            f"This table has only the first {most} {unit} of each group: {shown.height:,} of {whole.height:,} rows. "
            "For all, run the command with -o comparison.csv."
        ) * (shown.height < whole.height)

    sections = [
        Section(
            f"Most characteristic {unit}",
            sentences(
                f"Each group uses these more than its size would lead one to expect. The chart has up to {_BARS} for "
                f"each, with the times used in brackets. A longer bar is a stronger mark of the group, by {measure}; "
                f"each panel has its own scale.{click}",
                drawn_groups,
            ),
            over,
            charts.panels(bars, "group", width=170, columns=4) if drawn.height else None,
            of_over,
            key_column=1,
            meanings=meanings.KEY_WORDS,
            cut=cut(over, more, each),
        ),
        Section(
            f"Least characteristic {unit}",
            f"Each group uses these less than expected.{click}",
            under,
            evidence=of_under,
            key_column=1,
            meanings=meanings.KEY_WORDS,
            cut=cut(under, less, each // 2),
        ),
        Section(
            "How far the vocabularies differ",
            sentences(
                f"Each cell sets two groups side by side: 0 if they use the same mix of {unit}, 1 if they share none. "
                f"It is the Jensen–Shannon distance over the 2,000 commonest {unit}.",
                drawn_groups,
            ),
            chart=charts.heat_map(
                distances,
                category("row", sort=order),
                category("column", sort=order),
                number("value", "Distance"),
                digits=".2f",
            ),
        ),
        Section(
            "Groups",
            "How much text each group has.",
            result.groups.join(result.ends(5), on="group", how="left", maintain_order="left"),
            meanings=meanings.GROUPS,
        ),
    ]
    return Report("What sets the groups apart", _found(result, more, unit), sections, result.settings, result.notes)


def _found(result: Comparison, more: pl.DataFrame, unit: str) -> str:
    sure = more.filter(pl.col("log_likelihood") >= _SELDOM_CHANCE)
    groups = f"{result.groups.height:,} groups by “{result.settings['grouped by']}”"
    if sure.is_empty():
        return (
            f"None of the {groups} uses any of its {unit} clearly more than the others do. "
            "The differences below could be chance."
        )
    first = sure.sort("log_likelihood", descending=True, maintain_order=True).row(0, named=True)
    clearest = "The clearest case" if leaders(sure, "log_likelihood").height == 1 else "One of the clearest cases"
    pairs = charts.cells_of(result.distances).filter(pl.col("row") < pl.col("column"))
    closest = leaders(pairs, "value", lowest=True)
    return sentences(
        f"In {sure['group'].n_unique():,} of the {groups}, some {unit} are used clearly more than in the rest.",
        f"{clearest} is “{first['word']}” in “{first['group']}”: {counted(first['count'], 'use')} where about "
        f"{first['expected']:,.{0 if first['expected'] >= 10 else 1}f} would be expected.",
        f"The most alike in vocabulary are {named(closest.row(0)[:2])}." * (pairs.height > closest.height == 1),
    )


def _examples(result: Comparison, rows: pl.DataFrame) -> dict[int, list[Quote]]:
    groups = result.membership
    return quotes(
        result.corpus, result.units.examples(groups.members, groups.numbers_of(rows["group"]), rows["word"], 3)
    )
