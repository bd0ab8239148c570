"""What a tagger's third pass sees: frequent words beside their neighbours' tags, and the verbs of the clause.

Where verbs stand far apart, as in "hat das Modell geprüft", no window tells an auxiliary from a main verb.
"""

from collections.abc import Iterator

import numpy as np

from sublang.arrays import Bools, Ints
from sublang.text.tags import Tag

EDGE = len(Tag)  # the tag of the padding between sentences
STATES = EDGE + 1
TABLES = 12
_VERB_KIND = np.zeros(STATES, dtype=np.int32)
_VERB_KIND[[Tag.VERB, Tag.AUX]] = 1, 2
_ENDS_CLAUSE = np.isin(np.arange(STATES), [EDGE, Tag.PUNCT, Tag.SCONJ])


def clause_rows(key: Ints, tags: Ints, key_count: int) -> Iterator[Ints]:
    """For each table, every token's row of the weights. The tokens are padded; a `key` is a word or its class."""
    is_verb, ends_clause = _VERB_KIND[tags] > 0, _ENDS_CLAUSE[tags]
    earlier, later = _previous(is_verb | ends_clause), _next(is_verb | ends_clause)
    last_in_clause = tags[_next(ends_clause) - 1]
    verbs = 3 * _VERB_KIND[tags[earlier]] + _VERB_KIND[tags[later]]
    before, after = np.roll(tags, 1), np.roll(tags, -1)
    pairs = (
        (key, before),
        (key, after),
        (key, np.roll(tags, -2)),
        (key, 2 * verbs + _ENDS_CLAUSE[after]),
        (key, last_in_clause),
        (key, tags[_next(~((tags == Tag.ADV) | (tags == Tag.ADJ)))]),
        (key, 2 * verbs + (before == Tag.PUNCT)),
        (np.roll(key, 1), tags),
        (np.roll(key, -1), tags),
        (key[earlier], tags),
        (key[later], tags),
        (verbs * STATES + after, tags),
    )
    for table, (first, second) in enumerate(pairs):
        yield (table * key_count + first) * STATES + second


def _previous(marked: Bools) -> Ints:
    """For each token, the place of the nearest marked one before it."""
    return np.roll(np.maximum.accumulate(np.arange(len(marked), dtype=np.int32) * marked), 1)


def _next(marked: Bools) -> Ints:
    return (len(marked) - 1 - _previous(marked[::-1]))[::-1]
