"""The default method: classes that make a class-bigram model of the text as likely as they can.

With N(c, d) the count of class c followed by class d, and N(c) the count of class c, it maximises
Σ N(c, d) log N(c, d) − 2 Σ N(c) log N(c) (Kneser and Ney 1993), plus a prior that words of a class are spelt alike.
"""

import numpy as np
from scipy import sparse
from threadpoolctl import threadpool_limits

from sublang import progress
from sublang.arrays import Floats, Ints, encode
from sublang.wordclasses.sequence import WordSequence

_CORE_WORDS = 500
_EXCHANGED_WORDS = 2_500
_PASSES = 10
_SPELLING_WEIGHTS = (0.6, 0.6, 0.6, 1.5, 2.5)
# Open classes such as nouns take new words, and closed ones such as articles do not.
_OPENNESS_WEIGHT = 2
_ROWS_AT_ONCE = 10_000


def exchange_classes(words: WordSequence, count: int) -> Ints:
    """A class from 0 for each word."""
    with threadpool_limits(1):
        model = _Model(words, _first_classes(words, count), count)
        exact = min(len(words), max(_EXCHANGED_WORDS, 15 * count))
        model.place_rare(min(len(words), max(_CORE_WORDS, 5 * count)))
        for _ in progress.track(range(_PASSES), "Exchanging words", _PASSES):
            model.place_rare(exact)
            if not model.exchange_common(exact) and exact == len(words):
                break
    return model.classes[:-1]


def _first_classes(words: WordSequence, count: int) -> Ints:
    """Ward's clustering of the commonest words by their neighbours. The rest wait in a class of their own."""
    from scipy.cluster import hierarchy

    core = min(len(words), max(_CORE_WORDS, 5 * count))
    neighbours = np.append(np.arange(min(len(words), 500)), [len(words)])
    sides = [np.sqrt(matrix[:core][:, neighbours].toarray()) for matrix in (words.bigrams, words.bigrams.T.tocsr())]
    points = np.hstack([side / np.maximum(np.linalg.norm(side, axis=1, keepdims=True), 1) for side in sides])
    squares = (points**2).sum(axis=1)
    distances = np.sqrt(np.maximum(squares[:, None] + squares - 2 * points @ points.T, 0))[np.triu_indices(core, 1)]
    merges = hierarchy.linkage(distances.round(7), "ward")
    parent = np.arange(2 * core - 1)
    for step in reversed(range(core - count)):
        parent[merges[step, :2].astype(int)] = parent[core + step]
    classes = np.full(len(words) + 1, count + 1)
    classes[:core], classes[-1] = np.unique(parent[:core], return_inverse=True)[1], count
    return classes


def _spelling(words: WordSequence) -> list[Ints]:
    """Each word's last one, two and three letters, its kind of characters, and how often it has a capital."""
    names = words.names
    kind = (
        names.str.replace_all(r"\p{L}[\p{L}\p{M} ]*", "a")
        .str.replace_all(r"\p{N}+", "0")
        .str.replace_all(r"[^a0\-.'’@/]+", "!")
        .str.head(3)
    )
    endings = [names.str.replace_all(r"\p{N}", "0").str.tail(size) for size in (1, 2, 3)]
    capital = np.where(np.isnan(words.capitalised), 3, np.digitize(words.capitalised, [0.3, 0.7]))
    return [*(encode(strings)[0] for strings in (*endings, kind)), capital]


def _entropy_term(counts: Floats) -> Floats:
    product: Floats = counts * np.log(counts + 1e-12)
    return product


class _Model:
    """Class `count` is the edge of a sentence, and the one after it holds the words not yet placed."""

    def __init__(self, words: WordSequence, classes: Ints, count: int) -> None:
        self.classes, self.count = classes, count
        self.after, self.before = words.bigrams, sparse.csr_array(words.bigrams.T)
        self.frequency = words.frequency
        self.spelling = _spelling(words)

    def _members(self) -> sparse.csr_array:
        rows = np.arange(len(self.classes))
        return sparse.csr_array((np.ones(len(rows)), (rows, self.classes)), shape=(len(rows), self.count + 2))

    def _prior(self, rows: slice, tables: list[Floats], types: Floats) -> Floats:
        """Word × class: the log probability of the class among word types, and of the spelling in the class."""
        own = self.classes[:-1][rows, None] == np.arange(self.count)
        sizes = types - own
        prior: Floats = _OPENNESS_WEIGHT * np.log(sizes + 1)
        for weight, values, table in zip(_SPELLING_WEIGHTS, self.spelling, tables, strict=True):
            seen = table[values[rows]]
            overall = (seen.sum(axis=1, keepdims=True) + 0.5) / (types.sum() + 1)
            prior += weight * np.log((seen - own + 5 * overall) / (sizes + 5))
        return prior

    def _tables(self) -> tuple[list[Floats], Floats]:
        classes = self.classes[:-1]
        tables = [
            sparse.coo_array((np.ones(len(classes)), (values, classes)), (values.max() + 1, self.count + 2)).toarray()[
                :, : self.count
            ]
            for values in self.spelling
        ]
        return tables, tables[-1].sum(axis=0)

    def place_rare(self, first: int) -> None:
        """A rare word hardly changes the counts, so all can move at once. Half go at a time, or pairs would swap."""
        count = self.count
        for half in (0, 1):
            members = self._members()
            right, left = self.after @ members, self.before @ members
            joint = (members.T @ right).toarray() + 0.1
            sizes = np.log(joint.sum(axis=1)[:count])[None, :]
            to_right, to_left = (np.log(joint[:count]).T - sizes), (np.log(joint[:, :count]) - sizes)
            to_right[-1] = to_left[-1] = 0
            tables, types = self._tables()
            for start in range(first + half, len(self.frequency), 2 * _ROWS_AT_ONCE):
                rows = slice(start, min(start + 2 * _ROWS_AT_ONCE, len(self.frequency)), 2)
                gains = right[rows] @ to_right + left[rows] @ to_left + self._prior(rows, tables, types)
                self.classes[rows] = gains.argmax(axis=1)

    def exchange_common(self, stop: int) -> int:
        """Move each word in turn to the class where it adds most. Returns how many moved."""
        count, classes, members = self.count, self.classes, self._members()
        joint = (members.T @ self.after @ members).toarray()
        sizes, types = joint.sum(axis=1), np.bincount(classes, minlength=count + 2)
        prior, repeats = self._prior(slice(0, stop), *self._tables()), self.after.diagonal()
        moved = 0
        for word in range(stop):
            old, uses, repeat = classes[word], self.frequency[word], repeats[word]
            if types[old] == 1:
                continue
            right, left = (self._neighbours(matrix, word) for matrix in (self.after, self.before))
            right[old] -= repeat
            left[old] -= repeat
            joint[old] -= right
            joint[:, old] -= left
            joint[old, old] -= repeat
            sizes[old] -= uses
            ahead, behind = right.nonzero()[0], left.nonzero()[0]
            cells = np.hstack([joint[:count, ahead], joint[behind, :count].T])
            gains = (_entropy_term(cells + np.append(right[ahead], left[behind])) - _entropy_term(cells)).sum(axis=1)
            # The cell where a class follows itself was counted twice, each time with part of what it gets.
            own, out, into = joint.diagonal()[:count], right[:count], left[:count]
            parts = _entropy_term(
                np.array([own + out + into + repeat, own, own + out, own + into, sizes[:count] + uses, sizes[:count]])
            )
            new = int((gains + np.array([1, 1, -1, -1, -2, 2]) @ parts + prior[word]).argmax())
            joint[new] += right
            joint[:, new] += left
            joint[new, new] += repeat
            sizes[new] += uses
            types[old] -= 1
            types[new] += 1
            classes[word] = new
            moved += new != old
        return moved

    def _neighbours(self, matrix: sparse.csr_array, word: int) -> np.ndarray:
        part = slice(matrix.indptr[word], matrix.indptr[word + 1])
        return np.bincount(self.classes[matrix.indices[part]], matrix.data[part], self.count + 2)
