"""A corpus as flat arrays with an element for each token."""

from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Protocol

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Ints, bounds, changes, owners, ranges, tally
from sublang.corpus import TITLE_BREAK, Corpus, texts
from sublang.errors import OptionError
from sublang.parallel import run_jobs
from sublang.shards.sharded import Sharded
from sublang.text.languages import USUAL
from sublang.text.lemmatising import own_lemmas
from sublang.text.tags import KIND_OF_TAG

_BYTES_A_TOKEN = 6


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
    title_ends: Ints  # for each document, the offset at which its text starts
    first_document: int = field(default=0, kw_only=True)  # for a shard, the corpus's row of its first document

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

    @cached_property
    def sentence_numbers(self) -> Ints:
        return owners(self.sentence_bounds)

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
        # By columns first, since the documents are in order already and nothing need then be sorted.
        return sparse.coo_array((ones, (self.document_of(tokens), features)), shape=shape).tocsc().tocsr()

    @cached_property
    def _in_title(self) -> Bools:
        return self.offset < np.repeat(self.title_ends.astype(np.uint32), np.diff(self.document_bounds))

    @cached_property
    def _widths(self) -> Ints:
        return self.spellings.str.len_chars().to_numpy()

    def __getstate__(self) -> dict[str, Any]:
        return {own.name: getattr(self, own.name) for own in fields(self)}


def title_ends(titles: pl.Series) -> Ints:
    lengths: Ints = titles.str.len_chars().to_numpy()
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
    in_heading: Bools
    given_lemmas: tuple[pl.Series, Ints] | None = None  # without them, they are worked out when they are asked for
    language: str = USUAL
    left_out: int = 0  # documents in another language, whose tokens are all tagged X

    @cached_property
    def _lemmas(self) -> tuple[pl.Series, Ints]:
        return self.given_lemmas or own_lemmas(self.spellings, self.word, self.tag, self.language)

    @property
    def lemmas(self) -> pl.Series:
        return self._lemmas[0]

    @property
    def lemma_table(self) -> Ints:
        """Spelling × kind of word; -1 for a pair that does not occur."""
        return self._lemmas[1]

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
            np.append(np.flatnonzero(self.opens_sentence[kept]), [len(kept)]),
            bounds(lengths),
            self.title_ends[rows],
            self.tag[kept],
            self.in_heading[kept],
            self.given_lemmas and (self.lemmas, self.lemma_table[is_used]),
            self.language,
        )

    def in_shards(self) -> "Sharded[TaggedTokens]":
        size = np.clip(len(self) * _BYTES_A_TOKEN // 2, *texts.SHARD_BYTES) // _BYTES_A_TOKEN + 1
        runs = np.split(np.arange(len(self.corpus)), np.flatnonzero(changes(self.document_bounds[:-1] // size))[1:])
        return Sharded.of(run_jobs(self._shard, runs, step="Counting words") if len(runs) > 1 else [self])

    def _shard(self, rows: Ints) -> "TaggedTokens":
        return replace(self.of_documents(rows), first_document=int(rows[0]))


class WrittenWords(Protocol):
    """As much of tokens as the rules for capitals and definitions need. A list of keywords has that much too."""

    @property
    def spellings(self) -> pl.Series: ...
    @property
    def word(self) -> Ints: ...
    @property
    def sentence_bounds(self) -> Ints: ...
    @property
    def opens_sentence(self) -> Bools: ...
    @property
    def in_heading(self) -> Bools: ...
    @property
    def language(self) -> str: ...
    def sentence_of(self, tokens: Ints) -> Ints: ...
