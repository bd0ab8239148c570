"""The English part-of-speech tagger: a linear model, applied in two passes.

The first pass adds up scores from the five words around a token. Those scores depend on the word alone, so
they are worked out once for each distinct word. The second pass adds scores for the neighbours' first tags.
Weights are integers, so every machine gives the same tags.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Ints, find
from sublang.text.packaged import DATA
from sublang.text.tags import Tag
from sublang.text.word_features import word_features

WINDOW = (-2, -1, 0, 1, 2)
EDGE = len(Tag)  # the tag of the padding between sentences
# Each is a table of scores, indexed by the first-pass tags at these positions.
TAG_CONTEXTS = ((-2, -1), (1, 2), (-1, 1), (-1, 0, 1), (-2, -1, 0), (0, 1, 2))
WEIGHTS = DATA / "tagger.npz"
_REACH = 2
_BLOCK = 16_384  # tokens whose scores fit in the processor's cache


@dataclass(frozen=True, eq=False)
class Tagger:
    features: pl.Series  # "kind=value"; the first, "edge", belongs to the padding
    word_weights: Ints  # feature × position in the window × tag
    context_weights: Ints  # row of `context_rows` × tag

    def tag(self, spellings: pl.Series, word: Ints, opens_sentence: Bools) -> Ints:
        padded, place = pad(word, opens_sentence, filler=len(spellings))
        flat_weights = self.word_weights.reshape(len(self.features), -1)
        by_word = feature_matrix(word_features(spellings), self.features) @ flat_weights
        tables = np.ascontiguousarray(by_word.reshape(-1, len(WINDOW), len(Tag)).transpose(1, 0, 2))
        tags = np.empty(len(padded), dtype=np.uint8)
        margin = 2 * _REACH
        for start in range(margin, len(padded) - margin, _BLOCK):
            block = padded[start - margin : start + _BLOCK + margin]
            scores = np.take(tables[0], _shift(block, WINDOW[0]), axis=0)
            for table, by in zip(tables[1:], WINDOW[1:], strict=True):
                scores += np.take(table, _shift(block, by), axis=0)
            first = np.where(_shift(block, 0) == len(spellings), EDGE, np.argmax(scores, axis=1))
            scores = _shift(scores, 0)
            for rows in context_rows(first):
                scores += np.take(self.context_weights, rows, axis=0)
            tags[start : start + len(scores)] = scores.argmax(axis=1)
        return tags[place]

    def save(self, path: Path) -> None:
        features = np.frombuffer("\n".join(self.features).encode(), dtype=np.uint8)
        np.savez_compressed(path, features=features, word=self.word_weights, context=self.context_weights)


@cache
def english_tagger() -> Tagger:
    with np.load(WEIGHTS) as stored:
        features = pl.Series(stored["features"].tobytes().decode().split("\n"))
        return Tagger(features, stored["word"].astype(np.int16), stored["context"].astype(np.int16))


def pad(values: Ints, opens_sentence: Bools, *, filler: int) -> tuple[Ints, Ints]:
    """Put filler around every sentence, so that no window sees into the next. Returns the new places too."""
    place = np.arange(len(values)) + _REACH * (np.cumsum(opens_sentence) + 2)
    padded = np.full(len(values) + _REACH * (int(opens_sentence.sum()) + 4), filler, dtype=np.int32)
    padded[place] = values
    return padded, place


def feature_names(table: pl.DataFrame) -> pl.Series:
    """Every cell as "kind=value", column after column."""
    return pl.concat([f"{column.name}=" + column for column in table])


def feature_matrix(table: pl.DataFrame, features: pl.Series) -> sparse.csr_array:
    """Word × feature, with a last row for the padding."""
    column = find(feature_names(table), features)
    row = np.tile(np.arange(table.height), table.width)
    row, column = np.append(row[column >= 0], table.height), np.append(column[column >= 0], 0)
    ones = np.ones(len(row), dtype=np.int16)
    return sparse.csr_array((ones, (row, column)), shape=(table.height + 1, len(features)))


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
