"""Work that depends on the word alone need not be done again in each shard."""

from collections.abc import Callable
from functools import cache
from threading import Lock
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from sublang.arrays import Bools, Hashes, Ints, matches
from sublang.text.spelling import composed

_MOST_WORDS = 400_000
_SLOT_BITS = 20


class WordMemo:
    """Remembers the row that a function of some distinct spellings gave for each.

    A word that loses its slot to another is worked out again. Rows are only ever added, so reading needs no lock.
    """

    def __init__(self, function: Callable[[pl.Series], NDArray[Any]]) -> None:
        self._function, self._lock = function, Lock()
        self._places = np.zeros(2**_SLOT_BITS, dtype=np.int32)  # 0 is no word's
        self._hashes = np.zeros(_MOST_WORDS, dtype=np.uint64)
        self._rows: NDArray[Any] | None = None
        self._count = 1

    def __call__(self, spellings: pl.Series) -> NDArray[Any]:
        hashes = spellings.hash().to_numpy()
        places = self._places.take(_slots(hashes))
        new = np.flatnonzero((self._hashes.take(places) != hashes) | (places == 0))
        if self._rows is not None and not len(new):
            return self._rows.take(places, axis=0)
        fresh = self._function(spellings.gather(new))
        rows = self._remember(hashes[new], fresh).take(places, axis=0)
        rows[new] = fresh
        return rows

    def _remember(self, hashes: Hashes, fresh: NDArray[Any]) -> NDArray[Any]:
        with self._lock:
            if self._rows is None:
                self._rows = np.zeros((_MOST_WORDS, *fresh.shape[1:]), dtype=fresh.dtype)
            start, stop = self._count, self._count + len(hashes)
            if stop <= _MOST_WORDS:
                self._rows[start:stop], self._hashes[start:stop], self._count = fresh, hashes, stop
                self._places[_slots(hashes)] = np.arange(start, stop)
            return self._rows


def _slots(hashes: Hashes) -> Ints:
    return (hashes >> np.uint64(64 - _SLOT_BITS)).view(np.int64)


def tokens_matching(spellings: pl.Series, word: Ints, **patterns: str) -> dict[str, Bools]:
    """For each of up to sixteen patterns, the tokens that match it once their accents are composed."""
    bits = _pattern_memo(*patterns.values())(spellings).take(word)
    return {name: bits & (1 << place) != 0 for place, name in enumerate(patterns)}


@cache
def _pattern_memo(*patterns: str) -> WordMemo:
    def bits_of(spellings: pl.Series) -> Ints:
        spellings, bits = composed(spellings), np.zeros(len(spellings), dtype=np.uint16)
        for place, pattern in enumerate(patterns):
            bits |= matches(spellings, pattern) * np.uint16(1 << place)
        return bits

    return WordMemo(bits_of)
