"""Pavlyshenko's (2016) tests, over a matrix of texts × fields."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from sublang import progress
from sublang.arrays import Floats, Ints
from sublang.stats.mixtures import fit_mixture, normality
from sublang.stats.testing import false_discovery, hedges_g, welch_test

LEVEL = 0.05
POOLED = "(all)"
_SHUFFLES = 200
_TESTS_IN_SHUFFLES = 20_000_000


@dataclass(frozen=True, eq=False)
class Sample:
    values: Floats  # text × field
    author: Ints  # of each text
    authors: pl.Series
    fields: pl.Series
    ids: pl.Series

    @property
    def sizes(self) -> Ints:
        return np.bincount(self.author, minlength=len(self.authors))

    def moments(self, author: Ints | None = None) -> tuple[Floats, Floats]:
        """Author × field means and sample variances; the variance of one text is NaN."""
        author = self.author if author is None else author
        member, sizes = np.eye(len(self.authors))[author].T, self.sizes[:, None]
        means = member @ self.values / sizes
        return means, member @ (self.values - means[author]) ** 2 / np.where(sizes > 1, sizes - 1, np.nan)

    def pairs(self, author: Ints | None = None) -> tuple[tuple[Floats, Floats], ...]:
        """Means, variances and sizes of both sides of each pair of authors."""
        first, second = np.triu_indices(len(self.authors), 1)
        return tuple((part[first], part[second]) for part in (*self.moments(author), 1.0 * self.sizes[:, None]))


def pairwise_tests(sample: Sample) -> pl.DataFrame:
    first, second = np.triu_indices(len(sample.authors), 1)
    sides, count = sample.pairs(), len(sample.fields)
    t, freedom, p = (part.ravel() for part in welch_test(*sides))
    too_few = np.repeat(np.minimum(sample.sizes[first], sample.sizes[second]) < 2, count)
    table = {
        "field": sample.fields.gather(np.tile(np.arange(count), len(first))),
        "author": sample.authors.gather(np.repeat(first, count)),
        "other_author": sample.authors.gather(np.repeat(second, count)),
        "t": t,
        "df": freedom,
        "p_value": p,
        "q_value": false_discovery(p),
        "hedges_g": np.where(np.isnan(p), np.nan, hedges_g(*sides).ravel()),
        "note": np.where(too_few, "too few texts", np.where(np.isnan(p), "no variance", "")),
    }
    return pl.DataFrame(table).fill_nan(None)


def dividing_power(sample: Sample, seed: int) -> pl.DataFrame:
    """For each field, the share of the pairs that could be tested which differ, also with authors shuffled."""

    def share(p_values: Floats) -> Floats:
        tested = (~np.isnan(p_values)).sum(axis=0)
        shares: Floats = (p_values < LEVEL).sum(axis=0) / np.where(tested > 0, tested, np.nan)
        return shares

    p_values = welch_test(*sample.pairs())[2]
    random, count = (
        np.random.default_rng(seed),
        int(np.clip(_TESTS_IN_SHUFFLES // max(p_values.size, 1), 20, _SHUFFLES)),
    )
    shuffled = np.array([share(welch_test(*sample.pairs(random.permutation(sample.author)))[2]) for _ in range(count)])
    shuffled, power, authors = np.nan_to_num(shuffled), share(p_values), len(sample.authors)
    table = {
        "field": sample.fields,
        "mean": sample.values.mean(axis=0),
        "deviation_of_means": sample.moments()[0].std(axis=0, ddof=1) if authors > 1 else np.full(len(power), np.nan),
        "dividing_power": power,
        "dividing_power_2016": power * (authors - 1) / authors,
        "dividing_power_adjusted": share(false_discovery(p_values.ravel()).reshape(p_values.shape)),
        "shuffled": np.where(np.isnan(power), np.nan, shuffled.mean(axis=0)),
        "shuffled_95": np.where(np.isnan(power), np.nan, np.quantile(shuffled, 0.95, axis=0)),
    }
    return (
        pl.DataFrame(table).fill_nan(None).sort("dividing_power", descending=True, nulls_last=True, maintain_order=True)
    )


def normality_tests(sample: Sample) -> pl.DataFrame:
    """Shapiro-Wilk for each field: all texts together, then each author's."""
    sets = [
        (POOLED, sample.values),
        *((name, sample.values[sample.author == a]) for a, name in enumerate(sample.authors)),
    ]
    rows = [
        (name, field, len(values), *normality(column))
        for name, values in sets
        for field, column in zip(sample.fields, values.T, strict=True)
    ]
    table = pl.DataFrame(rows, ["author", "field", "texts", "w", "p_value"], orient="row")
    untested = pl.when(pl.col("texts") < 3).then(pl.lit("too few texts")).otherwise(pl.lit("no variance"))
    return (
        table.with_columns(q_value=false_discovery(table["p_value"].to_numpy()))
        .fill_nan(None)
        .with_columns(
            normal=pl.col("p_value") >= LEVEL, note=pl.when(pl.col("w").is_null()).then(untested).otherwise(pl.lit(""))
        )
    )


def mixtures(sample: Sample, tests: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Where an author's field is not normal: the mixture's components, and the subgroup of each text."""
    rejected = tests.slice(len(sample.fields)).with_row_index().filter(~pl.col("normal"))
    components, subgroups = [], []
    for place, name, field in progress.track(
        rejected["index", "author", "field"].iter_rows(), "Fitting mixtures", rejected.height
    ):
        rows = np.flatnonzero(sample.author == place // len(sample.fields))
        values = sample.values[rows, place % len(sample.fields)]
        mixture = fit_mixture(values)
        part, gain = mixture.component_of(values), fit_mixture(values, 1).bic(values) - mixture.bic(values)
        for number, parameters in enumerate(zip(mixture.weights, mixture.means, mixture.deviations, strict=True)):
            components.append(
                (name, field, len(mixture.weights), number + 1, int((part == number).sum()), *parameters, gain)
            )
        if len(mixture.weights) > 1:
            subgroups += [
                (name, field, int(k) + 1, text, v)
                for k, text, v in zip(part, sample.ids.gather(rows), values, strict=True)
            ]
    names = {"author": pl.String, "field": pl.String}
    numbers = dict.fromkeys(("components", "subgroup", "texts"), pl.Int64)
    parameters_schema = dict.fromkeys(("weight", "mean", "deviation", "bic_gain"), pl.Float64)
    return (
        pl.DataFrame(components, {**names, **numbers, **parameters_schema}, orient="row"),
        pl.DataFrame(
            subgroups, {**names, "subgroup": pl.Int64, "id": pl.String, "frequency": pl.Float64}, orient="row"
        ),
    )
