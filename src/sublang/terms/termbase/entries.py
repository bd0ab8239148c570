"""Terms as a termbase wants them."""

import numpy as np
import polars as pl

from sublang.arrays import Ints
from sublang.terms.result import Terms
from sublang.terms.termbase.columns import COLUMNS, sources
from sublang.text.languages.grammar import Shape


def termbase_entries(terms: Terms, rows: Ints | None = None) -> pl.DataFrame:
    """`plain_entries`, and for a listed term its `definition`, `definition_source` and `broader`."""
    entries = plain_entries(terms, np.arange(len(terms)) if rows is None else rows)
    return entries.join(terms.table.select(COLUMNS).with_row_index("row"), on="row", how="left", maintain_order="left")


def plain_entries(terms: Terms, rows: Ints) -> pl.DataFrame:
    """`term`, `part_of_speech`, `acronyms`, `variants` (but no plurals), an `example` and its `example_source`."""
    lines = terms.uses_of(rows).examples(1)
    example = lines.select(
        row=pl.Series(rows).gather(lines["item"]),
        example=pl.concat_str("left", "match", "right"),
        example_source=sources(terms.corpus, lines["document"]),
    )
    form = pl.col("form")
    is_acronym = (pl.col("reason") == "acronyms") & form.str.contains(r"^\S*\p{Lu}\S*$")
    is_plural = form.str.ends_with("s") & ~pl.col("term").str.ends_with("s")
    merges = terms.merges_of(rows).filter(pl.col("reason") != "plurals", ~is_plural)
    forms = merges.group_by("term", maintain_order=True)
    kinds = {Shape.ADJECTIVE: "adjective", Shape.VERB: "verb"}
    return (
        terms.ranked.select("term", part_of_speech=terms.clues["shape"].replace_strict(kinds, default="noun"))
        .with_row_index("row")[rows]
        .join(
            forms.agg(acronyms=form.filter(is_acronym), variants=form.filter(~is_acronym)),
            on="term",
            how="left",
            maintain_order="left",
        )
        .join(example.cast({"row": pl.UInt32}), on="row", how="left", maintain_order="left")
    )
