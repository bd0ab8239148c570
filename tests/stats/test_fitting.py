import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse, stats
from sklearn.metrics import adjusted_rand_score
from sklearn.mixture import GaussianMixture

from sublang.stats.mixtures import fit_mixture, normality
from sublang.stats.plsa import fit_topics


@given(st.integers(0, 10_000), st.integers(1, 6))
def test_em_never_lowers_the_likelihood(seed, topics):
    counts = sparse.csr_array(np.random.default_rng(seed).poisson(0.4, (25, 30)) + np.eye(25, 30))
    found = fit_topics(counts, topics, seed=seed, steps=40)
    assert np.diff(found.log_likelihoods).min() > -1e-8
    for shares in (found.prior, found.documents, found.units):
        assert shares.sum(axis=0) == pytest.approx(1)


@pytest.mark.parametrize("seed", range(3))
def test_plsa_recovers_planted_topics(seed):
    document_topic, unit_topic = np.arange(300) % 4, np.arange(80) % 4
    chance = np.where(document_topic[:, None] == unit_topic, 0.4, 0.01)
    present = sparse.csr_array(1.0 * (np.random.default_rng(seed).random(chance.shape) < chance))
    assert adjusted_rand_score(unit_topic, fit_topics(present, 4, seed=seed).units.argmax(axis=1)) == 1


@pytest.mark.parametrize("means", [[0], [0, 7], [0, 8, 15]])
def test_bic_finds_the_planted_mixture(means):
    random = np.random.default_rng(len(means))
    values = np.concatenate([random.normal(mean, 1, 60 + 30 * place) for place, mean in enumerate(means)])
    ours = fit_mixture(values)
    theirs = GaussianMixture(len(means), random_state=0, tol=1e-8).fit(values[:, None])
    assert ours.means == pytest.approx(means, abs=0.4)
    assert ours.means == pytest.approx(np.sort(theirs.means_.ravel()), abs=0.01)
    assert ours.bic(values) == pytest.approx(theirs.bic(values[:, None]), abs=0.01)


def test_normality_is_untested_for_too_few_or_equal_values():
    values = np.random.default_rng(0).exponential(size=30)
    assert normality(values) == pytest.approx(tuple(stats.shapiro(values)))
    assert np.isnan([normality(values[:2]), normality(np.ones(9))]).all()
