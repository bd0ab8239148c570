"""The countries of each document's authors, by their short English names."""

import polars as pl

from sublang.bibliometrics.addresses import addresses_of, stated_country
from sublang.bibliometrics.items import Items, Merging
from sublang.bibliometrics.mentions import edited, items_of, listed, mapped
from sublang.bibliometrics.places import names_by_code
from sublang.corpus import Corpus

_FIELDS = ("corresponding_address", "addresses", "countries")


def countries(corpus: Corpus, merging: Merging) -> Items:
    """An address has no country until it is read, so countries have their names even when nothing is merged."""
    # A corresponding address may be where an author went afterwards, so it only stands in for the others.
    is_corresponding = pl.col("column") == "corresponding_address"
    stands_in = is_corresponding.all().over("document") & merging.is_on
    return items_of(_mentions(corpus).filter(~is_corresponding | stands_in), len(corpus), merging)


def corresponding_countries(corpus: Corpus, merging: Merging) -> pl.Series:
    """For each document, the country of its corresponding author, or else of its first address."""
    firsts = edited(_mentions(corpus), merging.thesaurus).unique("document", keep="first")
    documents = pl.DataFrame({"document": pl.int_range(len(corpus), dtype=pl.UInt32, eager=True)})
    return documents.join(firsts, on="document", how="left", maintain_order="left")["name"].alias("country")


def _mentions(corpus: Corpus) -> pl.DataFrame:
    read = addresses_of(corpus, *_FIELDS[:2]).select("document", "column", form="written", name="country")
    given = listed(corpus, "countries").select("document", column=pl.lit("countries"), form="form")
    given = given.with_columns(name=mapped(given["form"], _named))
    reason = pl.lit("another name of the country, or a place in it")
    return pl.concat([read, given]).drop_nulls("name").with_columns(reason=reason)


def _named(code_or_name: str) -> str:
    return names_by_code().get(code_or_name.upper()) or stated_country(code_or_name)[1] or code_or_name
