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


def encode(strings: pl.Series) -> tuple[Ints, pl.Series]:
    """Number the strings by first appearance. Returns each one's number, and the distinct strings."""
    hashes = strings.hash()  # twice as fast as comparing the strings
    firsts = hashes.arg_unique()
    return _joined_places(hashes.to_numpy(), hashes.gather(firsts).to_numpy()), strings.gather(firsts)


def find(strings: pl.Series, known: pl.Series) -> Ints:
    """The position of each string in `known`, which holds no repeats; -1 for one that is absent."""
    positions = known.to_frame("key").with_row_index("position")
    found = strings.to_frame("key").join(positions, on="key", how="left", maintain_order="left")
    return found["position"].cast(pl.Int32).fill_null(-1).to_numpy()


def bounds(lengths: Ints | Bools) -> Ints:
    """Where consecutive runs of these lengths start, and last where the final one ends."""
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def flat(lists: pl.Series) -> tuple[Ints, Ints]:
    """The numbers of all these lists, and the bounds of each."""
    return lists.explode(empty_as_null=False).to_numpy(), bounds(lists.list.len().to_numpy())


def owners(run_bounds: Ints) -> Ints:
    """For each element, the number of the run that holds it."""
    return np.repeat(np.arange(len(run_bounds) - 1, dtype=np.int32), np.diff(run_bounds))


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """`range(start, start + length)` for each pair, joined."""
    edges = bounds(lengths)
    joined: Ints = np.repeat(starts - edges[:-1], lengths) + np.arange(edges[-1])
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


def matches(strings: pl.Series, pattern: str) -> Bools:
    return strings.str.contains(pattern).to_numpy()


def row_order(matrix: "sparse.csr_array") -> Ints:
    """An order of the rows that depends on which columns they have, and not on the order that they came in."""
    marks = np.random.default_rng(0).integers(2**40, size=matrix.shape[1])
    return np.argsort(matrix.astype(np.int64) @ marks, kind="stable")


def _joined_places(keys: Hashes, known: Hashes) -> Ints:
    places = pl.DataFrame({"key": known, "place": np.arange(len(known), dtype=np.int32)})
    joined = pl.DataFrame({"key": keys}).join(places, on="key", how="left", maintain_order="left")
    return joined["place"].fill_null(-1).to_numpy(writable=True)


class Growing:
    """An array that is built from parts, each of which can be freed at once. Joining them would need twice the room."""

    def __init__(self, kind: DTypeLike) -> None:
        self._kind, self._bytes = kind, bytearray()

    def extend(self, part: NDArray[Any]) -> None:
        self._bytes += np.ascontiguousarray(part, self._kind).data

    def finished(self) -> NDArray[Any]:
        return np.frombuffer(self._bytes, self._kind)


class Index:
    """`find` for strings that are searched again and again."""

    def __init__(self, known: pl.Series) -> None:
        hashes = known.hash().to_numpy()
        order = np.argsort(hashes)
        self._hashes, self._places = np.append(hashes[order], np.uint64(2**64 - 1)), np.append(order, -1)

    def find(self, strings: pl.Series) -> Ints:
        hashes = strings.hash().to_numpy()
        order = np.argsort(hashes)  # A search for sorted values stays in the processor's cache.
        at = np.empty(len(hashes), dtype=np.intp)
        at[order] = np.searchsorted(self._hashes, hashes[order])
        return np.where(self._hashes[at] == hashes, self._places[at], -1)
