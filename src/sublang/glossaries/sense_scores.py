"""Are terms used in their technical sense? Tables 5 and 6 of Losee and Haas, from coded sheets."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import combinations

import polars as pl

from sublang.errors import SublangError
from sublang.glossaries.glossary import loose
from sublang.glossaries.sense_sheet import BANDS, CODES, SUGGESTION, SenseSheet
from sublang.groups import usual_spellings
from sublang.results import Outputs, Result, counted
from sublang.stats.proportions import cohen_kappa, log_ratio_interval, wilson_interval

_KEY = ("field", "band", "term")


@dataclass(frozen=True, eq=False)
class SenseScores(Result):
    """`table` has `field`, `mu_top`, `mu_bottom` and `m_delta` with their 95% intervals, highest `m_delta` first."""

    outputs = Outputs(report="pages.glossary_pages:scores_report")

    table: pl.DataFrame
    shares: pl.DataFrame  # of the four codes, by field and band
    families: pl.DataFrame
    agreement: pl.DataFrame  # between each two sheets that code the same occurrences
    settings: Mapping[str, object]
    notes: tuple[str, ...] = ()

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        tables = {"fields": self.table, "shares": self.shares, "families": self.families, "agreement": self.agreement}
        return {name: table for name, table in tables.items() if table.height}

    def summary(self) -> str:
        return f"{counted(self.table.height, 'field')}, {counted(self.shares['coded'].sum(), 'coded occurrence')}"

    def preview(self) -> pl.DataFrame:
        return self.table["field", "mu_top", "mu_bottom", "m_delta", "m_delta_low", "m_delta_high"].head(10)


def score_senses(
    *sheets: SenseSheet | pl.DataFrame,
    families: Mapping[str, Collection[str]] | None = None,
    use_suggestions: bool = False,
) -> SenseScores:
    """M_u = (SSL + DSL) / all, and M_Δ = ln(M_u top / M_u bottom).

    An occurrence that several sheets code counts once, shared among their codes. A model's suggestions count only
    with `use_suggestions`, and then only where no person gave a code.
    """
    given = [SenseSheet(sheet) if isinstance(sheet, pl.DataFrame) else sheet for sheet in sheets]
    names, (coded, key) = [sheet.name for sheet in given], _aligned([_checked(sheet) for sheet in given])
    rows = pl.concat(table.select(*key, "code", "suggested") for table in coded)
    by_person = pl.col("code").count().over(key) > 0
    rows = rows.with_columns(is_model=~by_person & pl.col("suggested").is_not_null() & use_suggestions)
    rows = rows.with_columns(code=pl.when("is_model").then("suggested").otherwise("code"))
    rows = rows.with_columns(weight=1 / pl.col("code").count().over(key))
    if not rows["code"].count():
        hint = ", or set `use_suggestions` for an estimate" if rows["suggested"].count() else ""
        raise SublangError(f"No occurrence has a code. Fill the column 'code' with {', '.join(CODES)}{hint}.")

    shares = _code_shares(rows, key)
    table = pl.DataFrame([_measures(part) for part in shares.partition_by("field")], infer_schema_length=None)
    table = table.cast({name: pl.Float64 for name in table.columns if name.startswith("m")})
    blank = shares["blank"].sum()
    notes = [f"{blank:,} occurrences have a blank code and were left out."] if blank else []
    notes += [f"{field}: {note}." for field, note in table["field", "note"].iter_rows() if note]
    if len(coded) > 1 and "left" not in key:
        notes.append("The sheets have no sentences, so a term's rows were paired by their order.")
    modelled = rows.filter("is_model").n_unique(key)
    if modelled:
        notes.append(f"This is an estimate: {modelled:,} of the codes are model-labelled, not a person's.")
    return SenseScores(
        table.sort("m_delta", descending=True, nulls_last=True, maintain_order=True).with_columns(
            estimate=bool(modelled)
        ),
        shares,
        _families(shares, families or {}),
        _agreement(names, coded, key),
        {"sheets": ", ".join(names), "model-labelled codes": modelled},
        tuple(notes),
    )


def _aligned(coded: list[pl.DataFrame]) -> tuple[list[pl.DataFrame], list[str]]:
    """The sheets, and the columns that tell one occurrence in all of them."""
    fields = usual_spellings(field for table in coded for field in table["field"])
    coded = [table.with_columns(pl.col("field").replace(fields), pl.col("term").str.to_lowercase()) for table in coded]
    in_all = [name for name in ("left", "match", "right", "id") if all(name in table for table in coded)]
    context = in_all[:3] if {"left", "match", "right"} <= set(in_all) else in_all
    # Spreadsheets trim cells, so a row is known by its letters.
    letters = pl.col(context).cast(pl.String).fill_null("").str.replace_all(r"\W", "")
    turn = pl.int_range(pl.len()).over(*_KEY, *context)
    return [table.with_columns(letters).with_columns(turn=turn) for table in coded], [*_KEY, *context, "turn"]


def _code_shares(rows: pl.DataFrame, key: list[str]) -> pl.DataFrame:
    total = pl.col("weight").filter(pl.col("code").is_not_null()).sum()
    return (
        rows.group_by("field", "band", maintain_order=True)
        .agg(
            *((pl.col("weight").filter(pl.col("code") == code).sum() / total).alias(code) for code in CODES),
            coded=total.round().cast(pl.Int64),
            blank=pl.struct(key).filter(pl.col("weight").is_infinite()).n_unique().cast(pl.Int64),
        )
        .fill_nan(None)
    )


def _checked(sheet: SenseSheet) -> pl.DataFrame:
    table = sheet.table
    if missing := [name for name in (*_KEY, "code") if name not in table]:
        raise SublangError(
            f"{sheet.name}: There is no column '{missing[0]}'. A sheet needs field, band, term and code."
        )

    def text(name: str) -> pl.Expr:
        return (pl.col(name) if name in table else pl.lit(None)).cast(pl.String).str.strip_chars().replace("", None)

    table = table.with_columns(
        text("field"),
        text("term").fill_null(""),
        text("band").str.to_lowercase(),
        code=text("code").str.to_uppercase(),
        suggested=text(SUGGESTION).str.to_uppercase(),
        row=pl.col("row") if "row" in table else pl.int_range(2, pl.len() + 2),
    )
    faults = {
        "code": (~pl.col("code").is_in(list(CODES)), f"Write one of {', '.join(CODES)}, or leave it blank"),
        "suggested": (~pl.col("suggested").is_in(list(CODES)), "Clear it"),
        "band": (~pl.col("band").is_in(BANDS).fill_null(False), "Write top or bottom"),
        "field": (pl.col("field").is_null(), "Name the field"),
    }
    for name, (is_wrong, remedy) in faults.items():
        for row, value in table.filter(is_wrong)["row", name].head(1).iter_rows():
            raise SublangError(f"{sheet.name}: Row {row} has the {name} '{value or ''}'. {remedy}.")
    return table


def _measures(shares: pl.DataFrame) -> dict[str, object]:
    bands = {row["band"]: row for row in shares.iter_rows(named=True) if row["coded"]}
    counts = {band: ((row["SSL"] + row["DSL"]) * row["coded"], row["coded"]) for band, row in bands.items()}
    uses = {band: specialised / total for band, (specialised, total) in counts.items()}
    reasons = [
        f"no {band} word is coded" if band not in uses else f"M_u is zero for the {band} words"
        for band in BANDS
        if not uses.get(band)
    ]
    row: dict[str, object] = {"field": shares["field"][0], "mu_top": uses.get("top"), "mu_bottom": uses.get("bottom")}
    row["m_delta"] = None if reasons else math.log(uses["top"] / uses["bottom"])
    intervals = {f"mu_{band}": wilson_interval(*counts[band]) if band in counts else (None, None) for band in BANDS}
    intervals["m_delta"] = (None, None) if reasons else log_ratio_interval(*counts["top"], *counts["bottom"])
    for name, ends in intervals.items():
        row[f"{name}_low"], row[f"{name}_high"] = ends
    row |= {f"coded_{band}": bands[band]["coded"] if band in bands else 0 for band in BANDS}
    return row | {
        "blank": shares["blank"].sum(),
        "note": f"M_Δ is undefined, as {' and '.join(reasons)}" if reasons else "",
    }


def _families(shares: pl.DataFrame, families: Mapping[str, Collection[str]]) -> pl.DataFrame:
    """The mean and the sample variance of each code's percentage, over each family's fields."""
    known = {loose(field): field for field in shares["field"]}
    rows = []
    for family, fields in families.items():
        if strangers := [field for field in fields if loose(field) not in known]:
            raise SublangError(
                f"The family '{family}' names '{strangers[0]}'. The fields are: {', '.join(known.values())}."
            )
        own = shares.filter(pl.col("field").is_in([known[loose(field)] for field in fields]), pl.col("coded") > 0)
        for band in BANDS:
            for code in CODES:
                percent = 100 * own.filter(pl.col("band") == band)[code]
                rows.append((family, band, code, len(percent), percent.mean(), percent.var(), percent.std()))
    schema = {**dict.fromkeys(("family", "band", "code"), pl.String), "fields": pl.Int64}
    return pl.DataFrame(
        rows, {**schema, **dict.fromkeys(("mean_percent", "variance", "deviation"), pl.Float64)}, orient="row"
    )


def _agreement(names: list[str], coded: list[pl.DataFrame], key: list[str]) -> pl.DataFrame:
    rows = []
    for (name, one), (other_name, other) in combinations(zip(names, coded, strict=True), 2):
        both = one.join(other, on=key).select("code", "code_right").drop_nulls()
        if both.height:
            first, second = (column.to_numpy() for column in both)
            rows.append((name, other_name, both.height, float((first == second).mean()), cohen_kappa(first, second)))
    schema = {
        "sheet": pl.String,
        "other_sheet": pl.String,
        "both_coded": pl.Int64,
        "agreement": pl.Float64,
        "kappa": pl.Float64,
    }
    return pl.DataFrame(rows, schema, orient="row").fill_nan(None)
