"""Array types and the few idioms that replace loops over tokens."""

from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
import polars as pl
from numpy.typing import DTypeLike, NDArray

if TYPE_CHECKING:
    from scipy import sparse

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]
Bools: TypeAlias = NDArray[np.bool_]
Hashes: TypeAlias = NDArray[np.uint64]

_MIXER = np.uint64(0x9E3779B97F4A7C15)  # odd, so that distinct keys stay distinct


def encode(strings: pl.Series) -> tuple[Ints, pl.Series]:
    """Number the strings by first appearance. Returns each one's number, and the distinct strings."""
    numbers, firsts = numbered(strings.hash().to_numpy())
    return numbers, strings.gather(firsts)


def numbered(hashes: Hashes) -> tuple[Ints, Ints]:
    """Each hash's number by first appearance, and where each number first appears."""
    first = _first_places(hashes)
    firsts = np.flatnonzero(first == np.arange(len(first), dtype=np.int32))
    numbers = np.empty(len(first), dtype=np.int32)
    numbers[firsts] = np.arange(len(firsts), dtype=np.int32)
    return numbers.take(first), firsts


def _first_places(hashes: Hashes) -> Ints:
    """Where each hash first occurs. The earliest takes its slot, and those that lose theirs meet again."""
    bits = max(len(hashes).bit_length() - 1, 4)
    slots = (hashes >> np.uint64(64 - bits)).view(np.int64)
    earliest = np.full(2**bits, len(hashes), dtype=np.int32)
    np.minimum.at(earliest, slots, np.arange(len(hashes), dtype=np.int32))
    first = earliest.take(slots)
    if len(lost := np.flatnonzero(hashes.take(first) != hashes)):
        first[lost] = lost.take(_first_places(hashes.take(lost) * _MIXER))
    return first


def find(strings: pl.Series, known: pl.Series) -> Ints:
    """The position of each string in `known`, which holds no repeats; -1 for one that is absent."""
    positions = known.to_frame("key").with_row_index("position")
    found = strings.to_frame("key").join(positions, on="key", how="left", maintain_order="left")
    return found["position"].cast(pl.Int32).fill_null(-1).to_numpy()


def bounds(lengths: Ints | Bools) -> Ints:
    """Where consecutive runs of these lengths start, and last where the final one ends."""
    edges = np.zeros(len(lengths) + 1, dtype=np.int64)
    edges[1:] = lengths
    return np.cumsum(edges, out=edges)


def flat(lists: pl.Series) -> tuple[Ints, Ints]:
    """The numbers of all these lists, and the bounds of each."""
    return lists.explode(empty_as_null=False).to_numpy(), bounds(lists.list.len().to_numpy())


def owners(run_bounds: Ints) -> Ints:
    """For each element, the number of the run that holds it."""
    return np.repeat(np.arange(len(run_bounds) - 1, dtype=np.int32), np.diff(run_bounds))


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """`range(start, start + length)` for each pair, joined."""
    edges = bounds(lengths)
    joined: Ints = np.repeat(starts - edges[:-1], lengths)
    joined += np.arange(edges[-1])
    return joined


def tally(values: Ints, size: int) -> Ints:
    """`np.bincount` in blocks, since it would first copy all the values to 64 bits."""
    counts = np.zeros(size, dtype=np.int64)
    step = max(2**20, 4 * size)
    for start in range(0, len(values), step):
        counts += np.bincount(values[start : start + step], minlength=size)
    return counts


def changes(values: NDArray[Any]) -> Bools:
    """True for the first element and each that differs from the one before."""
    differs = np.ones(len(values), dtype=bool)
    differs[1:] = values[1:] != values[:-1]
    return differs


def distinct(values: NDArray[Any]) -> NDArray[Any]:
    """`np.unique`, which would hash the values and take ten times as long."""
    values = np.sort(values, axis=None)
    return values.compress(changes(values))


def matches(strings: pl.Series, pattern: str) -> Bools:
    return strings.str.contains(pattern).to_numpy()


def components(first: Ints, second: Ints, size: int) -> Ints:
    """The connected part that each node is in, given the ends of the links. Parts are in order of their first nodes.

    SciPy's takes longer to import than a small corpus takes to analyse.
    """
    root = np.arange(size)
    while len(apart := np.flatnonzero(root[first] != root[second])):
        first, second = root[first[apart]], root[second[apart]]
        np.minimum.at(root, np.maximum(first, second), np.minimum(first, second))
        while not np.array_equal(above := root[root], root):
            root = above
    return (np.cumsum(root == np.arange(size), dtype=np.int32) - 1)[root]


def row_order(matrix: "sparse.csr_array") -> Ints:
    """An order of the rows that depends on which columns they have, and not on the order that they came in."""
    marks = np.random.default_rng(0).integers(2**40, size=matrix.shape[1])
    return np.argsort(matrix.astype(np.int64) @ marks, kind="stable")


class Growing:
    """An array that is built from parts, each of which can be freed at once. Joining them would need twice the room."""

    def __init__(self, kind: DTypeLike) -> None:
        self._kind, self._bytes = kind, bytearray()

    def extend(self, part: NDArray[Any]) -> None:
        self._bytes += np.ascontiguousarray(part, self._kind).data

    def finished(self) -> NDArray[Any]:
        return np.frombuffer(self._bytes, self._kind)


class KeySet:
    """Distinct keys, whose high bits are as good as random, to be looked for among many."""

    _BLOCK = 2**16  # keys that fit in the processor's cache

    def __init__(self, keys: Hashes) -> None:
        self._keys, self._bits = keys, int(np.clip((16 * len(keys)).bit_length(), 12, 24))
        slots = self._slots(keys)
        self._is_taken = np.zeros(2**self._bits, dtype=bool)
        self._is_taken[slots] = True
        # Four slots share a place, to save memory. The keys that lose theirs make a set of their own.
        self._places = np.zeros(2**self._bits >> 2, dtype=np.int32)
        self._places[slots[::-1] >> 2] = np.arange(len(keys), dtype=np.int32)[::-1]
        self._lost = np.flatnonzero(keys.take(self._places.take(slots >> 2)) != keys)
        self._rest = KeySet(keys[self._lost] * _MIXER) if len(self._lost) else None

    def __len__(self) -> int:
        return len(self._keys)

    def _slots(self, keys: Hashes) -> Ints:
        return (keys >> np.uint64(64 - self._bits)).view(np.int64)

    def suspects(self, keys: Hashes) -> Ints:
        """Which of these keys are in the set, with a few in a hundred of the others."""
        return np.flatnonzero(self._is_taken.take(self._slots(keys), mode="wrap"))

    def hits(self, keys: Hashes) -> tuple[Ints, Ints]:
        """Which of these keys are in the set, and their places in it."""
        if len(keys) > self._BLOCK:
            firsts = range(0, len(keys), self._BLOCK)
            rows, places = zip(*(self.hits(keys[first : first + self._BLOCK]) for first in firsts), strict=True)
            return np.concatenate([own + first for own, first in zip(rows, firsts, strict=True)]), np.concatenate(
                places
            )
        maybe = self.suspects(keys)
        keys = keys.take(maybe)
        place = self._places.take(self._slots(keys) >> 2)
        is_found = self._keys.take(place) == keys
        if self._rest and len(missed := np.flatnonzero(~is_found)):
            late, lost = self._rest.hits(keys.take(missed) * _MIXER)
            place[missed[late]], is_found[missed[late]] = self._lost.take(lost), True
        found = np.flatnonzero(is_found)
        return maybe.take(found), place.take(found)

    def place_of(self, keys: Hashes) -> Ints:
        """-1 for a key that is absent."""
        places = np.full(len(keys), -1, dtype=np.int32)
        rows, found = self.hits(keys)
        places[rows] = found
        return places


class Index:
    """`find` for strings that are searched again and again."""

    def __init__(self, known: pl.Series) -> None:
        self._hashes = KeySet(known.hash().to_numpy())

    def find(self, strings: pl.Series) -> Ints:
        return self._hashes.place_of(strings.hash().to_numpy())


def pair_keys(first: Ints, second: Ints) -> Hashes:
    keys: Hashes = (first.astype(np.uint64) << np.uint64(32) | second.astype(np.uint64)) * _MIXER
    return keys
