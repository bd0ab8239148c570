"""The institutions of each document: the database's unified names, or else those in its addresses."""

import polars as pl

from sublang.bibliometrics.addresses import addresses_of
from sublang.bibliometrics.folding import folded
from sublang.bibliometrics.items import Items, Merging
from sublang.bibliometrics.mentions import as_written, items_of, listed, mapped, named_by_commonest
from sublang.bibliometrics.organisations import institution_key
from sublang.corpus import Corpus


def institutions(corpus: Corpus, merging: Merging) -> Items:
    addresses = addresses_of(corpus, "addresses", "corresponding_address")
    # The corresponding address mostly repeats another, in a looser spelling.
    is_first_kind = pl.col("column") == pl.col("column").first().over("document")
    read = _keyed(addresses.filter(is_first_kind).select("document", "country", form="institution").drop_nulls("form"))
    unified = _keyed(listed(corpus, "institutions").select("document", "form"))
    unified = unified.join(read.group_by("document", "key").agg(pl.min("country")), on=("document", "key"), how="left")
    mentions = pl.concat([unified, read.join(unified, on="document", how="anti")], how="diagonal")
    if not merging.is_on:
        return items_of(as_written(mentions), len(corpus), merging)
    # A name that is written out is better than a commoner one in abbreviations.
    is_short = pl.col("form").str.contains(r"(?i)\b(univ|inst|coll|hosp|ctr|acad|sch|natl)\b")
    names = named_by_commonest(mentions.filter(~is_short | is_short.all().over("key")), "key")
    mentions = mentions.join(names.select("key", "name").unique(), on="key")
    is_respelt = mapped(mentions["form"], folded) == mapped(mentions["name"], folded)
    reason = pl.when(is_respelt).then(pl.lit("differs in case, accents or punctuation"))
    mentions = mentions.with_columns(reason=reason.otherwise(pl.lit("differs in abbreviations or small words")))
    return items_of(_apart_by_country(mentions), len(corpus), merging)


def _keyed(mentions: pl.DataFrame) -> pl.DataFrame:
    return mentions.with_columns(key=mapped(mentions["form"], institution_key))


def _apart_by_country(mentions: pl.DataFrame) -> pl.DataFrame:
    """Many countries have a Ministry of Health. The one with the most mentions keeps the plain name."""
    is_elsewhere = pl.col("country") != pl.col("country").drop_nulls().mode().min().over("key")
    return mentions.with_columns(
        name=pl.when(is_elsewhere).then(pl.format("{} ({})", "name", "country")).otherwise("name"),
        reason=pl.when(is_elsewhere & (pl.col("form") == pl.col("name"))).then(None).otherwise("reason"),
    )
