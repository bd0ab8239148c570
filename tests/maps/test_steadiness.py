import invented
import numpy as np
import polars as pl
import pytest
from scipy.spatial.distance import cdist

import sublang
from sublang.errors import SublangError
from sublang.formats.earlier_maps import anchor_bytes
from sublang.networks.earlier import numbered_like
from sublang.networks.network import Network


def network(seed, without=(), size=120, islands=0):
    """Six groups that are linked more within than between, and further triangles that are linked to nothing."""
    random, nodes = np.random.default_rng(seed), np.arange(size)
    source, target = np.nonzero(
        np.triu(random.random((size, size)) < np.where(nodes[:, None] % 6 == nodes % 6, 0.5, 0.08), 1)
    )
    extra = np.arange(3 * islands)
    source, target = np.append(source, size + extra), np.append(target, size + extra // 3 * 3 + (extra + 1) % 3)
    labels = [f"item {row}" for row in range(size + 3 * islands)]
    whole = Network.from_links(labels, source, target, random.integers(1, 5, len(source)))
    kept = np.setdiff1d(np.arange(len(labels)), without)
    return Network(whole.items[kept], whole.weights[kept][:, kept])


def changes(before, after):
    """The mean move as a share of the map's width, and the share of terms that have another cluster."""
    both = before.join(after.table, on="term")
    moves = np.hypot(both["x"] - both["x_right"], both["y"] - both["y_right"])
    return moves.mean() / np.ptp(before["x"].to_numpy()), (both["cluster"] != both["cluster_right"]).mean()


@pytest.fixture(scope="module")
def first():
    return sublang.term_map(network(0), cluster_names={2: "=Second, “named”"})


@pytest.mark.parametrize(("seed", "repulsion"), [(0, 1), (1, 1), (2, 0)])
def test_a_small_change_moves_little_and_is_still_a_good_map(seed, repulsion):
    whole, less = (sublang.term_map(network(seed, without), repulsion=repulsion) for without in ([], [5]))
    # No fresh map lies or is numbered this way.
    turned = whole.table.with_columns(x=-pl.col("y"), y=-pl.col("x"), cluster=7 - pl.col("cluster") % 7)
    dropped = sublang.term_map(network(seed, [5]), like=turned, repulsion=repulsion)
    grown = sublang.term_map(network(seed), like=less, repulsion=repulsion)
    for before, after, fresh in [(turned, dropped, less), (less.table, grown, whole)]:
        move, changed = changes(before, after)
        assert move < 0.03
        assert changed < 0.03
        assert after.layout_quality < 1.03 * fresh.layout_quality
        assert after.cluster_quality > 0.98 * fresh.cluster_quality


def test_a_poor_earlier_map_does_not_spoil_the_new_one(first):
    random = np.random.default_rng(0)
    scattered = first.table.with_columns(x=900 * random.random(120), y=0.0, cluster=random.integers(1, 4, 120))
    found = sublang.term_map(network(0), like=scattered)
    assert found.layout_quality < 1.05 * first.layout_quality
    assert found.cluster_quality > 0.98 * first.cluster_quality


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx", ".jsonl", ".parquet", ".txt", ".json", ".anchor"])
def test_every_saved_table_gives_the_same_map_again(first, suffix, tmp_path):
    path = tmp_path / f"map{suffix}"
    path.write_bytes(anchor_bytes(first)) if suffix == ".anchor" else sublang.save(first, path)
    again = sublang.term_map(network(0), like=sublang.load(path, kind="map"), seed=7)
    assert changes(first.table, again) == (pytest.approx(0, abs=1e-3), 0)
    assert suffix in (".txt", ".json") or again.given_names == first.given_names
    assert "earlier version" in again.methods


def test_another_resolution_takes_effect_and_places_stay(first):
    fresh, steady = (sublang.term_map(network(0), resolution=3, like=like) for like in (None, first))
    assert steady.clusters.height == fresh.clusters.height > first.clusters.height
    assert changes(first.table, steady)[0] < 1e-3


def test_clusters_keep_their_numbers_and_new_ones_fill_the_gaps():
    earlier, now = np.array([5, 5, 5, 5, 5, 2, 2, 1, 0]), np.array([1, 1, 1, 3, 3, 2, 2, 2, 4])
    assert numbered_like(now, earlier).tolist() == [5, 5, 5, 1, 1, 2, 2, 2, 3]


def test_unconnected_parts_stay_where_they_were_and_new_ones_find_room():
    before = sublang.term_map(network(0, islands=3))
    after = sublang.term_map(network(0, islands=5), like=before)
    assert changes(before.table, after)[0] < 0.03
    places = after.table["x", "y"].to_numpy()
    part = np.maximum(np.arange(135) - 117, 0) // 3
    assert cdist(places, places)[part[:, None] != part].min() > 0.05


def test_renamed_and_merged_terms_are_followed():
    corpus = invented.corpus()
    before = sublang.term_map(corpus)
    number = before.table.filter(term="tractor")["cluster"].item()
    named = before.table.with_columns(cluster_name=pl.when(cluster=number).then(pl.lit("Land")))
    renames = {term: f"thing {word}" for term, word in zip(invented.FIELDS["farming"], "bcdfghjklm", strict=True)}
    after = sublang.term_map(corpus, like=named, thesaurus=renames | {"aspirin": "stent"})
    assert set(renames.values()) <= set(after.labels)
    move, changed = changes(before.table.with_columns(pl.col("term").replace(renames)), after)
    assert (move < 0.03, changed, after.given_names) == (True, 0, {number: "Land"})


def test_a_map_of_something_else_is_set_aside_with_a_note(first):
    found = sublang.term_map(network(0), like=first.table.with_columns(pl.col("term") + "!").drop("forms"))
    assert found.table.equals(first.table)
    assert "made afresh" in found.notes[-1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("term,score\nowl,1\n", "columns term, x, y and cluster"),
        ("term,x,y,cluster\n", "columns term, x, y and cluster"),
        ("term,x,y,cluster\nowl,left,1,1\n", "Line 2 has 'left'"),
        ("term,x,y,cluster\nowl,0,1,1.5\n", "whole numbers"),
    ],
)
def test_a_file_that_is_no_map_is_refused(text, cause, tmp_path):
    (tmp_path / "bad.csv").write_text(text)
    with pytest.raises(SublangError, match=cause):
        sublang.load(tmp_path / "bad.csv", kind="map")
