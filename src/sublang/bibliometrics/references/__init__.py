"""The works that the documents cite, and their sources and first authors."""

import numpy as np
import polars as pl
from scipy import sparse

from sublang.bibliometrics.items import Items, Merging
from sublang.corpus import Corpus


def references(corpus: Corpus, merging: Merging) -> Items:
    """`table` also has `document`: the row of the corpus that the reference is, or null."""
    found = _items(corpus, pl.col("form"))
    dois = corpus.facts.select(doi=pl.col("doi").str.to_uppercase()).with_row_index("document").unique("doi")
    table = found.table.with_columns(doi=pl.col("name").str.extract(r"(10\.\d{4,}/[^\s,\]]+)"))
    return Items(table.join(dois, on="doi", how="left", maintain_order="left").drop("doi"), found.counts, found.merges)


def cited_sources(corpus: Corpus, merging: Merging) -> Items:
    return _items(corpus, pl.col("form").str.extract(r", \d{4}, ([^,]+)"))


def cited_authors(corpus: Corpus, merging: Merging) -> Items:
    return _items(corpus, pl.col("form").str.extract(r"^([^,]+),"))


def _items(corpus: Corpus, name: pl.Expr) -> Items:
    cells = pl.col("references") if "references" in corpus.facts else pl.lit(None, pl.String)
    uses = corpus.facts.with_columns(form=cells.str.to_uppercase().str.split("\n")).select("form").with_row_index()
    uses = uses.explode("form").select("index", name=name).filter(pl.col("name") != "")
    table = uses.select(pl.col("name").unique().sort(), forms=pl.lit(1, pl.UInt32))
    places = (uses["index"].to_numpy(), (uses["name"].rank("dense") - 1).to_numpy())
    counts = sparse.csr_array((np.ones(len(uses), np.int32), places), shape=(len(corpus), len(table)))
    merges = pl.DataFrame(schema={"name": pl.String, "form": pl.String, "count": pl.UInt32, "reason": pl.String})
    return Items(table, counts, merges)
