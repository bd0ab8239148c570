"""The array structures that stand in for a dictionary and a `group_by`, against those."""

import numpy as np
import polars as pl
import pytest

from sublang.arrays import KeySet
from sublang.terms.uses.matching import in_text_order
from sublang.terms.uses.row_groups import RowGroups
from sublang.text.concordance import Spans


@pytest.mark.parametrize(("size", "highest"), [(0, 2**64), (1, 2**64), (5000, 2**64), (300, 400)])
def test_a_key_set_finds_the_first_place_of_each_key(size, highest):
    chance = np.random.default_rng(size)
    keys, others = (chance.integers(highest, size=count, dtype=np.uint64) for count in (size, 70_000))
    asked = chance.permutation(np.concatenate([keys, others, np.array([0, 2**64 - 1], dtype=np.uint64)]))
    places = {key: place for place, key in reversed(list(enumerate(keys.tolist())))}
    assert KeySet(keys).place_of(asked).tolist() == [places.get(key, -1) for key in asked.tolist()]


@pytest.mark.parametrize("size", [0, 1, 500])
def test_row_groups_agree_with_polars(size):
    group, coarse, fine = np.random.default_rng(size).integers(200, size=(3, size))
    table = pl.DataFrame({"group": group, "is_odd": coarse % 2 == 1, "fine": -fine / 7, "count": coarse})
    groups, by = RowGroups(table.select("group")), ("is_odd", "fine", "count")
    best = table.group_by("group", maintain_order=True).agg(pl.all().sort_by(by).last())
    assert table[groups.best(table, by)].equals(best)
    assert groups.totals(table["count"]).tolist() == table.select(pl.sum("count").over("group"))["count"].to_list()


def test_spans_are_put_in_text_order_with_the_longest_first():
    spans = Spans(np.array([2**31 - 256, 4, 4, 0]), np.array([255, 1, 3, 2]), np.array([2**22, 7, 0, 5], np.int32))
    ordered = in_text_order(spans)
    rows = zip(ordered.start, ordered.length, ordered.item, strict=True)
    assert list(rows) == [(0, 2, 5), (4, 3, 0), (4, 1, 7), (2**31 - 256, 255, 2**22)]
