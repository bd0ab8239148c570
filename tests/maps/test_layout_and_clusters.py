import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize, sparse
from scipy.spatial.distance import pdist, squareform
from sklearn.metrics import adjusted_rand_score

import sublang
from sublang.networks.layout import layout_quality, standardised, vos_layout
from sublang.networks.leiden import find_clusters, potts_quality
from sublang.networks.network import association_strength, co_occurrences


def planted(sizes, seed=0, between=0.3):
    group = np.repeat(np.arange(len(sizes)), sizes)
    counts = np.triu(np.random.default_rng(seed).poisson(np.where(group[:, None] == group, 6, between)), 1)
    return sparse.csr_array(1.0 * (counts + counts.T)), group


def test_counting_and_association_strength_by_a_worked_example():
    counts = sparse.csr_array([[2, 3, 0], [1, 1, 1], [0, 0, 4]])
    assert co_occurrences(counts, binary=False).toarray().tolist() == [[0, 7, 1], [7, 0, 1], [1, 1, 0]]
    binary = co_occurrences(counts)
    assert binary.toarray().tolist() == [[0, 2, 1], [2, 0, 1], [1, 1, 0]]
    assert squareform(association_strength(binary).toarray().round(9)) == pytest.approx([16 / 9, 8 / 6, 8 / 6])


@pytest.mark.parametrize(("attraction", "repulsion"), [(2, 1), (2, 0), (1, 0), (2, -1), (3, 1)])
def test_the_layout_is_as_good_as_a_general_optimisers(attraction, repulsion):
    similarity = association_strength(planted([5, 4, 3], between=1.5)[0])
    strengths = squareform(similarity.toarray().round(9))

    def energy(flat, scale=1):
        distances = scale * pdist(flat.reshape(-1, 2))
        push = np.log(distances) if repulsion == 0 else distances**repulsion / repulsion
        return strengths @ distances**attraction / attraction - push.sum()

    starts = np.random.default_rng(0).normal(size=(3, 24))
    theirs = min(optimize.minimize(energy, start).fun for start in starts)
    places = vos_layout(similarity, attraction=attraction, repulsion=repulsion, starts=10)
    ours = optimize.minimize_scalar(lambda scale: energy(places, scale), bounds=(0.01, 50)).fun
    # Below a repulsion of 0 there are many local minima, and ten starts need not find the lowest.
    assert ours <= theirs + (5e-3 if repulsion < 0 else 1e-3) * abs(theirs)


@given(st.integers(0, 1000))
def test_standard_coordinates_do_not_depend_on_turning_or_scale(seed):
    places = np.random.default_rng(seed).exponential(size=(9, 2))
    turn = np.array([[np.cos(seed), np.sin(seed)], [np.sin(seed), -np.cos(seed)]])
    standard = standardised(places)
    assert standardised(7 * places @ turn + 3) == pytest.approx(standard)
    assert pdist(standard).mean() == pytest.approx(1)
    assert standard[:, 0].var() >= standard[:, 1].var()
    assert (np.median(standard, axis=0) <= 0).all()


def test_quality_by_a_worked_example():
    line = sparse.csr_array([[0.0, 3, 0], [3, 0, 1], [0, 1, 0]])
    # Distances 1, 2 and 3, whose mean is 2.
    assert layout_quality(line, np.array([[0.0, 0], [1, 0], [3, 0]])) == pytest.approx((3 * 1 + 1 * 4) / 4 / 2**2)
    assert potts_quality(line, np.array([1, 1, 2])) == pytest.approx((6 - 5) / 8)


@settings(max_examples=8)
@given(st.integers(0, 1000))
def test_clusters_reach_the_best_of_all_partitions(seed):
    similarity = association_strength(planted([3, 3], seed, between=3)[0])
    partitions = (np.array([0, *rest]) for rest in itertools.product(*map(range, range(2, 7))))
    best = max(potts_quality(similarity, clusters) for clusters in partitions)
    assert potts_quality(similarity, find_clusters(similarity)) == pytest.approx(best)


def test_planted_clusters_are_numbered_by_size_and_follow_the_options():
    weights, group = planted([12, 20, 4, 16])
    similarity = association_strength(weights)
    clusters = find_clusters(similarity)
    assert adjusted_rand_score(group, clusters) == 1
    assert np.bincount(clusters).tolist() == [0, 20, 16, 12, 4]
    assert find_clusters(similarity, min_size=5).max() == 3
    assert find_clusters(similarity, resolution=0).max() == 1
    assert find_clusters(similarity, resolution=4).max() > 4


def test_a_disconnected_network_loses_no_node():
    source, target = np.array([[0, 1, 2, 3, 5], [1, 2, 0, 4, 6]])
    found = sublang.term_map(sublang.Network.from_links(list("abcdefgh"), source, target, np.ones(5)))
    assert found.table["term"].to_list() == list("abcdefgh")
    assert pdist(found.table["x", "y"].to_numpy()).min() > 0.05
    assert "4 parts" in found.notes[0]
