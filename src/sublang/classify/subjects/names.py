"""Finds the names of subjects in texts."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from sublang.arrays import Floats, Ints, bounds, encode, find, owners, ranges
from sublang.classify.streams import Stream
from sublang.classify.subjects import spelling
from sublang.classify.subjects.headings import Headings
from sublang.classify.subjects.lexicon import function_words, words_of
from sublang.classify.subjects.matrices import Matrix, column_counts, counted, row_shares, with_values

# As in "Mercury (Planet)". Texts do not have it.
_QUALIFIER = r"(\S)(?:\s+\(.*\)|\s*（.*）|\s*<.*>)\s*$"
_SHORTEST_INSIDE = 4
_GRAM = 4


@dataclass(frozen=True, eq=False)
class Names:
    """Every name of every subject, the preferred ones first."""

    written: pl.Series
    subject: Ints

    @classmethod
    def of(cls, headings: Headings) -> "Names":
        others = [name for names in headings.alternatives for name in names]
        owner = owners(bounds(np.array([len(names) for names in headings.alternatives], dtype=np.int64)))
        return cls(pl.Series([*headings.names, *others], dtype=pl.String), np.append(np.arange(len(headings)), owner))

    def __len__(self) -> int:
        return len(self.subject)

    @cached_property
    def _sought(self) -> pl.Series:
        """An abbreviation such as IN or DES is not, for it would be found in every text."""
        bare = self.written.str.replace(_QUALIFIER, "$1")
        is_short_form = bare.str.contains(r"^(\p{Lu}+|\p{Latin}{1,2})$")
        return self.written.set(is_short_form & bare.str.to_lowercase().is_in(function_words()), "")

    @cached_property
    def words(self) -> Stream:
        return words_of(self._sought.str.replace(_QUALIFIER, "$1"))

    @cached_property
    def qualified_words(self) -> Stream:
        return words_of(self._sought)

    @cached_property
    def _phrases(self) -> pl.Series:
        return _spelt(self.words, spelling.uninflected(self.words.names))

    @cached_property
    def _stem_phrases(self) -> pl.Series:
        return _spelt(self.words, spelling.stems(self.words.names))

    @cached_property
    def letters(self) -> Ints:
        return self._stem_phrases.str.len_chars().to_numpy()

    @cached_property
    def namesakes(self) -> Ints:
        """How many names read the same as each."""
        number, _ = encode(self._phrases)
        return np.bincount(number)[number]

    def said(self, texts: Stream) -> Matrix:
        """Text × name: how often it occurs, perhaps inflected."""
        return _occurrences(_spelt(texts, spelling.uninflected(texts.names)), self._phrases)

    def derived(self, texts: Stream) -> Matrix:
        """Text × name: how often its stems occur."""
        return _occurrences(_spelt(texts, spelling.stems(texts.names)), self._stem_phrases)

    def inside(self, texts: Stream) -> Matrix:
        """Text × name: how many words hold it."""
        joined = self._stem_phrases.str.replace_all(" ", "", literal=True)
        return _word_counts(texts) @ _occurrences(spelling.folded(texts.names), joined, _SHORTEST_INSIDE)

    @cached_property
    def _grams(self) -> tuple[pl.Series, Floats, Matrix]:
        word, grams = _letter_grams(self.words.names)
        number, distinct = encode(grams)
        has = _word_counts(self.words) @ counted(word, number, (len(self.words.names), len(distinct)))
        rarity = np.log((len(self) + 1) / (column_counts(has) + 0.5))
        return distinct, rarity, row_shares(with_values(has, rarity[has.indices])).T.tocsr()

    def grams(self, texts: Stream) -> Matrix:
        """Text × run of letters that some name has."""
        distinct = self._grams[0]
        word, grams = _letter_grams(texts.names)
        has = _word_counts(texts) @ counted(word, find(grams, distinct), (len(texts.names), len(distinct)))
        return with_values(has, 1)

    def spelt_share(self, grams: Matrix) -> Matrix:
        """Text × name: how much of the name's runs of letters the text has."""
        return grams @ self._grams[2]


def _word_counts(texts: Stream) -> Matrix:
    return counted(owners(texts.bounds), texts.unit, (len(texts), len(texts.names)))


def _spelt(texts: Stream, spellings: pl.Series) -> pl.Series:
    """Each text in these spellings of its words, with a space on both sides of every word."""
    words = pl.DataFrame({"text": owners(texts.bounds), "word": spellings.gather(texts.unit)})
    joined = words.group_by("text").agg(word=" " + pl.col("word").str.join(" ") + " ")
    every = pl.DataFrame({"text": np.arange(len(texts), dtype=np.int32)})
    return every.join(joined, on="text", how="left", maintain_order="left")["word"].fill_null("")


def _occurrences(texts: pl.Series, patterns: pl.Series, shortest: int = 1) -> Matrix:
    number, distinct = encode(patterns)
    sought = distinct.filter(distinct.str.len_chars() >= shortest)
    found = texts.str.extract_many(sought.implode(), overlapping=True)
    text = owners(bounds(found.list.len().to_numpy()))
    counts = counted(text, find(found.explode(empty_as_null=False), distinct), (len(texts), len(distinct)))
    return counts @ counted(number, np.arange(len(number)), (len(distinct), len(number)))


def _letter_grams(words: pl.Series) -> tuple[Ints, pl.Series]:
    marked = " " + spelling.folded(words) + " "
    counts = np.maximum(marked.str.len_chars().to_numpy().astype(np.int64) - _GRAM + 1, 1)
    word = owners(bounds(counts))
    table = pl.DataFrame({"word": marked.gather(word), "start": ranges(0 * counts, counts)})
    return word, table.select(pl.col("word").str.slice("start", _GRAM)).to_series()
