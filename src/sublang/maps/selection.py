"""Chooses the terms that go on a map."""

import numpy as np
from polars import col
from scipy import sparse

from sublang.arrays import Ints, bounds, owners, ranges
from sublang.terms.ranking.subjects import IS_SUBJECT, MERIT
from sublang.terms.result import Terms
from sublang.text.concordance import outermost
from sublang.text.uses import Located, Uses

MOST_BY_DEFAULT = 1000
_POOL = 6  # times the map's size
_ROUNDS = 4


def default_size(documents: int) -> int:
    return int(min(MOST_BY_DEFAULT, max(30, round(8 * documents**0.5, -1))))


def default_min_documents(documents: int, size: int | None) -> int:
    """Enough documents to place a term, but few enough to leave a choice of terms."""
    crowding = min(1.0, default_size(documents) / size) if size else 1.0
    return max(2, round(crowding * max(documents**0.5 / 14, 3 * (documents >= 100))))


def choose_terms(terms: Terms, size: int, min_documents: int) -> tuple[Ints, Uses]:
    """Rows of the terms table, and their uses (numbered by place in those rows) that lie inside no other's."""
    eligible = terms.clues["documents"].to_numpy() >= min_documents
    if terms.settings["method"] == "default":
        eligible &= terms.are(IS_SUBJECT | col("named"))
        merit = terms.clues.select(MERIT).to_series().to_numpy()[eligible]
        ranked = np.flatnonzero(eligible)[np.argsort(-merit.round(6), kind="stable")]
    else:
        ranked = np.flatnonzero(eligible)
    ranked = ranked[: _POOL * size]
    pool = terms.uses_of(ranked, but_hidden=True).kept()
    alive = np.ones(len(ranked), dtype=bool)
    # Taking a longer term can leave a shorter one with too few uses of its own, and free its place.
    for _ in range(_ROUNDS):
        chosen = np.flatnonzero(alive)[:size]
        is_weak = pool.of_items(chosen).changed(outermost).documents() < min_documents
        if not is_weak.any():
            break
        alive[chosen[is_weak]] = False
    return ranked[chosen[~is_weak]], pool.of_items(chosen[~is_weak]).changed(outermost).kept()


def nested_pairs(terms: Terms, rows: Ints) -> sparse.csr_array:
    """Term × term: true where one is written inside the other."""
    ends = np.hstack(list(terms.uses_of(rows).shards.map(_nested_items, step="Choosing terms")))
    pairs = sparse.coo_array((np.ones(ends.shape[1]), tuple(ends)), (len(rows), len(rows)))
    return sparse.csr_array(pairs + pairs.T) > 0


def _nested_items(shard: Located) -> Ints:
    uses = shard[1]
    # In text order the longest comes first, so the uses inside one follow it.
    count = np.searchsorted(uses.start, uses.last, side="right") - np.arange(len(uses)) - 1
    outer, inner = owners(bounds(count)), ranges(np.arange(len(uses)) + 1, count)
    is_inside = uses.last[inner] <= uses.last[outer]
    pairs = np.unique(uses.item[inner[is_inside]].astype(np.int64) << 32 | uses.item[outer[is_inside]])
    return np.array([pairs >> 32, pairs & (2**32 - 1)])
