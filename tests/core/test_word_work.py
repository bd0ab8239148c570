"""The shortcuts of the first pass give what the plain way gives."""

import re
from itertools import pairwise, product

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal

from sublang.arrays import bounds
from sublang.tables import Sum
from sublang.terms.variants.wordings import Wordings
from sublang.text.languages.endings import Rules


@pytest.mark.parametrize("size", [0, 1, 5000])
def test_a_sum_is_a_group_by(size):
    rng = np.random.default_rng(size)
    first, second = rng.integers(30, size=(2, size))
    table = pl.DataFrame(
        {"a": first, "b": second, "count": rng.integers(9, size=size), "share": rng.integers(9, size=size) / 4}
    ).with_columns(name=pl.when(pl.col("a") > 0).then(pl.col("a").cast(pl.String)), is_odd=pl.col("count") % 2 == 1)
    for keys, alike in ((("a", "b"), "name"), (("name", "b"), "a")):
        expected = table.group_by(keys).agg(pl.sum("count", "share", "is_odd"), pl.first(alike))
        found = Sum(*keys, alike=(alike,)).of([table[: size // 3], table[size // 3 :]])
        assert_frame_equal(found, expected, check_row_order=False, check_column_order=False, check_dtypes=False)


def test_no_rule_that_fits_is_passed_over():
    text = r"(?<=e)n> en>um es?> ([nt])\1en>\1 (?:en|s)>x e\w> 's> n{2}>n ^ten>tan"
    pairs = [rule.split(">") for rule in text.split()]
    rules = Rules(text)
    for word in ("".join(letters) for size in range(5) for letters in product("enst'", repeat=size)):
        stems = [re.sub(f"(?:{old})$", new, word, count=1) for old, new in pairs if re.search(f"(?:{old})$", word)]
        assert rules.stems(word) == [stem for stem in stems if len(stem) > 1]


def test_words_are_replaced_by_wordings():
    wordings = Wordings(np.array([1, 2, 3, 4, 5, 6]), bounds(np.array([2, 0, 1, 3])))
    new = wordings.replaced(np.array([1, 2]), wordings.take(np.array([3, 0])))
    assert [new.rows[start:stop].tolist() for start, stop in pairwise(new.edges)] == [
        [1, 4, 5, 6], [], [1, 2], [4, 5, 6],
    ]  # fmt: skip
