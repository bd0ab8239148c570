"""A phrase's key is a polynomial hash of its words' letters, Σ byteᵢ × Bⁱ modulo 2⁶⁴.

So the key of any run of words follows from running sums, and no phrase is built as a string in order to be counted.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from sublang.arrays import Hashes, Ints, KeySet, bounds, distinct, owners

_BASE = 0x9E3779B97F4A7C15
_LETTERS_READ = 100
_MOST_BYTES = 2**14
_BLOCK = 2**16  # words whose keys fit in the processor's cache
_POWERS: Hashes = np.multiply.accumulate(np.array([1, *[_BASE] * _MOST_BYTES], dtype=np.uint64))
_INVERSE_POWERS: Hashes = np.multiply.accumulate(np.array([1, *[pow(_BASE, -1, 2**64)] * _MOST_BYTES], dtype=np.uint64))


@dataclass(frozen=True, eq=False)
class Keys:
    """For each of some words, its `hash` and its `size` in bytes. A word of size 0 adds nothing to a phrase."""

    hash: Hashes
    size: Ints

    @classmethod
    def of(cls, words: pl.Series) -> "Keys":
        if len(words) > _BLOCK:
            return cls.of(words[: len(words) // 2]).followed_by(cls.of(words[len(words) // 2 :]))
        words = words.str.head(_LETTERS_READ)
        edges = bounds(words.str.len_bytes().to_numpy())
        letters = np.frombuffer(words.str.join("").item().encode(), dtype=np.uint8)
        place = np.arange(len(letters)) - edges[owners(edges)]
        sums = _running_sum(np.multiply(letters, _POWERS[place + 1]))
        return cls(sums[edges[1:]] - sums[edges[:-1]], np.diff(edges).astype(np.int16))

    def __len__(self) -> int:
        return len(self.hash)

    def __getitem__(self, rows: Ints) -> "Keys":
        rows = rows.astype(np.intp, copy=False)
        return Keys(self.hash.take(rows), self.size.take(rows))

    def followed_by(self, more: "Keys") -> "Keys":
        return Keys(np.concatenate([self.hash, more.hash]), np.concatenate([self.size, more.size]))

    def joined(self, edges: Ints) -> "Keys":
        """The words between each two edges, as one."""
        size = np.minimum(np.diff(bounds(self.size)[edges]), _MOST_BYTES).astype(np.int16)
        return Keys(RunningKeys(self).of(edges[:-1], edges[1:]), size)

    def find_from(self, text: Ints, start: Ints, sought: KeySet, openings: KeySet, longest: int) -> tuple[Ints, ...]:
        """`RunningKeys.find` from some places in a `text` of these words, for keys cut into words as they were seen.

        `openings` has those keys and those of their first words, so that most runs are soon given up.
        """
        keys, shift = np.zeros(len(start), dtype=np.uint64), np.ones(len(start), dtype=np.uint64)
        parts = [np.zeros((3, 0), dtype=np.int32)]
        for length in range(1, longest + 1):
            count = np.searchsorted(start, len(text) - length, side="right")
            last = self[text[length - 1 :].take(start[:count])]
            start, keys, shift = start[:count], keys[:count] + last.hash * shift[:count], shift[:count]
            shift *= _POWERS.take(last.size)
            if length > 1:
                alive = openings.hits(keys)[0]
                start, keys, shift = start.take(alive), keys.take(alive), shift.take(alive)
            rows, places = sought.hits(keys)
            parts.append(np.array([start[rows], start[rows] + length, places], dtype=np.int32))
            if not len(start):
                break
        return tuple(np.hstack(parts))


class RunningKeys:
    """Gives the key of any run of a text's words at once."""

    def __init__(self, words: Keys) -> None:
        self._sums = _running_sum(words.hash * _running_product(_POWERS, words.size)[:-1])
        self._inverses = _running_product(_INVERSE_POWERS, words.size)

    def of(self, start: Ints, stop: Ints) -> Hashes:
        keys = self._sums.take(stop)
        keys -= self._sums.take(start)
        keys *= self._inverses.take(start)
        return keys

    def extended(self, start: Ints, stop: Ints, word: Hashes) -> Hashes:
        """The key of each run with one more word after it."""
        shift = self._inverses.take(start) * _inverse(self._inverses.take(stop))
        return self.of(start, stop) + word * shift

    def find(self, sought: KeySet, longest: int) -> tuple[Ints, Ints, Ints]:
        """The start, stop and place in the set of every run of up to `longest` words that has one of its keys."""
        parts: list[tuple[Ints, Ints, Ints]] = [(np.zeros(0, np.intp), np.zeros(0, np.intp), np.zeros(0, np.int32))]
        for first in range(0, len(self._sums) - 1 if len(sought) else 0, _BLOCK):
            start, stop, keys = map(np.concatenate, zip(*self._suspects(sought, first, longest), strict=True))
            rows, places = sought.hits(keys)
            parts.append((start.take(rows), stop.take(rows), places))
        start, stop, place = map(np.concatenate, zip(*parts, strict=True))
        return start, stop, place

    def _suspects(self, sought: KeySet, first: int, longest: int) -> Iterator[tuple[Ints, Ints, Hashes]]:
        sums, inverses = self._sums[first : first + _BLOCK + longest], self._inverses[first : first + _BLOCK]
        for length in range(1, min(longest, len(sums) - 1) + 1):
            count = min(_BLOCK, len(sums) - length)
            keys = sums[length : length + count] - sums[:count]
            keys *= inverses[:count]
            rows = sought.suspects(keys)
            yield rows + first, rows + (first + length), keys.take(rows)


def _inverse(odd: Hashes) -> Hashes:
    """Modulo 2⁶⁴, by Newton's method, which doubles the right bits in each round."""
    inverse = odd.copy()
    for _ in range(5):
        inverse *= np.uint64(2) - odd * inverse
    return inverse


def _running_sum(values: Hashes) -> Hashes:
    sums = np.zeros(len(values) + 1, dtype=np.uint64)
    np.cumsum(values, out=sums[1:])
    return sums


def _running_product(factors: Hashes, which: Ints) -> Hashes:
    products = np.empty(len(which) + 1, dtype=np.uint64)
    products[0] = 1
    factors.take(which, out=products[1:], mode="wrap")  # Any other mode is slower.
    return np.cumprod(products, out=products)


class Renames:
    """Gives some keys others in their place."""

    def __init__(self, old: Hashes, new: Hashes) -> None:
        self.old, self.new, self._set = old, new, KeySet(old)

    def __call__(self, keys: Hashes) -> Hashes:
        if not len(self.old):
            return keys
        rows, places = self._set.hits(keys)
        keys = keys.copy()
        keys[rows] = self.new[places]
        return keys

    def sources_of(self, keys: Hashes) -> Hashes:
        """These keys, and those that become one of them, in order."""
        return distinct(np.append(keys, self.old[KeySet(keys).hits(self.new)[0]]))
