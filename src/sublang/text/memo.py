"""Work that depends on the word alone need not be done again in each shard."""

from collections.abc import Callable
from threading import Lock
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

_MOST_WORDS = 400_000


class WordMemo:
    """Remembers the row that a function of some distinct spellings gave for each."""

    def __init__(self, function: Callable[[pl.Series], NDArray[Any]]) -> None:
        self._function, self._lock = function, Lock()
        self._known = np.array([2**64 - 1], dtype=np.uint64), np.zeros(1, dtype=np.intp)
        self._rows: NDArray[Any] | None = None

    def __call__(self, spellings: pl.Series) -> NDArray[Any]:
        hashes = spellings.hash().to_numpy()
        order = np.argsort(hashes)
        known, places = self._known
        at = np.searchsorted(known, hashes[order])
        is_known = known[at] == hashes[order]
        new = order[~is_known]
        fresh = self._function(spellings[new])
        rows = np.empty((len(hashes), *fresh.shape[1:]), dtype=fresh.dtype)
        rows[new] = fresh
        if self._rows is not None:
            rows[order[is_known]] = self._rows[places[at[is_known]]]
        self._remember(hashes[new], fresh)
        return rows

    def _remember(self, hashes: NDArray[np.uint64], fresh: NDArray[Any]) -> None:
        with self._lock:
            known, places = self._known
            if len(known) + len(hashes) > _MOST_WORDS:
                return
            if self._rows is None:
                self._rows = np.empty((_MOST_WORDS, *fresh.shape[1:]), dtype=fresh.dtype)
            own, at = np.arange(len(known), len(known) + len(hashes)), np.searchsorted(known, hashes)
            self._rows[own] = fresh
            self._known = np.insert(known, at, hashes), np.insert(places, at, own)
