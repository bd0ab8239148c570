"""What can be seen in records without having learnt from any: their terms, and the names that they hold."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from sublang.arrays import Ints, owners
from sublang.classify.streams import Stream
from sublang.classify.subjects.lexicon import Lexicon, words_of
from sublang.classify.subjects.matrices import Matrix, column_counts, counted, row_shares, with_values
from sublang.classify.subjects.names import Names

# A record with no title has its first words for one.
_OPENING_WORDS = 12

Reading = dict[str, Matrix]  # each with a row for each record


@dataclass(frozen=True, eq=False)
class Records:
    titles: Stream
    wholes: Stream  # title and text

    @classmethod
    def of(cls, titles: pl.Series, texts: pl.Series) -> "Records":
        titles, texts = (column.cast(pl.String).fill_null("") for column in (titles, texts))
        wholes, lengths = words_of(titles + " " + texts), np.diff(words_of(titles).bounds)
        lengths = np.minimum(np.where(lengths > 0, lengths, _OPENING_WORDS), np.diff(wholes.bounds))
        return cls(_compact(wholes.pieces(wholes.bounds[:-1], wholes.bounds[:-1] + lengths)), wholes)

    def __len__(self) -> int:
        return len(self.wholes)

    def __getitem__(self, rows: Ints) -> "Records":
        return Records(*(_compact(s.pieces(s.bounds[rows], s.bounds[rows + 1])) for s in (self.titles, self.wholes)))


def _compact(stream: Stream) -> Stream:
    is_used = np.bincount(stream.unit, minlength=len(stream.names)) > 0
    return Stream(stream.names.filter(is_used), (np.cumsum(is_used, dtype=np.int32) - 1)[stream.unit], stream.bounds)


@dataclass(frozen=True, eq=False)
class Reader:
    lexicon: Lexicon
    names: Names

    @cached_property
    def name_terms(self) -> Matrix:
        return with_values(self.lexicon.terms(self.names.qualified_words), 1)

    @cached_property
    def name_shares(self) -> Matrix:
        """Term × name: how much of the name the term is."""
        rarity = np.log((len(self.names) + 1) / (column_counts(self.name_terms) + 0.5))
        return row_shares(with_values(self.name_terms, rarity[self.name_terms.indices])).T.tocsr()

    @cached_property
    def subject_of(self) -> Matrix:
        """Name × subject."""
        subject = self.names.subject
        return counted(np.arange(len(subject)), subject, (len(subject), int(subject.max()) + 1))

    @cached_property
    def shorter_names(self) -> Matrix:
        """Name × the subjects whose names are a part of it."""
        parts = (self.names.derived(self.names.words) + self.names.inside(self.names.words)).tocsr()
        lengths = self.names.letters
        parts = with_values(parts, lengths[parts.indices] < lengths[owners(parts.indptr)])
        return with_values(parts @ self.subject_of, 1)

    def skim(self, records: Records) -> Reading:
        """As much as is needed to learn from records."""
        return {
            "title": self.lexicon.terms(records.titles),
            "whole": self.lexicon.terms(records.wholes),
            "said": self.names.said(records.wholes),
        }

    def read(self, records: Records) -> Reading:
        return self.skim(records) | {
            "said in title": self.names.said(records.titles),
            "derived": self.names.derived(records.wholes),
            "derived in title": self.names.derived(records.titles),
            "inside": self.names.inside(records.wholes),
            "inside in title": self.names.inside(records.titles),
            "grams": self.names.grams(records.wholes),
            "grams in title": self.names.grams(records.titles),
        }


def rows_of(reading: Reading, rows: Ints | slice) -> Reading:
    return {name: matrix[rows] for name, matrix in reading.items()}
