"""The pages of the dictionary studies."""

import polars as pl

from sublang.glossaries.coverage import STATUSES, Coverage
from sublang.glossaries.distinctiveness import Distinctiveness
from sublang.glossaries.sense_scores import SenseScores
from sublang.glossaries.sense_sheet import CODES
from sublang.pages import charts, colours
from sublang.pages.charts import Chart, category, chart, number
from sublang.pages.reports import Report, Section


def _stacked(table: pl.DataFrame, row: str, part: str, parts: list[str], panel: str, palette: list[str]) -> Chart:
    table = table.with_columns(order=pl.col(part).cast(pl.Enum(parts)).to_physical())
    x = number("share", axis={"format": "%"}, scale={"domain": [0, 1]})
    color = category(part, scale={"domain": parts, "range": palette})
    one = chart(table, "bar", size=(380, {"step": 24}), y=category(row), x=x, color=color, order=number("order"))
    return charts.panels(one, panel, width=380, columns=2, independent=())


def coverage_report(result: Coverage, with_quotes: bool) -> Report:
    shares = result.shares.rename({"type_share": "Share of word types", "token_share": "Share of word tokens"})
    shares = shares.unpivot(shares.columns[-2:], index=["group", "status"], variable_name="panel", value_name="share")
    used = result.entries.filter(pl.col("frequency") > 0)
    gaps = result.gaps.select("group", "term", "score", "frequency", "documents", *["example"] * with_quotes)
    sections = [
        Section(
            "Words by status",
            "A word is exact if it is a headword, phrase-start if it begins one, and a variant if it is an inflection "
            "of one. Most words of any text are not terms, so compare groups or glossaries rather than expect 100%.",
            result.shares,
            _stacked(shares, "group", "status", list(STATUSES), "panel", [*colours.CATEGORIES[:3], "#d5d9de"]),
            page_size=32,
        ),
        Section(
            "Terms that the glossary lacks",
            "The best terms of the texts that it has in no variant. Save as .tbx to export them.",
            gaps,
        ),
        Section("Entries in use", "Multiword headwords too, in any variant.", used),
        Section("Entries never used", table=result.unused),
        Section(
            "Words",
            "The last column says whether the general dictionary has the word.",
            result.table.sort("frequency", descending=True, maintain_order=True),
        ),
    ]
    summary = f"The texts use {used.height:,} of {result.entries.height:,} entries."
    return Report("Coverage", summary, sections, result.settings, result.notes)


def distinctiveness_report(result: Distinctiveness, _: bool) -> Report:
    def matrix(table: pl.DataFrame) -> Chart:
        cells = charts.cells_of(table).filter(pl.col("row") != pl.col("column")).drop_nulls()
        row, column = (
            category("row", "Headwords of", sort=table["glossary"].to_list()),
            category("column", "Missing from", sort=table.columns[1:]),
        )
        return charts.heat_map(cells, row, column, number("value", "D"), digits=".2f")

    sections = [
        Section(
            "All headwords",
            "The share of the row's headwords that the column's dictionary lacks.",
            result.table,
            matrix(result.table),
        ),
        Section(
            "Single words",
            "Multiword headwords are seldom shared, and hide the differences.",
            result.single_words,
            matrix(result.single_words),
        ),
        Section(
            "Glossaries",
            "The marked share is of those in the general dictionary that it ties to a subject field.",
            result.glossaries,
        ),
        Section(
            "The same word, perhaps with another meaning",
            "Headwords of two glossaries, the likeliest first. A difference is 0 for the same wording, or the "
            "same neighbours in the texts, and 1 for nothing in common.",
            _side_by_side(result.shared),
        ),
    ]
    return Report(
        "Distinctiveness", f"{result.table.height} glossaries, and a general dictionary.", sections, result.settings
    )


def _side_by_side(shared: pl.DataFrame) -> pl.DataFrame:
    def meaning(prefix: str) -> pl.Expr:
        text = pl.format("{}: {}", f"{prefix}glossary", f"{prefix}definition")
        if "context" not in shared:
            return text
        near = pl.col(f"{prefix}context").list.join(", ").replace("", None)
        return text + pl.format(" (Used near: {}.)", near).fill_null("")

    return shared.select(
        "term", pl.selectors.ends_with("_difference"), in_one=meaning(""), in_the_other=meaning("other_")
    )


def scores_report(result: SenseScores, _: bool) -> Report:
    y, title = category("field"), "M_Δ = ln(M_u top / M_u bottom), with its 95% interval"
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
    palette = [colours.CATEGORIES[place] for place in (0, 4, 1)] + ["#d5d9de"]
    sections = [
        Section(
            "Fields in order",
            "M_u is the share of uses that are in a specialised sense. A high M_Δ means that a field's characteristic "
            "headwords are used technically far more than its uncharacteristic ones.",
            result.table.drop("estimate"),
            order,
        ),
        Section(
            "Shares of the codes",
            " ".join(f"{code} is {meaning}." for code, meaning in CODES.items()),
            result.shares,
            _stacked(
                shares.with_columns(pl.col("band") + " words"),
                "field",
                "code",
                ["SSL", "DSL", "SG", "DG"],
                "band",
                palette,
            ),
        ),
    ]
    if result.families.height:
        sections.append(
            Section("Families of fields", "Each code's percentage, over the fields of a family.", result.families)
        )
    if result.agreement.height:
        sections.append(
            Section(
                "Agreement between coders", "Cohen's kappa is 0 for chance, and 1 for full agreement.", result.agreement
            )
        )
    summary = f"{result.shares['coded'].sum():,} coded occurrences in {result.table.height} fields."
    return Report("Technical senses", summary, sections, result.settings, result.notes)
