"""The part-of-speech tagger: a linear model, applied in two or three passes.

The first pass adds up scores from the five words around a token. Those scores depend on the word alone, so
they are worked out once for each distinct word. The second pass adds scores for the neighbours' first tags.
A tagger with `keys` has a third pass, which looks at the whole clause.
Weights are integers, so every machine gives the same tags.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from operator import iadd
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from sublang.arrays import Bools, Ints, bounds, matches
from sublang.errors import LanguageError
from sublang.text.clause_contexts import EDGE, STATES, clause_rows
from sublang.text.feature_index import FeatureIndex, feature_matrix, key_of
from sublang.text.headings import in_headings, without_heading_case
from sublang.text.languages import Language
from sublang.text.languages.writing import Vocabulary
from sublang.text.memo import WordMemo
from sublang.text.tags import Tag

WINDOW = (-2, -1, 0, 1, 2)
# Each is a table of scores, indexed by the first-pass tags at these positions.
TAG_CONTEXTS = ((-2, -1), (1, 2), (-1, 1), (-1, 0, 1), (-2, -1, 0), (0, 1, 2))
WEIGHTS = "tagger.npz"  # in the language's folder
_GUESSED = int(Tag.X)  # X is never guessed. It marks foreign text, and sixteen scores are copied fastest.
_REACH = 2
_BLOCK = 16_384  # tokens whose scores fit in the processor's cache
# A score is held as sixteen times itself plus its tag's rank, so that the highest names the tag. The first wins a tie.
_OWN_RANKS = np.outer(np.equal(WINDOW, 0), np.arange(_GUESSED, dtype=np.int16)[::-1]).ravel()


@dataclass(frozen=True, eq=False)
class Tagger:
    vocabulary: Vocabulary
    features: pl.Series  # "kind=value"; the first, "edge", belongs to the padding
    word_weights: Ints  # feature × position in the window × tag
    context_weights: Ints  # row of `context_rows` × tag
    keys: pl.Series  # the features that `clause_rows` tells apart, with "edge" first
    clause_weights: Ints  # row of `clause_rows` × tag

    def tag(self, spellings: pl.Series, word: Ints, opens_sentence: Bools) -> Ints:
        padded, place = pad(word, opens_sentence, filler=len(spellings))
        known = self._memo(spellings)
        by_word = np.vstack([known[:, :-1], self._flat_weights[:1] + _OWN_RANKS]).reshape(-1, _GUESSED)
        tags = np.empty(len(padded), dtype=np.uint8)
        kept = np.zeros((len(padded), _GUESSED), dtype=np.int16) if len(self.keys) else None
        margin = 2 * _REACH
        for start in range(margin, len(padded) - margin, _BLOCK):
            block = padded[start - margin : start + _BLOCK + margin]
            rows = block * np.intp(len(WINDOW))
            scores = _summed((by_word[position:], _shift(rows, by)) for position, by in enumerate(WINDOW))
            first = _best(scores)
            first[_shift(block, 0) == len(spellings)] = EDGE
            triples = ((first[:-2] * STATES + first[1:-1]) * STATES + first[2:]).astype(np.intp)
            scores = _shift(scores, 0)
            scores += _summed((table, triples[at : at + len(scores)]) for at, table in enumerate(self._triple_weights))
            tags[start : start + len(scores)] = _best(scores)
            if kept is not None:
                kept[start : start + len(scores)] = scores
        if kept is None:
            return tags.take(place)
        tags[padded == len(spellings)] = EDGE
        return self._by_clause(np.append(known[:, -1], [0]).astype(np.int32)[padded], tags, kept).take(place)

    def _by_clause(self, key: Ints, tags: Ints, scores: Ints) -> Ints:
        weights = _scaled(self.clause_weights)
        blocks = [slice(start, start + _BLOCK) for start in range(0, len(key), _BLOCK)]
        for rows in clause_rows(key, tags, len(self.keys)):
            for block in blocks:
                scores[block] += weights.take(rows[block], axis=0)
        return np.concatenate([_best(scores[block]) for block in blocks]).astype(np.uint8)

    @cached_property
    def _flat_weights(self) -> Ints:
        return _scaled(self.word_weights).reshape(len(self.features), -1)

    @cached_property
    def _triple_weights(self) -> Ints:
        """The context weights, added up for each three tags in a row: those up to a token, around it, and from it."""
        weights, tables = _scaled(self.context_weights), np.zeros((3, STATES, STATES, STATES, _GUESSED), dtype=np.int16)
        sizes = [STATES ** len(context) for context in TAG_CONTEXTS]
        for context, own in zip(TAG_CONTEXTS, np.split(weights, np.cumsum(sizes)[:-1]), strict=True):
            start = min(context[0], 0)
            tables[start + _REACH] += own.reshape(*(STATES if start + by in context else 1 for by in range(3)), -1)
        return tables.reshape(3, -1, _GUESSED)

    @cached_property
    def _memo(self) -> WordMemo:
        return WordMemo(self._scores_and_key)

    def _scores_and_key(self, spellings: pl.Series) -> Ints:
        table = self.vocabulary.features(spellings)
        key = key_of(table, self._key_index) if len(self.keys) else np.zeros(table.height)
        scores = (feature_matrix(table, self._index) @ self._flat_weights)[:-1]
        return np.column_stack([scores + _OWN_RANKS, key.astype(np.int16)])

    @cached_property
    def _index(self) -> FeatureIndex:
        return FeatureIndex(self.features)

    @cached_property
    def _key_index(self) -> FeatureIndex:
        return FeatureIndex(self.keys)

    def save(self, path: Path) -> None:
        features, keys = (np.frombuffer("\n".join(own).encode(), dtype=np.uint8) for own in (self.features, self.keys))
        word, context, clause = self.word_weights, self.context_weights, self.clause_weights
        np.savez_compressed(path, features=features, keys=keys, word=word, context=context, clause=clause)


def _scaled(weights: Ints) -> Ints:
    return np.multiply(weights[..., :_GUESSED], _GUESSED, dtype=np.int16, order="C")


def _summed(lookups: Iterator[tuple[Ints, Ints]]) -> Ints:
    """The sum of some rows of each table. None is out of range, but `clip` spares the check."""
    return reduce(iadd, (table.take(rows, axis=0, mode="clip") for table, rows in lookups))


def _best(scores: Ints) -> Ints:
    """Each row's highest tag. Folding the whole array is ten times as fast as `argmax` along such short rows."""
    highest = scores.ravel()
    for half in (8, 4, 2):
        highest = np.maximum(highest[:-half], highest[half:])
    tags: Ints = ~np.maximum(highest[::_GUESSED], highest[1::_GUESSED]) & (_GUESSED - 1)
    return tags


@cache
def tagger_of(language: Language) -> Tagger:
    tagging = language.writing.tagging
    if tagging is None:
        raise LanguageError(f"sublang has no tagger of its own for {language.name}.")
    with np.load(language.folder / WEIGHTS) as stored:
        features, keys = _names(stored["features"]), _names(stored.get("keys", np.zeros(0)))
        word, context, clause = (
            stored.get(name, np.zeros(0)).astype(np.int16) for name in ("word", "context", "clause")
        )
    return Tagger(tagging.vocabulary, features, word, context, keys, clause)


def _names(stored: NDArray[Any]) -> pl.Series:
    return pl.Series(stored.tobytes().decode().split("\n") if len(stored) else [], dtype=pl.String)


def tag_words(language: Language, spellings: pl.Series, word: Ints, opens_sentence: Bools) -> tuple[Ints, Bools]:
    """Each token's tag, and whether it is in a heading."""
    tagger, heading = tagger_of(language), in_headings(spellings, word, opens_sentence, language.writing)
    spellings, word = without_heading_case(spellings, word, heading, tagger.vocabulary)
    for pattern, stand_in in language.writing.tagged_as:
        spellings = spellings.str.replace(pattern, stand_in)
    tags = tagger.tag(spellings, word, opens_sentence)
    if language.writing.tagging and (naming := language.writing.tagging.naming):
        named = np.flatnonzero(matches(spellings, naming)[word[:-2]]) + 1
        tags[named[(tags[named] == Tag.ADJ) & (tags[named + 1] != Tag.NOUN)]] = Tag.NOUN
    return tags, heading


def pad(values: Ints, opens_sentence: Bools, *, filler: int) -> tuple[Ints, Ints]:
    """Put filler around every sentence, so that no window sees into the next. Returns the new places too."""
    place = bounds(opens_sentence * np.uint8(_REACH) + np.uint8(1))[1:]
    place += 2 * _REACH - 1
    padded = np.full(len(values) + _REACH * (np.count_nonzero(opens_sentence) + 4), filler, dtype=np.int32)
    padded[place] = values
    return padded, place


def context_rows(first_tags: Ints) -> list[Ints]:
    """For each tag context, every token's row of the context weights. Leaves out two tokens at each end."""
    rows, base = [], 0
    for context in TAG_CONTEXTS:
        row = _shift(first_tags, context[0])
        for position in context[1:]:
            row = row * (EDGE + 1) + _shift(first_tags, position)
        rows.append(row + base)
        base += (EDGE + 1) ** len(context)
    return rows


def _shift(values: Ints, by: int) -> Ints:
    return values[_REACH + by : len(values) - _REACH + by]
