"""A phrase's key is a polynomial hash of its words' letters, Σ byteᵢ × Bⁱ modulo 2⁶⁴.

So the key of any run of words follows from running sums, and no phrase is built as a string in order to be counted.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from sublang.arrays import Hashes, Ints, bounds, owners

_BASE = 0x9E3779B97F4A7C15
_LETTERS_READ = 100
_MOST_BYTES = 2**14
_POWERS, _INVERSE_POWERS = (
    np.cumprod(np.array([1, *[base] * _MOST_BYTES], dtype=np.uint64)) for base in (_BASE, pow(_BASE, -1, 2**64))
)


@dataclass(frozen=True, eq=False)
class Keys:
    """For each of some words, its `hash` and its `size` in bytes. A word of size 0 adds nothing to a phrase."""

    hash: Hashes
    size: Ints

    @classmethod
    def of(cls, words: pl.Series) -> "Keys":
        words = words.str.head(_LETTERS_READ)
        edges = bounds(words.str.len_bytes().to_numpy())
        letters = np.frombuffer(words.str.join("").item().encode(), dtype=np.uint8)
        place = np.arange(len(letters)) - edges[owners(edges)]
        return cls(np.diff(_running_sum(letters * _POWERS[place + 1])[edges]), np.diff(edges).astype(np.int16))

    def __len__(self) -> int:
        return len(self.hash)

    def __getitem__(self, rows: Ints) -> "Keys":
        return Keys(self.hash.take(rows), self.size.take(rows))

    def followed_by(self, more: "Keys") -> "Keys":
        return Keys(np.concatenate([self.hash, more.hash]), np.concatenate([self.size, more.size]))

    def joined(self, edges: Ints) -> "Keys":
        """The words between each two edges, as one."""
        size = np.minimum(np.diff(bounds(self.size)[edges]), _MOST_BYTES).astype(np.int16)
        return Keys(RunningKeys(self).of(edges[:-1], edges[1:]), size)


class RunningKeys:
    """Gives the key of any run of a text's words at once."""

    def __init__(self, words: Keys) -> None:
        size = words.size.astype(np.intp)
        self._sums = _running_sum(words.hash * _running_product(_POWERS.take(size))[:-1])
        self._inverses = _running_product(_INVERSE_POWERS.take(size))

    def of(self, start: Ints, stop: Ints) -> Hashes:
        return (self._sums.take(stop) - self._sums.take(start)) * self._inverses.take(start)

    def of_every_run(self, longest: int, block: int = 2**15) -> Iterator[tuple[int, int, Hashes]]:
        """A first token, a length, and the keys of the runs of that length from it and from the following tokens."""
        for first in range(0, len(self._sums), block):
            sums, inverses = self._sums[first : first + block + longest], self._inverses[first : first + block]
            for length in range(1, min(longest, len(sums) - 1) + 1):
                count = min(block, len(sums) - length)
                keys = sums[length : length + count] - sums[:count]
                keys *= inverses[:count]
                yield first, length, keys


def _running_sum(values: Hashes) -> Hashes:
    sums = np.zeros(len(values) + 1, dtype=np.uint64)
    np.cumsum(values, out=sums[1:])
    return sums


def _running_product(values: Hashes) -> Hashes:
    products = np.ones(len(values) + 1, dtype=np.uint64)
    np.cumprod(values, out=products[1:])
    return products


class KeySet:
    """Distinct keys, to be looked for among many that are mostly not there."""

    def __init__(self, keys: Hashes) -> None:
        self._order = np.append(np.argsort(keys), -1).astype(np.int32)
        self._sorted = np.append(keys[self._order[:-1]], np.uint64(2**64 - 1))
        bits = int(np.clip((16 * len(keys)).bit_length(), 12, 24))
        self._shift = np.uint64(64 - bits)
        slots = self._slots(self._sorted[:-1])
        self._is_taken = np.zeros(2**bits, dtype=bool)
        self._is_taken[slots] = True
        self._first = np.zeros(2**bits, dtype=np.int32)
        self._first[slots[::-1]] = np.arange(len(slots))[::-1]

    def __len__(self) -> int:
        return len(self._sorted) - 1

    def _slots(self, keys: Hashes) -> Ints:
        return (keys >> self._shift).view(np.int64)

    def hits(self, keys: Hashes) -> tuple[Ints, Ints]:
        """Which of these keys are in the set, and their places in it."""
        slots = self._slots(keys)
        maybe = np.flatnonzero(self._is_taken.take(slots))
        keys, at = keys.take(maybe), self._first.take(slots.take(maybe))
        behind = np.flatnonzero(self._sorted.take(at) < keys)
        while len(behind):
            at[behind] += 1
            behind = behind[self._sorted.take(at[behind]) < keys[behind]]
        found = np.flatnonzero(self._sorted.take(at) == keys)
        return maybe.take(found), self._order.take(at.take(found))

    def place_of(self, keys: Hashes) -> Ints:
        """-1 for a key that is absent."""
        places = np.full(len(keys), -1, dtype=np.int32)
        rows, found = self.hits(keys)
        places[rows] = found
        return places

    def runs(self, text: RunningKeys, longest: int) -> tuple[Ints, Ints, Ints]:
        """The start, stop and place in the set of every run of up to `longest` words that has one of the keys."""
        parts = [np.zeros((3, 0), dtype=np.int32)]
        for first, length, keys in text.of_every_run(longest if len(self) else 0):
            rows, places = self.hits(keys)
            parts.append(np.array([rows + first, rows + first + length, places], dtype=np.int32))
        start, stop, place = np.hstack(parts)
        return start, stop, place


class Renames:
    """Gives some keys others in their place."""

    def __init__(self, old: Hashes, new: Hashes) -> None:
        self.old, self.new, self._set = old, new, KeySet(old)

    def __call__(self, keys: Hashes) -> Hashes:
        rows, places = self._set.hits(keys)
        keys = keys.copy()
        keys[rows] = self.new[places]
        return keys

    def sources_of(self, keys: Hashes) -> Hashes:
        """These keys, and those that become one of them."""
        return np.union1d(keys, self.old[np.isin(self.new, keys)]) if len(self.old) else keys
