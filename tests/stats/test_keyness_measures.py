import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from scipy.spatial.distance import jensenshannon

from sublang.stats import keyness
from sublang.stats.association import log_likelihood, negative_entropy

CELL = st.integers(1, 100_000)


@given(CELL, CELL, CELL, CELL)
def test_log_likelihood_agrees_with_scipy(a, b, c, d):
    expected = stats.chi2_contingency([[a, b], [c, d]], correction=False, lambda_="log-likelihood").statistic
    ours = log_likelihood(a, a + b, a + c, a + b + c + d)
    assert ours == pytest.approx(np.sign(a * d - b * c) * expected, abs=1e-6)


def test_log_likelihood_of_a_table_with_empty_cells():
    assert log_likelihood(10, 10, 10, 20) == pytest.approx(40 * np.log(2))


@given(st.integers(0, 300), st.floats(0.01, 300))
def test_poisson_measures_agree_with_scipy(count, mean):
    assert keyness.poisson_percentile(count, mean) == pytest.approx(stats.poisson.cdf(count, mean))
    lower, upper = stats.poisson.logcdf(count, mean), stats.poisson.logsf(count, mean)
    if min(lower, upper) > -600:
        assert keyness.poisson_surprise(count, mean) == pytest.approx((-upper if upper < lower else lower) / np.log(10))


def test_surprise_keeps_the_order_where_percentiles_tie():
    counts = np.arange(0, 9000, 7.0)
    assert (np.diff(keyness.poisson_surprise(counts, 2000)) > 0).all()
    assert keyness.poisson_percentile(counts[-2], 2000) == keyness.poisson_percentile(counts[-1], 2000)


def test_chi_square_cells_add_up_to_pearsons():
    table = np.array([[12.0, 5, 9], [3, 20, 8]])
    found = stats.chi2_contingency(table)
    assert keyness.chi_square(table, found.expected_freq).sum() == pytest.approx(found.statistic)


def test_effect_sizes_by_worked_examples():
    count, other = np.array([40, 8]), np.array([20, 0])
    assert keyness.log_ratio(count, 1e6, other, 2e6).tolist() == [2, 5]
    assert keyness.simple_maths(count, 1e6, other, 2e6) == pytest.approx([41 / 11, 9])


def test_distances_agree_with_scipy():
    counts = np.random.default_rng(0).poisson(1.0, (5, 40)).astype(float)
    expected = [[jensenshannon(one, other, base=2) for other in counts] for one in counts]
    assert keyness.jensen_shannon(counts) == pytest.approx(np.array(expected))


def test_negative_entropy():
    assert negative_entropy(np.array([[3.0, 0, 0], [1, 2, 5]])) == pytest.approx([0, -stats.entropy([1, 2, 5])])
