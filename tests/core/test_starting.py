import numpy as np
import polars as pl
import pytest
import wordfreq
from polars.testing import assert_frame_equal
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from sublang.arrays import components
from sublang.text.languages.frequencies import common_words, word_rates
from tools import prebuild


def test_prebuilt_tables_are_up_to_date():
    """If not, run tools/prebuild.py."""
    paths = set()
    for path, table in prebuild.tables():
        assert_frame_equal(pl.read_parquet(path.read_bytes()), table, check_exact=True)
        paths.add(path)
    assert paths == set((prebuild.DATA / "prebuilt").iterdir())


@pytest.mark.parametrize("code", ["en", "tr"])
def test_word_lists_are_those_that_wordfreq_gives(code):
    assert word_rates(code) == wordfreq.get_frequency_dict(code)
    assert common_words(code) == list(wordfreq.iter_wordlist(code, "small"))


def test_a_language_that_wordfreq_lacks_has_no_words():
    assert (word_rates("la"), common_words("la")) == ({}, [])


@pytest.mark.parametrize("links", [0, 1, 40, 100, 150, 600])
def test_components_agree_with_scipy(links):
    first, second = np.random.default_rng(links).integers(200, size=(2, links))
    graph = sparse.coo_array((np.ones(links), (first, second)), (200, 200))
    assert components(first, second, 200).tolist() == connected_components(graph, directed=False)[1].tolist()


def test_terms_to_a_table_imports_no_library_that_it_can_do_without(start, tmp_path):
    (tmp_path / "star.txt").write_text("The neutron star has an accretion disk.")
    process = start("-X", "importtime", "-m", "sublang", "terms", "star.txt", "-o", "terms.csv")
    imported = {line.rpartition("|")[2].strip() for line in process.communicate()[1].splitlines()}
    assert process.returncode == 0
    assert "polars" in imported
    slow = "bibtexparser httpx igraph jinja2 rdflib rich sklearn wordfreq scipy.linalg scipy.special scipy.stats"
    assert imported & set(slow.split()) == set()
