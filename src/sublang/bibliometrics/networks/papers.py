"""The documents themselves as items, each with a short name."""

import polars as pl

from sublang.bibliometrics.items import Items, Merging
from sublang.bibliometrics.mentions import items_of
from sublang.corpus import Corpus

_SHORT_TITLE = r"^(.{1,30})(?:\s|$)"


def papers(corpus: Corpus, merging: Merging) -> Items:
    """Named like "Okafor (2019)", with a letter after the year for namesakes.

    `table` also has `year`, `title`, `doi` and `id`.
    """
    facts = corpus.facts
    authors = pl.col("authors").cast(pl.String) if "authors" in facts else pl.lit(None, pl.String)
    who = pl.coalesce(_surname(authors), pl.col("title").str.extract(_SHORT_TITLE), "id")
    named = facts.select("year", "title", "doi", "id", who=who).with_row_index("document").sort("title", "doi", "id")
    named = named.with_columns(namesakes=pl.col("who").str.to_lowercase())
    turn = pl.int_range(pl.len()).over("namesakes", "year")
    letter = turn.replace_strict(dict(enumerate("abcdefghijklmnopqrstuvwxyz")), default=pl.format("-{}", turn + 1))
    suffix = pl.when(pl.len().over("namesakes", "year") > 1).then(letter).otherwise(pl.lit(""))
    name = pl.format("{} ({}{})", "who", pl.col("year").cast(pl.String).fill_null("n.d."), suffix)
    found = items_of(named.with_columns(name=name, form=name, reason=pl.lit(None, pl.String)), len(corpus), merging)
    by_item = found.counts.tocsc()
    first = by_item.indices[by_item.indptr[:-1]]
    return Items(found.table.hstack(facts["year", "title", "doi", "id"][first]), found.counts, found.merges)


def short_references(names: pl.Series) -> dict[str, str]:
    """Like "Okafor (2019)", for those of these references that it tells apart."""
    name = pl.col("name")
    short = pl.format("{} ({})", _surname(name.str.extract(r"^([^,]+), \d{4},")), name.str.extract(r", (\d{4}),"))
    table = names.to_frame("name").with_columns(short=short).drop_nulls()
    return dict(table.filter(pl.col("short").is_unique()).rows())


def _surname(authors: pl.Expr) -> pl.Expr:
    """Of the first author, from "Okafor, N", "Okafor N." or "Ngozi Okafor"."""
    first = authors.str.extract(r"^\s*([^;]*[^;\s])")
    surname = pl.coalesce(
        first.str.extract(r"^([^,]+?)(?:\s+(?:\p{Lu}\.[\s-]?)+)?\s*,"),
        first.str.extract(r"^(.+?)\s+(?:(?:\p{Lu}\.[\s-]?)+|\p{Lu}{1,3}|\p{Lu}(?:-\p{L})+\.?)$"),
        first.str.extract(r"\s((?:(?i:van|von|de|der|den|da|del|di|la|le) )*\S+)$"),
        first,
    )
    return pl.when(surname == surname.str.to_uppercase()).then(surname.str.to_titlecase()).otherwise(surname)
