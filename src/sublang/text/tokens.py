"""A corpus as flat arrays with an element for each token."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Ints, bounds, ranges, tally
from sublang.corpus import TITLE_BREAK, Corpus
from sublang.errors import OptionError
from sublang.text.tags import KIND_OF_TAG


@dataclass(frozen=True, eq=False)
class Tokens:
    """Token `i` is written `spellings[word[i]]`, from character `offset[i]` of its document's passage.

    Sentence `s` is the tokens from `sentence_bounds[s]` up to `sentence_bounds[s + 1]`; likewise documents.
    """

    corpus: Corpus
    spellings: pl.Series
    word: Ints
    offset: Ints
    sentence_bounds: Ints
    document_bounds: Ints

    def __len__(self) -> int:
        return len(self.word)

    def document_of(self, tokens: Ints) -> Ints:
        """The row in the corpus of each of these tokens."""
        return np.searchsorted(self.document_bounds[1:].astype(np.int32), tokens, side="right").astype(np.int32)

    @cached_property
    def counts(self) -> Ints:
        """How often each spelling occurs."""
        return tally(self.word, len(self.spellings))

    @cached_property
    def opens_sentence(self) -> Bools:
        opens = np.zeros(len(self), dtype=bool)
        opens[self.sentence_bounds[:-1]] = True
        return opens

    def sentence_of(self, tokens: Ints) -> Ints:
        return np.searchsorted(self.sentence_bounds, tokens, side="right") - 1

    def end_of(self, tokens: Ints) -> Ints:
        """The offset just past each of these tokens."""
        return self.offset[tokens] + self._widths[self.word[tokens]]

    def in_title(self, tokens: Ints) -> Bools:
        return self._in_title[tokens]

    def count_matrix(self, tokens: Ints, features: Ints, feature_count: int) -> sparse.csr_array:
        """Document × feature counts, given the feature found at each of these tokens."""
        ones = np.ones(len(tokens), dtype=np.int32)
        shape = (len(self.corpus), feature_count)
        return sparse.coo_array((ones, (self.document_of(tokens), features)), shape=shape).tocsr()

    @cached_property
    def _in_title(self) -> Bools:
        return self.offset < np.repeat(self.title_ends.astype(np.uint32), np.diff(self.document_bounds))

    @cached_property
    def _widths(self) -> Ints:
        return self.spellings.str.len_chars().to_numpy()

    @cached_property
    def title_ends(self) -> Ints:
        """For each document, the offset at which its text starts."""
        lengths: Ints = self.corpus.table["title"].str.len_chars().to_numpy()
        return np.where(lengths > 0, lengths + len(TITLE_BREAK), 0)


def corpus_of(source: Corpus | Tokens) -> Corpus:
    """Analyses take either documents or their tokens."""
    if not isinstance(source, Corpus | Tokens):
        raise OptionError(
            f"This takes a Corpus, not a {type(source).__name__}. Make one with sublang.read or Corpus.from_texts."
        )
    return source if isinstance(source, Corpus) else source.corpus


@dataclass(frozen=True, eq=False)
class TaggedTokens(Tokens):
    """Token `i` also has the part of speech `tag[i]` and the lower-case lemma `lemmas[lemma[i]]`."""

    tag: Ints
    lemmas: pl.Series
    lemma_table: Ints  # spelling × kind of word; -1 for a pair that does not occur
    in_heading: Bools
    language: str = "en"
    left_out: int = 0  # documents in another language, whose tokens are all tagged X

    @cached_property
    def lemma(self) -> Ints:
        return self.lemma_of(slice(None))

    def lemma_of(self, tokens: Ints | slice) -> Ints:
        return self.lemma_table[self.word[tokens], KIND_OF_TAG[self.tag[tokens]]]

    def of_documents(self, rows: Ints) -> "TaggedTokens":
        lengths = np.diff(self.document_bounds)[rows]
        kept = ranges(self.document_bounds[rows], lengths)
        is_used = np.bincount(self.word[kept], minlength=len(self.spellings)) > 0
        return TaggedTokens(
            Corpus(self.corpus.table[rows]),
            self.spellings.filter(is_used),
            (np.cumsum(is_used, dtype=np.int32) - 1)[self.word[kept]],
            self.offset[kept],
            np.append(np.flatnonzero(self.opens_sentence[kept]), len(kept)),
            bounds(lengths),
            self.tag[kept],
            self.lemmas,
            self.lemma_table[is_used],
            self.in_heading[kept],
            self.language,
        )
