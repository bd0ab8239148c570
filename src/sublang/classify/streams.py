"""Texts as streams of units, and counts of their n-grams.

Saved models hold the keys made here. What a text's units and keys are must therefore never change, which is why
this has its own small tokeniser.
"""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import accumulate, pairwise

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Hashes, Ints, KeySet, bounds, changes, encode, matches, owners, ranges
from sublang.parallel import run_jobs
from sublang.text.scripts import UNSPACED
from sublang.text.shards import renumber

# One character of a script that has no spaces, a word of any other, or a mark.
_UNIT = rf"{UNSPACED}|[[\p{{L}}\p{{N}}\p{{M}}]--{UNSPACED}]{{1,60}}|--|\S"
_PLAIN = {"’": "'", "‘": "'", "“": '"', "”": '"', "—": "--", "–": "-", "_": " ", "\n": " ", "\t": " ", "\r": " "}
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_SHARD_BYTES = 2_000_000


def keys_of(names: pl.Series) -> Hashes:
    digests = b"".join(hashlib.blake2b(name.encode(), digest_size=8).digest() for name in names.to_list())
    return np.frombuffer(digests, dtype="<u8").astype(np.uint64)


@dataclass(frozen=True, eq=False)
class FeatureCounts:
    """Text × feature. `name_of` spells out a column."""

    keys: Hashes
    matrix: sparse.csr_array
    name_of: Callable[[int], str]

    def __getitem__(self, rows: Ints) -> "FeatureCounts":
        return replace(self, matrix=self.matrix[rows])

    def aligned(self, keys: Hashes) -> "FeatureCounts":
        """With exactly these columns, in this order."""
        own = KeySet(self.keys).place_of(keys)
        found = np.flatnonzero(own >= 0)
        choose = sparse.csr_array((np.ones(len(found), np.float32), (own[found], found)), (len(self.keys), len(keys)))
        return FeatureCounts(
            keys, self.matrix @ choose, lambda column: self.name_of(own[column]) if own[column] >= 0 else ""
        )

    @property
    def totals(self) -> np.ndarray:
        return np.asarray(self.matrix.sum(axis=1), dtype=np.float64)


@dataclass(frozen=True, eq=False)
class Stream:
    """Text `t` is the units `names[unit[i]]` for `i` from `bounds[t]` up to `bounds[t + 1]`."""

    names: pl.Series
    unit: Ints
    bounds: Ints

    @classmethod
    def of(cls, texts: pl.Series) -> "Stream":
        cuts = np.flatnonzero(changes(np.cumsum(texts.str.len_bytes().to_numpy(), dtype=np.int64) // _SHARD_BYTES))
        jobs = [texts[start:stop] for start, stop in pairwise([0, *cuts[1:].tolist(), len(texts)])]
        names, units, lengths = zip(*run_jobs(_split, jobs, step="Counting words"), strict=True)
        unit = np.concatenate(units)
        return cls(renumber(unit, accumulate(map(len, units), initial=0), names), unit, bounds(np.concatenate(lengths)))

    @classmethod
    def joined(cls, parts: Sequence["Stream"]) -> "Stream":
        """Of pieces that were cut from one stream."""
        sizes = np.concatenate([np.diff(part.bounds) for part in parts])
        return cls(parts[0].names, np.concatenate([part.unit for part in parts]), bounds(sizes))

    def __len__(self) -> int:
        return len(self.bounds) - 1

    @cached_property
    def is_word(self) -> Bools:
        return matches(self.names, r"[\p{L}\p{N}]")

    @cached_property
    def words_before(self) -> Ints:
        return bounds(self.is_word[self.unit])

    @property
    def lengths(self) -> Ints:
        """In words."""
        return np.diff(self.words_before[self.bounds])

    def only(self, wanted: Bools) -> "Stream":
        kept = wanted[self.unit]
        return Stream(self.names, self.unit[kept], bounds(kept)[self.bounds])

    def pieces(self, starts: Ints, stops: Ints) -> "Stream":
        return Stream(self.names, self.unit[ranges(starts, stops - starts)], bounds(stops - starts))

    def tiled(self, words: int, *, most: int | None = None, exact: bool = False) -> tuple["Stream", Ints]:
        """Tiles of about this many words, at most `most` a text and spread over it, and the text that each is of.

        An `exact` tile has just so many words, and a text with fewer gives none.
        """
        lengths = self.lengths
        counts = lengths // words if exact else np.maximum(np.round(lengths / words), 1).astype(np.int64)
        taken = np.minimum(counts, most or counts)
        text = owners(bounds(taken))
        place = (2 * ranges(np.zeros_like(taken), taken) + 1) * counts[text] // (2 * taken[text])
        size = words if exact else lengths[text] / counts[text]
        edges = (self.words_before[self.bounds[text]] + np.round([place * size, (place + 1) * size])).astype(np.int64)
        starts, stops = (np.searchsorted(self.words_before, edge, side="right") - 1 for edge in edges)
        inside = partial(np.clip, a_min=self.bounds[text], a_max=self.bounds[text + 1])
        return self.pieces(np.where(place == 0, self.bounds[text], inside(starts)), inside(stops)), text

    def ngrams(self, *sizes: int, keys_of_names: Hashes | None = None) -> FeatureCounts:
        """Runs of so many units within a text. Streams of the same names can share the work of `keys_of`."""
        own_keys, text = keys_of(self.names) if keys_of_names is None else keys_of_names, owners(self.bounds)
        if sizes == (1,):
            return FeatureCounts(
                own_keys, _count(text, self.unit, (len(self), len(own_keys))), lambda u: self.names[int(u)]
            )
        keys, matrices, places = [], [], []
        for size in sizes:
            start = np.flatnonzero(text[: max(len(text) - size + 1, 0)] == text[size - 1 :]).astype(np.int32)
            key = own_keys[self.unit[start]]
            for step in range(1, size):
                key *= _MULTIPLIER
                key += own_keys[self.unit[step:][start]]
            key, order = _sorted(key)
            start, firsts = start[order], np.flatnonzero(changes(key))
            edges = np.append(firsts, [len(key)]).astype(np.int32)
            matrix = sparse.csc_array((np.ones(len(key), np.float32), text[start], edges), (len(self), len(firsts)))
            matrix.sum_duplicates()
            keys.append(key[firsts])
            matrices.append(matrix)
            places.append(start[firsts])
        starts, ends = np.concatenate(places), np.cumsum([len(part) for part in places])

        def name_of(column: int) -> str:
            size = sizes[int(np.searchsorted(ends, column, side="right"))]
            names, is_unspaced = self._spellings
            units = self.unit[starts[column] : starts[column] + size]
            return ("" if is_unspaced[units].all() else " ").join(names[unit] for unit in units)

        return FeatureCounts(np.concatenate(keys), sparse.hstack(matrices, format="csc").tocsr(), name_of)

    @cached_property
    def _spellings(self) -> tuple[list[str], Bools]:
        return self.names.to_list(), matches(self.names, UNSPACED)


def _sorted(keys: Hashes) -> tuple[Hashes, Ints]:
    """The keys in order, and where each was. With its place in its low bits, a key sorts far faster than by argsort."""
    low = np.uint64(2 ** len(keys).bit_length() - 1)
    packed = keys & ~low
    packed |= np.arange(len(keys), dtype=np.uint64)
    packed.sort()
    packed &= low
    order = packed.view(np.int64)
    keys = keys[order]
    if (keys[1:] < keys[:-1]).any():  # the few that differ in their low bits alone
        mended = np.argsort(keys, kind="stable")
        return keys[mended], order[mended]
    return keys, order


def _count(rows: Ints, columns: Ints, shape: tuple[int, int]) -> sparse.csr_array:
    """Rows come in order, so going by way of columns sorts each row's entries in linear time."""
    edges = np.searchsorted(rows, np.arange(shape[0] + 1, dtype=rows.dtype)).astype(np.int32)
    matrix = sparse.csr_array((np.ones(len(rows), np.float32), columns.astype(np.int32), edges), shape).tocsc()
    matrix.sum_duplicates()
    return matrix.tocsr()


def _split(texts: pl.Series) -> tuple[pl.Series, Ints, Ints]:
    """The costly pattern runs once for each distinct run of characters between spaces."""
    chunked = texts.str.replace_many(_PLAIN).str.split(" ")
    chunk, chunks = encode(chunked.explode())
    pieces = chunks.str.normalize("NFKC").str.to_lowercase().str.extract_all(_UNIT)
    piece, names = encode(pieces.explode(empty_as_null=False))
    counts = pieces.list.len().to_numpy().astype(np.int64)
    edges = bounds(counts[chunk])[bounds(chunked.list.len().to_numpy())]
    return names, piece[ranges(bounds(counts)[chunk], counts[chunk])], np.diff(edges)
