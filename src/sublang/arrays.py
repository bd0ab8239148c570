"""Array types and the few idioms that replace loops over tokens."""

from typing import Any, TypeAlias

import numpy as np
import polars as pl
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]
Bools: TypeAlias = NDArray[np.bool_]
Hashes: TypeAlias = NDArray[np.uint64]


def encode(strings: pl.Series) -> tuple[Ints, pl.Series]:
    """Number the strings by first appearance. Returns each one's number, and the distinct strings."""
    distinct = strings.unique(maintain_order=True)
    return strings.cast(pl.Enum(distinct)).to_physical().to_numpy().astype(np.int32), distinct


def find(strings: pl.Series, known: pl.Series) -> Ints:
    """The position of each string in `known`, which holds no repeats; -1 for one that is absent."""
    positions = known.to_frame("key").with_row_index("position")
    found = strings.to_frame("key").join(positions, on="key", how="left", maintain_order="left")
    return found["position"].cast(pl.Int32).fill_null(-1).to_numpy()


def bounds(lengths: Ints) -> Ints:
    """Where consecutive runs of these lengths start, and last where the final one ends."""
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def owners(run_bounds: Ints) -> Ints:
    """For each element, the number of the run that holds it."""
    return np.repeat(np.arange(len(run_bounds) - 1, dtype=np.int32), np.diff(run_bounds))


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """`range(start, start + length)` for each pair, joined."""
    edges = bounds(lengths)
    joined: Ints = np.repeat(starts - edges[:-1], lengths) + np.arange(edges[-1])
    return joined


def changes(values: NDArray[Any]) -> Bools:
    """True for the first element and each that differs from the one before."""
    differs = np.ones(len(values), dtype=bool)
    differs[1:] = values[1:] != values[:-1]
    return differs


def matches(strings: pl.Series, pattern: str) -> Bools:
    return strings.str.contains(pattern).to_numpy()


def place_of(keys: Hashes, known: Hashes) -> Ints:
    """The position of each key in `known`, which holds no repeats; -1 for one that is absent."""
    places = pl.DataFrame({"key": known, "place": np.arange(len(known), dtype=np.int32)})
    joined = pl.DataFrame({"key": keys}).join(places, on="key", how="left", maintain_order="left")
    return joined["place"].fill_null(-1).to_numpy()
