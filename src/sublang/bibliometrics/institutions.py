"""The institutions of each document: the database's unified names, or else those in its addresses."""

import polars as pl

from sublang.bibliometrics.addresses import addresses_of
from sublang.bibliometrics.folding import folded
from sublang.bibliometrics.items import Items, Merging
from sublang.bibliometrics.mentions import as_written, items_of, listed, mapped, named_by_commonest
from sublang.bibliometrics.organisations import institution_key, is_found_anywhere
from sublang.corpus import Corpus

_SYSTEM = r"(?i)universit.* system\b|system\)|system of higher education|institutes of technology domain"


def institutions(corpus: Corpus, merging: Merging) -> Items:
    addresses = addresses_of(corpus, "addresses", "corresponding_address")
    # The corresponding address mostly repeats another, in a looser spelling.
    is_first_kind = pl.col("column") == pl.col("column").first().over("document")
    read = _keyed(addresses.filter(is_first_kind).select("document", "country", form="institution").drop_nulls("form"))
    unified = _keyed(listed(corpus, "institutions").select("document", "form"))
    unified = unified.join(read.group_by("document", "key").agg(pl.min("country")), on=("document", "key"), how="left")
    others = read.join(unified, on="document", how="anti")
    if not merging.is_on:
        return items_of(as_written(pl.concat([unified, others], how="diagonal")), len(corpus), merging)
    others = others.join(_unified_keys(read, unified), on=("key", "country"), how="left")
    mentions = pl.concat([_without_systems(unified), others], how="diagonal")
    mentions = mentions.with_columns(key=pl.coalesce("unified", "key"))
    # A name that is written out is better than a commoner one in abbreviations.
    is_short = pl.col("form").str.contains(r"(?i)\b(univ|inst|coll|hosp|ctr|acad|sch|natl)\b")
    names = named_by_commonest(mentions.filter(~is_short | is_short.all().over("key")), "key")
    mentions = mentions.join(names.select("key", "name").unique(), on="key")
    reason = (
        pl.when(mapped(mentions["form"], folded) == mapped(mentions["name"], folded))
        .then(pl.lit("differs in case, accents or punctuation"))
        .when(mapped(mentions["form"], institution_key) == mapped(mentions["name"], institution_key))
        .then(pl.lit("differs in abbreviations or small words"))
        .otherwise(pl.lit("the database gives both names for the same papers"))
    )
    return items_of(_apart_by_country(mentions.with_columns(reason=reason)), len(corpus), merging)


def _keyed(mentions: pl.DataFrame) -> pl.DataFrame:
    return mentions.with_columns(key=mapped(mentions["form"], institution_key))


def _without_systems(unified: pl.DataFrame) -> pl.DataFrame:
    """Web of Science lists a university's state system beside it, which would look like a collaboration."""
    is_system = pl.col("form").str.contains(_SYSTEM)
    return unified.filter(~is_system | is_system.all().over("document"))


def _unified_keys(read: pl.DataFrame, unified: pl.DataFrame) -> pl.DataFrame:
    """The longer name that the database nearly always gives for a name in addresses, such as `Univ Tubingen`."""
    own = read.join(unified, on="document", how="semi").join(unified, on="key", how="anti")
    own = own.select("document", "key", "country").unique().with_columns(papers=pl.len().over("key", "country"))
    spare = unified.join(read, on=("document", "key"), how="anti").select("document", "form", unified="key").unique()
    lacking = pl.col("key").str.split(" ").list.set_difference(pl.col("unified").str.split(" "))
    pairs = own.join(spare, on="document").filter(lacking.list.len() == 0)
    pairs = pairs.group_by("key", "country", "unified").agg(
        pl.first("papers"), together=pl.n_unique("document"), is_system=pl.col("form").str.contains(_SYSTEM).any()
    )
    usual = pairs.filter(pl.col("together") >= (0.9 * pl.col("papers")).clip(lower_bound=2))
    # A name that fits a system as well may be that of any of its campuses.
    return usual.filter(pl.len().over("key", "country") == 1, ~pl.col("is_system")).select("key", "country", "unified")


def _apart_by_country(mentions: pl.DataFrame) -> pl.DataFrame:
    """Many countries have a Ministry of Health. The one with the most mentions keeps the plain name."""
    general = [key for key in mentions["key"].unique() if is_found_anywhere(key)]
    usual = pl.col("country").drop_nulls().mode().min().over("key")
    is_elsewhere = pl.col("key").is_in(general) & (pl.col("country") != usual)
    return mentions.with_columns(
        name=pl.when(is_elsewhere).then(pl.format("{} ({})", "name", "country")).otherwise("name"),
        reason=pl.when(is_elsewhere & (pl.col("form") == pl.col("name"))).then(None).otherwise("reason"),
    )
