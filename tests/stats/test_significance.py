import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse, stats
from sklearn.metrics import cohen_kappa_score

from sublang.stats.proportions import cohen_kappa, log_ratio_interval, wilson_interval
from sublang.stats.testing import false_discovery, hedges_g, trend_test, welch_test


def moments(*samples):
    measures = (np.mean, lambda values: np.var(values, ddof=1), len)
    return [tuple(np.array([measure(values)], dtype=float) for values in samples) for measure in measures]


@given(st.integers(0, 1000), st.integers(2, 30), st.integers(2, 30))
def test_welch_agrees_with_scipy(seed, size, other_size):
    random = np.random.default_rng(seed)
    one, other = random.normal(0, 1, size), random.normal(1, 3, other_size)
    expected = stats.ttest_ind(one, other, equal_var=False)
    assert np.ravel(welch_test(*moments(one, other))) == pytest.approx(
        [expected.statistic, expected.df, expected.pvalue]
    )


def test_samples_that_do_not_vary_get_no_p_value():
    assert np.isnan(welch_test(*moments([1, 1], [2, 2]))[2])


def test_hedges_g_by_a_worked_example():
    # Means 4 and 2, both variances 4, and a correction of 1 − 3/15.
    assert hedges_g(*moments([2, 4, 6], [0, 2, 4])) == pytest.approx(0.8)


@given(st.lists(st.floats(0, 1), min_size=1, max_size=30))
def test_false_discovery_agrees_with_scipy_and_skips_gaps(p_values):
    adjusted = false_discovery(np.array([np.nan, *p_values]))
    assert np.isnan(adjusted[0])
    assert adjusted[1:] == pytest.approx(stats.false_discovery_control(p_values))


def test_the_trend_test_is_a_scaled_correlation():
    random = np.random.default_rng(0)
    years = random.integers(2000, 2020, 400).astype(float)
    present = 1.0 * (random.random(400) < (years - 1995) / 50)
    z, p = trend_test(sparse.csr_array(np.column_stack([present, np.ones(400)])), years)
    assert z == pytest.approx([stats.pearsonr(present, years).statistic * 400**0.5, 0])
    assert p == pytest.approx(2 * stats.norm.sf(np.abs(z)))


@given(st.integers(0, 50), st.integers(1, 50))
def test_wilson_agrees_with_scipy(count, rest):
    expected = stats.binomtest(count, count + rest).proportion_ci(method="wilson")
    assert wilson_interval(count, count + rest) == pytest.approx(tuple(expected), abs=1e-9)


def test_the_interval_of_a_ratio_agrees_with_scipy():
    expected = stats.contingency.relative_risk(27, 122, 44, 487).confidence_interval()
    assert np.exp(log_ratio_interval(27, 122, 44, 487)) == pytest.approx(np.array(expected))


def test_kappa_agrees_with_scikit_learn():
    first, second = np.random.default_rng(0).choice(["SSL", "SG", "DG"], (2, 60), p=[0.6, 0.3, 0.1])
    second[:30] = first[:30]
    assert cohen_kappa(first, second) == pytest.approx(cohen_kappa_score(first, second))
    assert np.isnan(cohen_kappa(np.array(["SG"] * 3), np.array(["SG"] * 3)))
