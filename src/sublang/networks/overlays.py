"""What the documents' own columns say about each item: mean values, and change over the years."""

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Floats
from sublang.networks.incidence import Incidence
from sublang.networks.measures import measures_in
from sublang.networks.years import YearCounts
from sublang.stats.testing import false_discovery, trend_test

_SIGNIFICANT = 0.05
_LEAST_CHANGE = 1.15  # In a large corpus, a change too small to matter can be significant.


def mean_values(incidence: Incidence) -> pl.DataFrame:
    """For each item, the mean over its documents of the year, the citations and each other measure."""
    table = incidence.facts
    columns = measures_in(table)
    if "citations" in columns and table["year"].count():
        # Old papers have had longer to be cited.
        cited = pl.DataFrame({"citations": columns["citations"], "year": table["year"]})
        columns["citations_for_year"] = cited.select(
            pl.col("citations") / pl.col("citations").mean().over("year")
        ).to_series()
    return pl.DataFrame([mean_over(incidence, name, values) for name, values in columns.items() if values.count()])


def mean_over(incidence: Incidence, name: str, values: pl.Series) -> pl.Series:
    return pl.Series(f"mean_{name}", _mean(incidence.present, values.to_numpy())).fill_nan(None).round_sig_figs(7)


def _mean(present: sparse.csr_array, values: Floats) -> Floats:
    known = np.isfinite(values)
    counts = present.T @ known.astype(float)
    means: Floats = np.divide(
        present.T @ np.where(known, values, 0), counts, out=np.full(len(counts), np.nan), where=counts > 0
    )
    return means


def trends(present: sparse.csr_array, years: pl.Series) -> pl.DataFrame:
    """For each column, whether its share of the documents rises or fades. Empty without two different years.

    Shares are not moved by the corpus's growth. The early and the late documents are as near to halves as whole
    years allow. One that does neither is "steady" only if it has no burst.
    """
    dated = years.is_not_null().to_numpy()
    year, present = years.drop_nulls().to_numpy(), present if dated.all() else present[dated]
    distinct, counts = np.unique(year, return_counts=True)
    if len(distinct) < 2:
        return pl.DataFrame()
    is_late = year > distinct[np.abs(np.cumsum(counts)[:-1] - len(year) / 2).argmin()]
    z, p_value = trend_test(present, year.astype(float))
    q_value = false_discovery(p_value)
    early, late = (present.T @ (half / half.sum()) for half in (~is_late, is_late))
    rises, fades = (z > 0) & (late > _LEAST_CHANGE * early), (z < 0) & (early > _LEAST_CHANGE * late)
    bursts = YearCounts.of(present, pl.Series(year)).heaviest_bursts()
    level = np.where(bursts["burst_weight"].is_null().to_numpy(), "steady", "burst")
    return pl.DataFrame(
        {
            "trend": np.select([q_value >= _SIGNIFICANT, rises, fades], [level, "rising", "fading"], level),
            "early_share": early.round(5),
            "late_share": late.round(5),
            "late_from": np.full(len(z), year[is_late].min()),
            "z": z.round(2),
            "q_value": q_value,
        }
    ).with_columns(pl.col("q_value").round_sig_figs(3), *bursts)
