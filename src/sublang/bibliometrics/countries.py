"""The countries of each document."""

import polars as pl

from sublang.bibliometrics.items import Items, Merging
from sublang.bibliometrics.mentions import as_written, items_of, listed
from sublang.corpus import Corpus


def countries(corpus: Corpus, merging: Merging) -> Items:
    return items_of(as_written(_last_parts(corpus, "addresses")), len(corpus), merging)


def corresponding_countries(corpus: Corpus, merging: Merging) -> pl.Series:
    firsts = as_written(_last_parts(corpus, "addresses")).unique("document", keep="first")
    return pl.int_range(len(corpus), eager=True).replace_strict(firsts["document"], firsts["name"], default=None)


def _last_parts(corpus: Corpus, column: str) -> pl.DataFrame:
    return listed(corpus, column, "\n").with_columns(pl.col("form").str.extract(r"(USA|[^, ][^,]*?)\.?$")).drop_nulls()
