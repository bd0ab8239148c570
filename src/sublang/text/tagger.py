"""The part-of-speech tagger: a linear model, applied in two or three passes.

The first pass adds up scores from the five words around a token. Those scores depend on the word alone, so
they are worked out once for each distinct word. The second pass adds scores for the neighbours' first tags.
A tagger with `keys` has a third pass, which looks at the whole clause.
Weights are integers, so every machine gives the same tags.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from sublang.arrays import Bools, Index, Ints, bounds, matches
from sublang.errors import LanguageError
from sublang.text.clause_contexts import EDGE, clause_rows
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
        context_weights = np.ascontiguousarray(self.context_weights[:, :_GUESSED])
        known = self._memo(spellings)
        by_word = np.vstack([known[:, :-1], self._flat_weights[:1]])
        tables = np.ascontiguousarray(by_word.reshape(-1, len(WINDOW), _GUESSED).transpose(1, 0, 2))
        tags = np.empty(len(padded), dtype=np.uint8)
        kept = np.zeros((len(padded), _GUESSED), dtype=np.int16) if len(self.keys) else None
        margin = 2 * _REACH
        for start in range(margin, len(padded) - margin, _BLOCK):
            block = padded[start - margin : start + _BLOCK + margin]
            scores = np.take(tables[0], _shift(block, WINDOW[0]), axis=0)
            for table, by in zip(tables[1:], WINDOW[1:], strict=True):
                scores += np.take(table, _shift(block, by), axis=0)
            first = np.where(_shift(block, 0) == len(spellings), EDGE, np.argmax(scores, axis=1))
            scores = _shift(scores, 0)
            for rows in context_rows(first):
                scores += np.take(context_weights, rows, axis=0)
            tags[start : start + len(scores)] = scores.argmax(axis=1)
            if kept is not None:
                kept[start : start + len(scores)] = scores
        if kept is None:
            return tags[place]
        tags[padded == len(spellings)] = EDGE
        return self._by_clause(np.append(known[:, -1], [0]).astype(np.int32)[padded], tags, kept)[place]

    def _by_clause(self, key: Ints, tags: Ints, scores: Ints) -> Ints:
        weights = np.ascontiguousarray(self.clause_weights[:, :_GUESSED])
        for rows in clause_rows(key, tags, len(self.keys)):
            for start in range(0, len(rows), _BLOCK):
                scores[start : start + _BLOCK] += np.take(weights, rows[start : start + _BLOCK], axis=0)
        best: Ints = scores.argmax(axis=1).astype(np.uint8)
        return best

    @cached_property
    def _flat_weights(self) -> Ints:
        return self.word_weights[:, :, :_GUESSED].reshape(len(self.features), -1)

    @cached_property
    def _memo(self) -> WordMemo:
        return WordMemo(self._scores_and_key)

    def _scores_and_key(self, spellings: pl.Series) -> Ints:
        table = self.vocabulary.features(spellings)
        key = key_of(table, self._key_index) if len(self.keys) else np.zeros(table.height)
        return np.column_stack([(feature_matrix(table, self._index) @ self._flat_weights)[:-1], key.astype(np.int16)])

    @cached_property
    def _index(self) -> "FeatureIndex":
        return FeatureIndex(self.features)

    @cached_property
    def _key_index(self) -> "FeatureIndex":
        return FeatureIndex(self.keys)

    def save(self, path: Path) -> None:
        features, keys = (np.frombuffer("\n".join(own).encode(), dtype=np.uint8) for own in (self.features, self.keys))
        word, context, clause = self.word_weights, self.context_weights, self.clause_weights
        np.savez_compressed(path, features=features, keys=keys, word=word, context=context, clause=clause)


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
    place = np.arange(len(values)) + _REACH * (np.cumsum(opens_sentence) + 2)
    padded = np.full(len(values) + _REACH * (int(opens_sentence.sum()) + 4), filler, dtype=np.int32)
    padded[place] = values
    return padded, place


def key_of(table: pl.DataFrame, keys: "FeatureIndex") -> Ints:
    """A frequent word is its own key. Any other has that of its usual tag."""
    own = keys.find(table["word"])
    return np.where(own >= 0, own, keys.find(table["usual"]).clip(0))


def feature_names(table: pl.DataFrame) -> pl.Series:
    """Every cell as "kind=value", column after column."""
    return pl.concat([f"{column.name}=" + column for column in table])


class FeatureIndex:
    """Finds the values of a column among the features of its kind."""

    def __init__(self, features: pl.Series) -> None:
        self.count = len(features)
        parts = features.str.splitn("=", 2).struct.rename_fields(["kind", "value"]).struct.unnest().with_row_index()
        self._kinds = {
            kind: (Index(own["value"]), np.append(own["index"].to_numpy().astype(np.int64), [-1]))
            for (kind,), own in parts.group_by("kind")
        }

    def find(self, column: pl.Series) -> Ints:
        index, places = self._kinds[column.name]
        return places[index.find(column)]


def feature_matrix(table: pl.DataFrame, features: "FeatureIndex") -> sparse.csr_array:
    """Word × feature, with a last row for the padding."""
    found = np.column_stack([features.find(column) for column in table])
    columns, sizes = np.append(found[found >= 0], [0]), np.append((found >= 0).sum(axis=1), [1])
    return sparse.csr_array(
        (np.ones(len(columns), dtype=np.int16), columns, bounds(sizes)), (table.height + 1, features.count)
    )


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
