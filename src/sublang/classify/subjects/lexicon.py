"""The terms that an indexer knows: stems, which may be parts of compounds, and pairs of stems."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Floats, Hashes, Ints, KeySet, encode, find, matches, owners, pair_keys
from sublang.classify.methods import Arrays, unit_rows
from sublang.classify.streams import Stream
from sublang.classify.subjects import spelling
from sublang.classify.subjects.matrices import Matrix, as_bytes, column_counts, counted, from_bytes, with_values
from sublang.text.languages import known_codes, language_of
from sublang.text.scripts import UNSPACED

_MOST_STEMS = 250_000
_MOST_PAIRS = 100_000


@cache
def function_words() -> list[str]:
    """Of every language."""
    return sorted({word for code in known_codes() for word in language_of(code).words("function-words")})


def words_of(texts: pl.Series) -> Stream:
    stream = Stream.of(texts.fill_null(""))
    return stream.only(stream.is_word)


@dataclass(frozen=True, eq=False)
class Lexicon:
    stems: pl.Series
    counts: Floats  # of the texts and names that have each stem
    pairs: Hashes

    @classmethod
    def learn(cls, texts: Stream, names: Stream) -> "Lexicon":
        number, stems = encode(spelling.stems(pl.concat([texts.names, names.names])))
        numbers = number[texts.unit], number[len(texts.names) + names.unit]
        in_texts, in_names = (
            column_counts(counted(owners(stream.bounds), own, (len(stream), len(stems))))
            for stream, own in zip((texts, names), numbers, strict=True)
        )
        merit = in_texts + np.where(in_names > 0, np.inf, 0)
        kept = np.argsort(-merit, kind="stable")[: max(_MOST_STEMS, np.count_nonzero(in_names))]
        kept = kept[merit[kept] > 0]
        place = np.full(len(stems), -1)
        place[kept] = np.arange(len(kept))
        # A pair with a function word says no more than its other word. Characters are no words.
        is_unspaced = matches(stems, UNSPACED)
        place[(in_texts > max(len(texts) / 8, 20)) & ~is_unspaced] = -1
        keys, uses = np.unique(_pairs(texts, place[numbers[0]])[1], return_counts=True)
        common = np.argsort(-uses, kind="stable")[: min(_MOST_PAIRS, np.count_nonzero(uses > 2))]
        named = _pairs(names, np.where(is_unspaced, place, -1)[numbers[1]])[1]
        return cls(stems.gather(kept), (in_texts + in_names)[kept], np.union1d(keys[common], named))

    @classmethod
    def of(cls, arrays: Arrays) -> "Lexicon":
        return cls(pl.Series(from_bytes(arrays["stems"]), dtype=pl.String), arrays["stem_counts"], arrays["pairs"])

    def arrays(self) -> Arrays:
        return {"stems": as_bytes(self.stems.to_list()), "stem_counts": self.counts, "pairs": self.pairs}

    def __len__(self) -> int:
        return len(self.stems) + len(self.pairs)

    @cached_property
    def _pair_set(self) -> KeySet:
        return KeySet(self.pairs)

    @cached_property
    def is_function_word(self) -> Bools:
        """For each term."""
        listed = self.stems.is_in(spelling.folded(pl.Series(function_words())).implode()).to_numpy()
        return np.append(listed, np.zeros(len(self.pairs), dtype=bool))

    def _halves(self, stems: pl.Series) -> Matrix:
        return counted(*spelling.halves(stems, self.stems, self.counts), (len(stems), len(self)))

    def word_terms(self, words: pl.Series) -> Matrix:
        """Word × term: its stem, and the parts of a compound."""
        number, stems = encode(spelling.stems(words))
        parts = self._halves(stems)
        used = np.unique(parts.indices)
        whole = counted(np.arange(len(stems)), find(stems, self.stems), parts.shape)
        return with_values((whole + parts + parts[:, used] @ self._halves(self.stems.gather(used)))[number], 1)

    def terms(self, stream: Stream) -> Matrix:
        """Text × term."""
        words = counted(owners(stream.bounds), stream.unit, (len(stream), len(stream.names)))
        text, keys = _pairs(stream, find(spelling.stems(stream.names), self.stems)[stream.unit])
        found, pair = self._pair_set.hits(keys)
        pairs = counted(text[found], pair + len(self.stems), (len(stream), len(self)))
        return sparse.csr_array(words @ self.word_terms(stream.names) + pairs)


def _pairs(stream: Stream, stem: Ints) -> tuple[Ints, Hashes]:
    text = owners(stream.bounds)
    at = np.flatnonzero((text[:-1] == text[1:]) & (stem[:-1] >= 0) & (stem[1:] >= 0))
    return text[at], pair_keys(stem[at], stem[at + 1])


def weighted(counts: Matrix, rarity: Floats) -> Matrix:
    """TF-IDF, in rows of length 1."""
    return unit_rows(with_values(counts, (1 + np.log(counts.data)) * rarity[counts.indices]))
