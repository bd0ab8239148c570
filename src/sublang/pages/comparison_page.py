"""The page of a comparison."""

import polars as pl

from sublang.keyness.comparison import Comparison
from sublang.pages import charts
from sublang.pages.charts import category, number
from sublang.pages.reports import Quote, Report, Section, quotes

_BARS = 12
_GROUPS_DRAWN = 40
_ROWS = 4_000


def comparison_report(result: Comparison, with_quotes: bool) -> Report:
    largest = result.groups.sort("documents", descending=True, maintain_order=True)["group"].head(_GROUPS_DRAWN)
    each = min(100, max(_BARS, _ROWS // result.groups.height))
    place = pl.int_range(pl.len()).over("group")
    over = result.table.filter(pl.col("count") > pl.col("expected")).filter(place < each)
    under = result.table.filter(pl.col("count") < pl.col("expected")).reverse().filter(place < each // 2)
    under = under.sort(pl.col("group").cast(pl.Enum(result.groups["group"])), maintain_order=True)
    drawn = charts.pickable(over, pl.format("{} in {}", "word", "group")).filter(
        place < _BARS, pl.col("group").is_in(largest.implode())
    )
    measure = result.ranked_by.replace("_", " ")
    unit = {"word": "words", "term": "terms", "kanji": "kanji"}[str(result.settings["unit"])]
    bars = charts.bars(
        drawn.select("group", "word", "about", value=result.ranked_by),
        "word",
        "value",
        measure,
        description=category("about"),
    )
    click = " Click one for sentences that use it." if with_quotes else ""
    distances = charts.cells_of(result.distances).filter(
        pl.col("row").is_in(largest.implode()),
        pl.col("column").is_in(largest.implode()),
        pl.col("row") != pl.col("column"),
    )
    order = result.groups["group"].to_list()
    return Report(
        "What sets the groups apart",
        f"{result.groups['documents'].sum():,} documents in {result.groups.height:,} groups, each against the rest.",
        [
            Section(
                f"Most characteristic {unit}",
                f"Each group uses these more than its size would lead one to expect, ranked by {measure}.{click} "
                "In the table, a log ratio of 1 is twice the rate of the other groups, and 2 is four times.",
                over,
                charts.panels(bars, "group", width=170, columns=4),
                _examples(result, over) if with_quotes else {},
                key_column=1,
            ),
            Section(
                f"Least characteristic {unit}",
                f"Each group uses these less than expected.{click}",
                under,
                evidence=_examples(result, under) if with_quotes else {},
                key_column=1,
            ),
            Section(
                "How far the vocabularies differ",
                f"Jensen–Shannon distance over the 2,000 commonest {unit}: 0 for the same mix, 1 for none shared.",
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
                f"Tokens and types count the {unit} that were compared.",
                result.groups.hstack(result.ends(5).drop("group")),
            ),
        ],
        result.settings,
        [
            *result.notes,
            *([f"The charts show the {_GROUPS_DRAWN} largest groups."] if result.groups.height > _GROUPS_DRAWN else []),
        ],
    )


def _examples(result: Comparison, rows: pl.DataFrame) -> dict[int, list[Quote]]:
    groups = result.membership
    return quotes(
        result.corpus, result.units.examples(groups.members, groups.numbers_of(rows["group"]), rows["word"], 3)
    )
