"""Word abstraction (Bensch 1993): group words by their contexts, put the groups in the words' place, and repeat."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from sublang import progress
from sublang.arrays import Ints, changes
from sublang.options.word_classes import FREQUENT_WORDS, THRESHOLD
from sublang.wordclasses.sequence import WordSequence


def abstraction_passes(
    words: WordSequence, threshold: float = THRESHOLD, frequent_words: int = FREQUENT_WORDS
) -> list[Ints]:
    """After each pass that changed anything: each word's group, named by its commonest word; -1 if it has none.

    Only the commonest words are grouped. Two rare ones that share their only context would chain all into one.
    """
    edge, sequence = len(words), words.sequence
    triples = _distinct(np.column_stack([sequence[:-2], sequence[1:-1], sequence[2:]])[sequence[1:-1] != edge])
    label: Ints = np.arange(edge + 1)
    passes: list[Ints] = []
    while len(triples):
        progress.report(f"Abstracting, pass {len(passes) + 1}")
        merged = _grouped(triples[triples[:, 1] < frequent_words], edge + 1, threshold)
        if (merged[label] == label).all():
            break
        label = merged[label]
        is_grouped = np.bincount(label, minlength=edge + 1) > 1
        passes.append(np.where(is_grouped[label], label, -1)[:-1])
        triples = merged[triples]
        triples = _distinct(triples[is_grouped[triples].any(axis=1)])
    return passes


def _distinct(triples: Ints) -> Ints:
    ordered = triples[np.lexsort(triples.T)]
    distinct: Ints = ordered[np.any([changes(column) for column in ordered.T], axis=0)]
    return distinct


def _grouped(triples: Ints, size: int, threshold: float) -> Ints:
    """Single linkage over Tanimoto's |A ∩ B| / |A ∪ B| of the words' sets of (predecessor, successor) pairs."""
    feature = np.unique(triples[:, 0].astype(np.int64) * size + triples[:, 2], return_inverse=True)[1]
    features = sparse.csr_array(
        (np.ones(len(triples), np.int32), (triples[:, 1], feature)), (size, feature.max(initial=0) + 1)
    )
    counts, shared = np.diff(features.indptr), (features @ features.T).tocoo()
    is_near = shared.data >= threshold * (counts[shared.row] + counts[shared.col] - shared.data) - 1e-9
    links = sparse.coo_array((np.ones(is_near.sum()), (shared.row[is_near], shared.col[is_near])), (size, size))
    group = connected_components(links, directed=False)[1]
    _, lowest, place = np.unique(group, return_index=True, return_inverse=True)
    named: Ints = lowest[place]
    return named
