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

    @cached_property
    def _sought(self) -> tuple[Hashes, KeySet]:
        keys = self.edits.renames.sources_of(np.append(self.keys, np.uint64(DROPPED)))
        keys = np.append(keys, self.edits.apart.old[np.isin(self.edits.apart.new, keys)])
        keys = np.unique(self.vocabulary.meanings.usual_wording.sources_of(keys))
        return keys[keys != DROPPED], KeySet(keys[keys != DROPPED])

    def uses(self, text: KeyedText) -> Spans:
        """In text order, the longest first."""
        start, stop = np.hstack([self._whole(text), self._cutting(text)])
        whole = np.flatnonzero(are_whole(text.reading.tokens, text.reading.silent, start, stop))
        place = np.sort(start.take(whole).astype(np.int64) << 8 | (255 - (stop - start).take(whole)))
        start, length = (place >> 8).astype(np.int32), (255 - (place & 255)).astype(np.uint8)
        spans = Spans(start, length, self.items.place_of(self._edited(text, start, start + length)))
        spans = spans[spans.item >= 0]
        return _once_each(spans) if len(self.edits.renames.old) else spans

    def _whole(self, text: KeyedText) -> Ints:
        start, stop, _ = text.by_meaning.find(self._sought[1], self.longest)
        return np.array([start, stop])[:, ~text.cuts_rewording(start, stop)]

    def _cutting(self, text: KeyedText) -> Ints:
        """Those that have only part of a reworded phrase, and so are read word by word."""
        reworded, size = text.reading.reworded, len(text.reading.word)
        is_near = np.zeros(size, dtype=bool)
        is_near[np.clip(ranges(reworded.start - _MARGIN, reworded.length + 2 * _MARGIN), 0, size - 1)] = True
        near = np.flatnonzero(is_near).astype(np.int32)
        first, end, _ = RunningKeys(text.word_keys[near]).find(self._sought[1], self.longest)
        start, stop = near[first], near[end - 1] + 1
        return np.array([start, stop])[:, (stop - start == end - first) & text.cuts_rewording(start, stop)]

    def _edited(self, text: KeyedText, start: Ints, stop: Ints) -> Hashes:
        keys, tokens = text.keys(start, stop), text.reading.tokens
        if len(self.edits.apart.new):
            own = ~RunningKeys(keys_as_written(tokens.spellings)[tokens.word]).of(start, stop)
            keys = np.where(np.isin(own, self.edits.apart.new), own, keys)
        return self.edits.renames(keys)


def _once_each(spans: Spans) -> Spans:
    """A thesaurus can make one term of "type 2 diabetes" and "type 2 diabetes mellitus", which holds it."""
    order = np.argsort(spans.item, kind="stable")
    reach = spans.item[order].astype(np.int64) << 32 | spans.stop[order]
    return spans[np.sort(order[changes(np.maximum.accumulate(reach))])]
