"""Whole texts as features, for a sentence encoder. Each is encoded when first asked for, and only once."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Floats, Ints, bounds, matches
from sublang.classify.methods import content_words
from sublang.classify.streams import FeatureCounts, Stream
from sublang.encoder import Encoder
from sublang.text.detection import languages_of
from sublang.text.languages import USUAL

_CHUNK_LETTERS = 2_000
_MOST_CHUNKS = 6
_PIECES = 256  # of each chunk; the encoder was made for no more


@lru_cache(maxsize=1)
def encoder_in(folder: str | None) -> Encoder:
    return Encoder(folder, extra="semantic")


@dataclass(frozen=True, eq=False)
class WrittenStream(Stream):
    """A stream that remembers the texts that it was made of."""

    texts: pl.Series


@dataclass(frozen=True, eq=False)
class _Store:
    texts: pl.Series
    vectors: dict[int, Floats] = field(default_factory=dict)

    @cached_property
    def is_english(self) -> Bools:
        return (languages_of(self.texts)["language"] == USUAL).fill_null(False).to_numpy()


@dataclass(frozen=True, eq=False)
class Passages(FeatureCounts):
    """Nothing is counted. Any choice of rows shares the one store, so folds share their vectors."""

    store: _Store
    rows: Ints

    @classmethod
    def of(cls, stream: Stream) -> "Passages":
        if isinstance(stream, WrittenStream):
            texts = stream.texts
        else:  # samples that were cut from a stream
            units = np.split(stream.unit, stream.bounds[1:-1])
            texts = pl.Series([" ".join(stream.names.gather(own)) for own in units], dtype=pl.String)
        nothing = sparse.csr_array((len(texts), 0), dtype=np.float32)
        return cls(np.zeros(0, np.uint64), nothing, str, _Store(texts), np.arange(len(texts)))

    def __getitem__(self, rows: Ints) -> "Passages":
        return Passages(self.keys, self.matrix[rows], self.name_of, self.store, self.rows[rows])

    @property
    def texts(self) -> pl.Series:
        return self.store.texts.gather(self.rows)

    @property
    def has_words(self) -> Bools:
        return matches(self.texts, r"\p{L}")

    @property
    def is_english(self) -> Bools:
        return self.store.is_english[self.rows]

    def vectors(self, encoder: Encoder) -> Floats:
        known = self.store.vectors
        if new := sorted(set(self.rows.tolist()) - known.keys()):
            known.update(zip(new, vectors_of(self.store.texts.gather(new).to_list(), encoder), strict=True))
        return np.array([known[row] for row in self.rows.tolist()]).reshape(len(self.rows), encoder.size)


def vectors_of(texts: list[str], encoder: Encoder) -> Floats:
    """For each text, the mean of its chunks' vectors, at a length of 1."""
    chunks = [chunks_of(text) for text in texts]
    vectors = encoder.encode_openings([chunk for own in chunks for chunk in own], _PIECES)
    sums: Floats = np.add.reduceat(vectors, bounds(np.array([len(own) for own in chunks]))[:-1])
    sums /= np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-12)
    return sums


def chunks_of(text: str) -> list[str]:
    """Even parts, cut between words. Of a long text, the first and a few that are spread over the rest."""
    text = " ".join(text.split())
    count = max(1, -(-len(text) // _CHUNK_LETTERS))

    def edge(number: int) -> int:
        place = number * len(text) // count
        return max(place, text.find(" ", place, place + 30)) if number else 0

    taken = min(count, _MOST_CHUNKS)
    return [text[edge(number) : edge(number + 1)].strip() for number in (n * count // taken for n in range(taken))]


def plain_words(passages: Passages) -> list[list[str]]:
    """For each text, its first distinct content words that are in general use in English."""
    if not len(passages.rows):
        return []
    from wordfreq import zipf_frequency

    stream = content_words(Stream.of(passages.texts.str.head(300)))
    names = stream.names.to_list()
    texts = (dict.fromkeys(names[unit] for unit in own) for own in np.split(stream.unit, stream.bounds[1:-1]))
    return [[word for word in own if zipf_frequency(word, "en") >= 2] for own in texts]
