"""How good ranked suggestions are. Each figure is worked out for each document, and then averaged.

With h hits among the first k suggestions and g right labels, precision is h / k, recall h / g and F1 2h / (k + g).
nDCG is the sum of 1 / log2(rank + 1) over the hits, divided by that sum over the ranks 1 to min(k, g).
`truth` has a row for each right label of each document, with the `rank` at which it was suggested, or null.
"""

from collections.abc import Iterable

import numpy as np
import polars as pl

_BANDS = {0: "0 (unseen)", 1: "1", 2: "2–4", 5: "5–9", 10: "10–49", 50: "50 or more"}


def at_ranks(truth: pl.DataFrame, found: pl.DataFrame, ranks: Iterable[int], *, has_threshold: bool) -> pl.DataFrame:
    """Under a threshold a list is short on purpose, so its own length takes the place of k in precision and F1."""
    lengths = found.group_by("row").agg(given=pl.len())
    figures = []
    for k in ranks:
        each = _by_document(truth, k).join(lengths, on="row", how="left", maintain_order="left")
        given = pl.col("given").fill_null(0).clip(upper_bound=k) if has_threshold else pl.lit(k)
        hits, right = pl.col("hits"), pl.col("right")
        shares = {"precision": (hits / given).fill_nan(0), "recall": hits / right, "f1": 2 * hits / (given + right)}
        figures.append(each.select(**shares, ndcg="ndcg").mean().select(pl.lit(k, pl.Int64).alias("k"), pl.all()))
    return pl.concat(figures)


def by_training_records(truth: pl.DataFrame, found: pl.DataFrame, k: int) -> pl.DataFrame:
    """Both tables have `records`. For nDCG, only the subjects of the band count as right."""
    band = pl.sum_horizontal(pl.col("records") >= least for least in _BANDS)
    rows = []
    for number, name in enumerate(_BANDS.values(), 1):
        own, suggested = truth.filter(band == number), found.filter(band == number, pl.col("rank") <= k).height
        if own.height or suggested:
            each = _by_document(own, k)
            rows.append((name, own["key"].n_unique(), own.height, suggested, each["hits"].sum(), each["ndcg"].mean()))
    counts = dict.fromkeys(("subjects", "assigned", "suggested", "right"), pl.Int64)
    table = pl.DataFrame(rows, {"training_records": pl.String, **counts, "ndcg": pl.Float64}, orient="row")
    return _with_shares(table, "assigned").select(pl.exclude("ndcg"), "ndcg")


def by_subject(truth: pl.DataFrame, found: pl.DataFrame, k: int) -> pl.DataFrame:
    """For each subject that a tested document has or was given, the commonest first."""
    names = pl.concat([found["key", "label", "name"], truth["key", "label", "name"]])
    counts = (
        truth.group_by("key").agg(documents=pl.len()),
        found.filter(pl.col("rank") <= k).group_by("key").agg(suggested=pl.len(), right=pl.col("right").sum()),
    )
    table = counts[0].join(counts[1], on="key", how="full", coalesce=True).fill_null(0)
    table = names.unique("key", keep="first").join(table.cast({pl.UInt32: pl.Int64}), on="key").drop("key")
    return _with_shares(table, "documents").sort("documents", "suggested", "label", descending=[True, True, False])


def _with_shares(table: pl.DataFrame, assigned: str) -> pl.DataFrame:
    right, suggested, wanted = pl.col("right"), pl.col("suggested"), pl.col(assigned)
    shares = {"precision": right / suggested, "recall": right / wanted, "f1": 2 * right / (suggested + wanted)}
    return table.with_columns(**shares).fill_nan(None)


def _by_document(truth: pl.DataFrame, k: int) -> pl.DataFrame:
    is_hit = pl.col("rank") <= k
    gain = (is_hit / (pl.col("rank") + 1).log(2)).sum()
    each = truth.group_by("row").agg(hits=is_hit.sum(), right=pl.len(), gain=gain).sort("row")
    ideal = np.cumsum(1 / np.log2(np.arange(k) + 2))
    return each.with_columns(ndcg=pl.col("gain") / ideal[np.minimum(each["right"].to_numpy(), k) - 1])
