"""A corpus as a sequence of lower-case words, with an edge between sentences."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Floats, Ints, encode, matches, ranges
from sublang.terms.ranking.termhood import STANDS_ALONE
from sublang.terms.result import Terms
from sublang.terms.uses.counting import Used
from sublang.text.concordance import Spans, outermost
from sublang.text.languages.grammar import Shape
from sublang.text.tokens import Tokens
from sublang.text.uses import Uses

_LEAST_TERM_USES = 3


@dataclass(frozen=True, eq=False)
class WordSequence:
    """Words are numbered by frequency, and the edge of a sentence is number `len(names)`."""

    tokens: Tokens
    names: pl.Series
    sequence: Ints
    places: Ints  # the token at which each element of the sequence starts
    widths: Ints  # in tokens
    capitalised: Floats  # the share of each word's uses inside a sentence that have a capital; NaN with none

    @classmethod
    def of(cls, tokens: Tokens, terms: Terms | None = None) -> "WordSequence":
        """With `terms`, each use of a multiword term is one word."""
        names, word = tokens.spellings.str.to_lowercase(), tokens.word
        width, is_kept = np.ones(len(word), dtype=np.uint8), np.ones(len(word), dtype=bool)
        if terms is not None:
            uses, word = _term_uses(terms, tokens), word.copy()
            word[uses.start], width[uses.start] = len(names) + uses.item, uses.length
            is_kept[ranges(uses.start + 1, uses.length - 1)] = False
            # Else all that "long form (LF)" defines would make one class, of things followed by a bracket.
            defined = Uses(terms.candidates.shards.view(Used.defining), 1).spans_in(tokens).start
            defined = defined[(names == ")").to_numpy()[tokens.word.take(defined + 1, mode="clip")]]
            is_kept[ranges(defined - 1, np.full(len(defined), 3))] = False
            names = pl.concat([names, terms.ranked["term"].str.to_lowercase()])
        place = np.flatnonzero(is_kept).astype(np.int32)
        number, names = encode(names)
        word = number[word[place]]
        counts = np.bincount(word, minlength=len(names))
        order = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]
        rank = np.zeros(len(names), dtype=np.int32)
        rank[order] = np.arange(len(order))
        word, opens = rank[word], tokens.opens_sentence[place]
        inside = np.bincount(word[~opens], minlength=len(order))
        capitals = np.bincount(
            word[~opens & matches(tokens.spellings, r"^\p{Lu}")[tokens.word[place]]], minlength=len(order)
        )
        edges = np.append(np.flatnonzero(opens), [len(word)])
        return cls(
            tokens,
            names.gather(order),
            np.insert(word, edges, len(order)),
            np.insert(place, edges, 0),
            np.insert(width[place], edges, 0),
            capitals / np.where(inside > 0, inside, np.nan),
        )

    def __len__(self) -> int:
        return len(self.names)

    @cached_property
    def frequency(self) -> Ints:
        return np.bincount(self.sequence, minlength=len(self) + 1)[:-1]

    @cached_property
    def bigrams(self) -> sparse.csr_array:
        """Word × next word, the edge included."""
        return self.pairs(1)

    def pairs(self, distance: int) -> sparse.csr_array:
        first, second = self.sequence[:-distance], self.sequence[distance:]
        return sparse.coo_array((np.ones(len(first)), (first, second)), shape=(len(self) + 1,) * 2).tocsr()

    def spans(self, start: Ints, length: int, item: Ints) -> Spans:
        """The tokens of these runs of the sequence."""
        last = start + length - 1
        return Spans(self.places[start], self.places[last] + self.widths[last] - self.places[start], item)

    def context_name(self, context: int) -> str:
        """Contexts are numbered: each word before, then each word after."""
        is_after, word = divmod(context, len(self) + 1)
        if word == len(self):
            return "_ (end)" if is_after else "(start) _"
        return f"_ {self.names[word]}" if is_after else f"{self.names[word]} _"


def _term_uses(terms: Terms, tokens: Tokens) -> Spans:
    is_plain = (pl.col("shape") == Shape.PLAIN) | pl.col("has_acronym") | pl.col("listed")
    is_sure = terms.are(STANDS_ALONE & is_plain & (pl.col("words") > 1) & (pl.col("frequency") >= _LEAST_TERM_USES))
    uses = terms.uses_of(np.flatnonzero(is_sure)).spans_in(tokens)
    uses = outermost(Spans(uses.start, uses.length, np.flatnonzero(is_sure)[uses.item]))
    # Of two that overlap, the later is kept: it has the phrase's head.
    return uses[np.append(uses.start[1:], [len(tokens)]) > uses.last]
