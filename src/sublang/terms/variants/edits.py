"""The user's changes to what is the same term, as keys."""

from dataclasses import dataclass, field

import numpy as np
import polars as pl

from sublang.arrays import Hashes, KeySet, distinct
from sublang.terms.variants.keys import Keys, Renames
from sublang.text.spelling import folded

DROPPED = 0


def _no_keys() -> Hashes:
    return np.zeros(0, dtype=np.uint64)


@dataclass(frozen=True, eq=False)
class Pairs:
    old: Hashes = field(default_factory=_no_keys)
    new: Hashes = field(default_factory=_no_keys)

    def added_to(self, keys: Hashes) -> Hashes:
        """A form that is kept apart is a candidate if its term is."""
        every: Hashes = distinct(np.append(keys, self.new[KeySet(keys).hits(self.old)[0]]))
        return np.delete(every, every == DROPPED)


@dataclass(frozen=True, eq=False)
class Edits:
    renames: Renames = field(default_factory=lambda: Renames(_no_keys(), _no_keys()))
    wanted: Hashes = field(default_factory=_no_keys)  # terms whatever their tags
    apart: Pairs = field(default_factory=Pairs)  # for each form that is kept apart, its usual key and one of its own
    labels: dict[int, str] = field(default_factory=dict)


def keys_as_written(words: pl.Series) -> Keys:
    """Keys that merge nothing but letter case. A form that is kept apart has the complement of such a key."""
    return Keys.of((" " + folded(words)).str.replace(r"^ (-\w)", "${1}"))
