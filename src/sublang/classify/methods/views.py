"""What the default method sees of a text: its subject, in content words, and its manner, in everything."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Floats, Ints, bounds, encode, matches, tally
from sublang.classify.methods import Features, content_words, unit_rows
from sublang.classify.streams import FeatureCounts, Stream, keys_of
from sublang.parallel import run_jobs
from sublang.text.scripts import UNSPACED

_OPENING_BYTES = 130  # about fifteen words, or forty-five characters of Japanese
_OPENING_UNITS = 30
_STEM_LETTERS = 6
_FEW_TEXTS = 4_000  # With fewer, even a content word of one text is worth keeping.
_BYTES_OF_A_FEATURE = 16  # besides one for each group


@dataclass(frozen=True)
class View:
    length: float  # of a text's vector; saved models depend on it
    megabytes: float  # the most that it may take in a model
    is_manner: bool = False


VIEWS = {
    "grams": View(1.0, 18),
    "opening": View(0.45, 4),
    "stems": View(0.6, 4),
    "opening_stems": View(0.25, 1.5),
    "manner": View(0.85, 6, is_manner=True),
    "triples": View(0.5, 3.5, is_manner=True),
    "opening_manner": View(0.35, 1.5, is_manner=True),
}


def with_widths_marked(texts: pl.Series) -> pl.Series:
    """Publishers differ in their use of full-width characters, which units do not show, so a sign is put after them."""
    texts = texts.str.replace_all(r"[\u3000\uff01-\uff0f\uff1a-\uff20\uff5e]", "${0}\ue000")
    return texts.str.replace_all(rf"([\uff10-\uff19\uff21-\uff3a\uff41-\uff5a])({UNSPACED})", "${1}\ue001${2}")


class Deferred(FeatureCounts):
    """Counts that are not made until they are read, since many models do without them."""

    def __init__(self, stream: Stream, count: Callable[[Stream], FeatureCounts]) -> None:
        self._stream, self._count = stream, count

    @cached_property
    def counted(self) -> FeatureCounts:
        return self._count(self._stream)

    def __getattr__(self, field: str) -> Any:
        if field not in ("keys", "matrix", "name_of"):
            raise AttributeError(field)
        return getattr(self.counted, field)

    def __getitem__(self, rows: Ints) -> FeatureCounts:
        return Deferred(self._stream.pieces(self._stream.bounds[rows], self._stream.bounds[rows + 1]), self._count)


def count_views(stream: Stream) -> Features:
    words, keys = content_words(stream), keys_of(stream.names)
    size = bounds(words.names.str.len_bytes().to_numpy().astype(np.uint8)[words.unit])
    stops = np.minimum(np.searchsorted(size, size[words.bounds[:-1]] + _OPENING_BYTES), words.bounds[1:])
    opening = words.pieces(words.bounds[:-1], stops)
    stem, stems = encode(words.names.str.head(_STEM_LETTERS))
    stem_keys, is_unspaced, is_spaced_stem = keys_of(stems), matches(stream.names, UNSPACED), ~matches(stems, UNSPACED)

    def grams(units: Stream) -> FeatureCounts:
        return units.ngrams(1, 2, keys_of_names=keys)

    def stemmed(units: Stream) -> FeatureCounts:
        return Stream(stems, stem[units.unit], units.bounds).only(is_spaced_stem).ngrams(1, keys_of_names=stem_keys)

    def first_grams(units: Stream) -> FeatureCounts:
        return grams(units.pieces(units.bounds[:-1], np.minimum(units.bounds[:-1] + _OPENING_UNITS, units.bounds[1:])))

    subject = {
        "grams": Deferred(words, grams),
        "opening": Deferred(opening, grams),
        "stems": Deferred(words, stemmed),
        "opening_stems": Deferred(opening, stemmed),
    }
    return {
        **counted(subject),
        "manner": Deferred(stream, grams),
        "triples": Deferred(stream, lambda units: units.only(is_unspaced).ngrams(3, keys_of_names=keys)),
        "opening_manner": Deferred(stream, first_grams),
    }


def counted(features: Features) -> Features:
    """With nothing deferred, so that any rows taken from them have the same columns."""
    made = run_jobs(
        lambda own: own.counted if isinstance(own, Deferred) else own, features.values(), step="Counting words"
    )
    return dict(zip(features, made, strict=True))


def chosen(view: View, counts: FeatureCounts, members: sparse.csr_array) -> tuple[Ints, Floats, sparse.csr_array]:
    """The columns to use, their scales, and the texts' values.

    A feature's scale grows with its rarity and with its leaning to some groups.
    """
    texts = tally(counts.matrix.indices, len(counts.keys))
    used = np.flatnonzero(texts >= (2 if view.is_manner or members.shape[0] >= _FEW_TEXTS else 1))
    if len(used) > (most := int(view.megabytes * 1e6 / (members.shape[1] + _BYTES_OF_A_FEATURE))):
        used = used[texts[used] >= np.partition(texts[used], -most)[-most]]
    used = used[np.lexsort((counts.keys[used], -texts[used]))[:most]]
    matrix = counts.matrix[:, used]
    present = sparse.csr_array((np.ones(matrix.nnz, np.float32), matrix.indices, matrix.indptr), matrix.shape)
    prior = ((members.sum(axis=0) + 1e-9) / members.sum()).astype(np.float32)
    shares = (group_totals(present, members) + 2.5 * prior) / np.sqrt(prior)
    shares /= shares.sum(axis=1, keepdims=True)
    leaning = (shares * np.log(shares * (np.sqrt(prior).sum() / np.sqrt(prior)))).sum(axis=1) + 0.03
    rarity = np.log((1 + members.shape[0]) / (1 + texts[used])) + 1
    scale = (rarity**0.8 * leaning**0.2 if view.is_manner else rarity**0.7 * leaning**0.5).astype(np.float32)
    return used, scale, values_of(view, matrix, scale)


def values_of(view: View, counts: sparse.csr_array, scale: Floats) -> sparse.csr_array:
    data = (1 + np.log(counts.data)) * scale[counts.indices]
    values = unit_rows(sparse.csr_array((data, counts.indices, counts.indptr), counts.shape))
    values.data *= np.float32(view.length)
    return values


def group_totals(values: sparse.csr_array, members: sparse.csr_array) -> Floats:
    """Feature × group."""
    by_group = members.T.tocsr().astype(np.float32)
    # With wider indices on one side, SciPy would copy the other's.
    by_group.indices, by_group.indptr = by_group.indices.astype(np.int32), by_group.indptr.astype(np.int32)
    totals: Floats = (by_group @ values).toarray().T
    return totals
