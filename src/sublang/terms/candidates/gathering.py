"""From the second pass's counts to a row for each candidate."""

import numpy as np
import polars as pl

from sublang.terms.candidates.patterns import Shape
from sublang.terms.variants.edits import DROPPED, Edits


def gather_candidates(fits: pl.DataFrame, edits: Edits, least: int) -> pl.DataFrame:
    """In order of `key`, those that fit a pattern `least` times, and the phrases that the user named.

    `fits` counts the uses that fit a pattern, and `nested` those inside a phrase one word longer. There are
    `containers` such phrases, and the commonest accounts for `trapped` uses. `shape` is the commonest.
    """
    count = pl.col("count")
    fits = pl.concat([fits, _kept_apart(fits, edits)])
    fits = fits.with_columns(
        pl.Series(column.name, edits.renames(column.to_numpy())) for column in fits.select(pl.col(pl.UInt64))
    )
    # A word that is often a noun is a noun, even if it is a verb more often.
    weight = count / pl.when(pl.col("shape") == Shape.VERB).then(3).otherwise(1) - pl.col("shape") / 100
    table = (
        fits.filter(pl.col("key") != DROPPED)
        .group_by("key", "shape")
        .agg(count.sum())
        .group_by("key")
        .agg(pl.col("shape").get(weight.arg_max()), fits=count.sum())
        .filter(pl.col("fits") >= least)
    )
    named = pl.DataFrame({"key": np.setdiff1d(edits.wanted, table["key"].to_numpy())})
    table = pl.concat([table, named.with_columns(shape=pl.lit(Shape.PLAIN, pl.UInt8), fits=pl.lit(0, pl.Int64))])
    longer = pl.concat(
        fits.filter(pl.col(side).is_in(table["key"].implode()), pl.col(side) != pl.col("key"))
        .group_by(side, "key")
        .agg(count.sum())
        .select("count", key=side)
        for side in ("without_first", "without_last")
    )
    nesting = longer.group_by("key").agg(nested=count.sum(), containers=pl.len().cast(pl.Int64), trapped=count.max())
    return table.join(nesting, on="key", how="left").fill_null(0).sort("key")


def _kept_apart(fits: pl.DataFrame, edits: Edits) -> pl.DataFrame:
    """A form that is kept apart is a candidate if the term that it would have joined is."""
    own = fits.filter(pl.col("key").is_in(pl.Series(edits.apart.old).implode()))
    pairs = pl.DataFrame({"key": edits.apart.old, "own": edits.apart.new})
    return own.join(pairs, on="key").with_columns(key="own").drop("own")
