"""Finds every run of tokens that has one of some keys."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from sublang.arrays import Hashes, Ints, KeySet, changes, ranges
from sublang.terms.variants.edits import DROPPED, Edits, keys_as_written
from sublang.terms.variants.keys import RunningKeys
from sublang.terms.variants.reading import KeyedText, are_whole
from sublang.terms.variants.vocabulary import Vocabulary
from sublang.text.concordance import Spans

LONGEST_USE = 12  # tokens
_MARGIN = 6


@dataclass(frozen=True, eq=False)
class Matcher:
    """A use's `item` is its key's place in `keys`. Uses of the terms that the user dropped get the next number."""

    vocabulary: Vocabulary
    keys: Hashes
    edits: Edits = field(default_factory=Edits)
    longest: int = LONGEST_USE

    @cached_property
    def items(self) -> KeySet:
        return KeySet(self.keys if DROPPED in self.keys else np.append(self.keys, np.uint64(DROPPED)))

    def items_of(self, keys: Hashes) -> Ints:
        """-1 for a key that is no item, even after the edits."""
        return self.items.place_of(self.edits.renames(keys))

    @cached_property
    def _sought(self) -> tuple[KeySet, Ints]:
        """The keys that a use may have, and the item of each."""
        keys = self.edits.renames.sources_of(np.append(self.keys, np.uint64(DROPPED)))
        keys = np.append(keys, self.edits.apart.old[KeySet(self.edits.apart.new).hits(keys)[1]])
        keys = self.vocabulary.meanings.usual_wording.sources_of(keys)
        keys = keys[keys != DROPPED]
        return KeySet(keys), self.items_of(keys)

    def uses(self, text: KeyedText) -> Spans:
        """In text order, the longest first."""
        tokens, (sought, items) = text.reading.tokens, self._sought
        start, stop, place = text.by_meaning.find(sought, self.longest)
        is_use = ~text.cuts_rewording(start, stop)
        first, end = self._cutting(text)
        start, stop = np.concatenate([start, first]), np.concatenate([stop, end])
        item = np.concatenate([items.take(place), self.items_of(text.keys(first, end))])
        if len(self.edits.apart.new):
            own = ~RunningKeys(keys_as_written(tokens.spellings)[tokens.word]).of(start, stop)
            is_apart = np.isin(own, self.edits.apart.new)
            item[is_apart] = self.items_of(own[is_apart])
        is_use = np.append(is_use, np.ones(len(first), dtype=bool)) & (item >= 0)
        is_use &= are_whole(tokens, text.reading.silent, start, stop)
        spans = in_text_order(Spans(start, stop - start, item)[is_use])
        return _once_each(spans) if len(self.edits.renames.old) else spans

    def _cutting(self, text: KeyedText) -> tuple[Ints, Ints]:
        """Those that have only part of a reworded phrase, and so are read word by word."""
        reworded, size = text.reading.reworded, len(text.reading.word)
        is_near = np.zeros(size, dtype=bool)
        is_near[np.clip(ranges(reworded.start - _MARGIN, reworded.length + 2 * _MARGIN), 0, size - 1)] = True
        near = np.flatnonzero(is_near)
        first, end, _ = text.by_word(near).find(self._sought[0], self.longest)
        start, stop = near.take(first), near.take(end - 1) + 1
        cuts = np.flatnonzero((stop - start == end - first) & text.cuts_rewording(start, stop))
        return start.take(cuts), stop.take(cuts)


def in_text_order(spans: Spans) -> Spans:
    """The longest first. Sorting each span as one number is several times as fast as finding the order."""
    bits = int(spans.item.max(initial=0)).bit_length()
    packed = spans.start.astype(np.int64) << 8
    packed |= ~spans.length.astype(np.uint8)
    packed <<= bits
    packed |= spans.item
    packed.sort()
    item = packed.astype(np.int32) & (2**bits - 1)
    packed >>= bits
    return Spans((packed >> 8).astype(np.int32), ~packed.astype(np.uint8), item)


def _once_each(spans: Spans) -> Spans:
    """A thesaurus can make one term of "type 2 diabetes" and "type 2 diabetes mellitus", which holds it."""
    order = np.argsort(spans.item, kind="stable")
    reach = spans.item[order].astype(np.int64) << 32 | spans.stop[order]
    return spans[np.sort(order[changes(np.maximum.accumulate(reach))])]
