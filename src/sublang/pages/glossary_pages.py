"""The pages of the dictionary studies."""

import polars as pl

from sublang.glossaries.coverage import STATUSES, Coverage
from sublang.glossaries.distinctiveness import Distinctiveness
from sublang.glossaries.entries import MOST_GAPS
from sublang.glossaries.sense_scores import SenseScores
from sublang.glossaries.sense_sheet import CODES
from sublang.pages import charts, colours
from sublang.pages.charts import Chart, category, chart, number
from sublang.pages.glossary_findings import coverage_found, distinctiveness_found, senses_found
from sublang.pages.meanings import glossaries as meanings
from sublang.pages.reports import Report, Section


def _stacked(table: pl.DataFrame, row: str, part: str, parts: list[str], panel: str, palette: list[str]) -> Chart:
    table = table.with_columns(order=pl.col(part).cast(pl.Enum(parts)).to_physical())
    x = number("share", "Share", axis={"format": "%"}, scale={"domain": [0, 1]})
    color = category(part, scale={"domain": parts, "range": palette})
    one = chart(table, "bar", size=(380, {"step": 24}), y=category(row), x=x, color=color, order=number("order"))
    return charts.panels(one, panel, width=380, columns=2, independent=())


def coverage_report(result: Coverage, with_quotes: bool) -> Report:
    shares = result.shares.rename({"type_share": "Each different word once", "token_share": "Every use of a word"})
    shares = shares.unpivot(shares.columns[-2:], index=["group", "status"], variable_name="panel", value_name="share")
    used = result.entries.filter(pl.col("frequency") > 0)
    gaps = result.gaps.select("group", "term", "score", "frequency", "documents", *["example"] * with_quotes)
    sections = [
        Section(
            "Words by status",
            "A headword is a word or phrase that the glossary defines. A word of the texts is “exact” if it is one, "
            "“phrase-start” if it begins one, and a “variant” if it is an inflection of one. "
            "Most words of any text are not terms, so compare groups or glossaries rather than expect 100%.",
            result.shares,
            _stacked(shares, "group", "status", list(STATUSES), "panel", [*colours.CATEGORIES[:3], "#d5d9de"]),
            page_size=32,
            meanings=meanings.COVERAGE,
        ),
        Section(
            "Terms that the glossary lacks",
            "Terms of the texts that are not in the glossary, in any spelling or inflection. To export them as a "
            "termbase, run the command with -o missing.tbx.",
            gaps,
            meanings=meanings.COVERAGE,
            cut=f"Only the best {MOST_GAPS} missing terms of a group are listed. The list of terms has all."
            * any(gaps["group"].unique_counts() >= MOST_GAPS),
        ),
        Section("Entries in use", "Headwords that the texts use, in any form.", used, meanings=meanings.COVERAGE),
        Section(
            "Entries never used", "Headwords that no text uses, in any form.", result.unused, meanings=meanings.COVERAGE
        ),
        Section(
            "Words",
            "The words that were looked up, commonest first. Function words such as “the” are left out.",
            result.table.sort("frequency", descending=True, maintain_order=True),
            meanings=meanings.COVERAGE,
        ),
    ]
    return Report("Coverage", coverage_found(result), sections, result.settings, result.notes)


def distinctiveness_report(result: Distinctiveness, _: bool) -> Report:
    def matrix(table: pl.DataFrame) -> Chart:
        cells = charts.cells_of(table).filter(pl.col("row") != pl.col("column")).drop_nulls()
        row, column = (
            category("row", "Headwords of", sort=table["glossary"].to_list()),
            category("column", "Missing from", sort=table.columns[1:]),
        )
        return charts.heat_map(
            cells, row, column, number("value", "Share missing", legend={"format": "%"}), digits=".1%"
        )

    def overlap(title: str, guide: str, table: pl.DataFrame, size: str) -> Section:
        lacking = {name: f"The share of them that “{name}” lacks" for name in table.columns[1:]}
        lacking["general"] = "The share of them that the general dictionary lacks"
        total = "headwords" + "_" * max(map(len, lacking)) * ("headwords" in lacking)
        sizes = table.select("glossary", result.glossaries[size].alias(total), pl.exclude("glossary"))
        own = {"glossary": "The glossary whose headwords are looked up", total: "How many were looked up"}
        return Section(title, guide, sizes, matrix(table), meanings=lacking | own)

    sections = [
        overlap(
            "All headwords",
            "A headword is a word or phrase that a glossary defines. "
            "Each cell is the share of the row's headwords that the column's dictionary lacks: 0% if it has them all, "
            "100% if it has none. “General” is the general dictionary, named under Settings.",
            result.table,
            "headwords",
        ),
        overlap(
            "Single words",
            "The same for headwords of one word. Longer ones are seldom shared, and hide the differences.",
            result.single_words,
            "single_words",
        ),
        Section(
            "Glossaries",
            "Their sizes, and how much of each is in the general dictionary.",
            result.glossaries,
            meanings=meanings.GLOSSARIES,
        ),
        Section(
            "The same word, perhaps with another meaning",
            "Headwords that two glossaries share, with those likeliest to differ in meaning first. "
            "A difference is 0 for the same wording, or the "
            "same neighbours in the texts, and 1 for nothing in common.",
            _side_by_side(result.shared),
            meanings=meanings.SHARED,
        ),
    ]
    return Report("Distinctiveness", distinctiveness_found(result), sections, result.settings, result.notes)


def _side_by_side(shared: pl.DataFrame) -> pl.DataFrame:
    def meaning(prefix: str) -> pl.Expr:
        text = pl.format("{}: {}", f"{prefix}glossary", f"{prefix}definition")
        if "context" not in shared:
            return text
        near = pl.col(f"{prefix}context").list.join(", ").replace("", None)
        return text + pl.format(" (Used near: {}.)", near).fill_null("")

    return shared.select(
        "term", pl.selectors.ends_with("_difference", "documents"), in_one=meaning(""), in_the_other=meaning("other_")
    )


def scores_report(result: SenseScores, _: bool) -> Report:
    y, title = category("field"), "M_Δ: above 0, the top words are used more technically than the bottom ones"
    layers = [
        {"mark": {"type": "rule", "color": "#999"}, "encoding": {"x": {"datum": 0}}},
        {
            "mark": {"type": "rule", "strokeWidth": 2},
            "encoding": {"y": y, "x": number("m_delta_low", title), "x2": {"field": "m_delta_high"}},
        },
        {
            "mark": {"type": "point", "filled": True, "size": 80, "opacity": 1},
            "encoding": {"y": y, "x": number("m_delta", title)},
        },
    ]
    defined = result.table.drop_nulls("m_delta")
    order = (
        {"data": charts.rows_of(defined), "width": 480, "height": {"step": 26}, "layer": layers}
        if defined.height
        else None
    )
    shares = result.shares.unpivot(
        list(CODES), index=["field", "band"], variable_name="code", value_name="share"
    ).drop_nulls()
    spelt = {code: f"{code}: {CODES[code]}" for code in ("SSL", "DSL", "SG", "DG")}
    palette = [colours.CATEGORIES[place] for place in (0, 4, 1)] + ["#d5d9de"]
    sections = [
        Section(
            "Fields in order",
            "A field's top words are the headwords most characteristic of it, and its bottom words the least. The "
            "further right the dot, the more often the top words have a specialised sense, against the bottom ones. "
            "The line is the 95% interval: where it crosses 0, the difference could be chance.",
            result.table.select("field", "coded_top", "coded_bottom", pl.exclude("field", "^coded_.*$", "estimate")),
            order,
            meanings=meanings.SENSES,
        ),
        Section(
            "Shares of the codes",
            "How the coded uses divide among the four kinds of sense. The two blues are the specialised ones.",
            result.shares,
            _stacked(
                shares.with_columns(pl.col("band") + " words", pl.col("code").replace(spelt)),
                "field",
                "code",
                list(spelt.values()),
                "band",
                palette,
            ),
            meanings=meanings.SENSES,
        ),
    ]
    if result.families.height:
        sections.append(
            Section(
                "Families of fields",
                "Each code's percentage, over the fields of a family.",
                result.families,
                meanings=meanings.SENSES,
            )
        )
    if result.agreement.height:
        sections.append(
            Section(
                "Agreement between coders",
                "Cohen's kappa is 0 for chance, and 1 for full agreement.",
                result.agreement,
                meanings=meanings.SENSES,
            )
        )
    return Report("Technical senses", senses_found(result), sections, result.settings, result.notes)
