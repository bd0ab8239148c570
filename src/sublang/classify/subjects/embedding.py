"""Places terms and subjects in one space of few dimensions, where a record lies near its subjects.

A record is the sum of its terms, and a subject of its name's terms and a vector of its own. So words of two
languages come together if they lead to the same subjects, and a subject with no record still has a place.
"""

import numpy as np
from scipy import sparse

from sublang import progress
from sublang.arrays import Floats
from sublang.classify.subjects.matrices import Matrix, column_counts, row_shares, with_values

_DIMENSIONS = 256
_PASSES = 4
_STEPS = (40, 600)  # the fewest and the most
_BATCH = 1_024
_STRANGERS = 1_024  # subjects drawn at random as rivals, beside those of the batch
_SHARPNESS = 11.0
_RATE = 0.5
_FULL_RATE_RECORDS = 5_000  # Fewer move the vectors less, and leave more to the names.
_DROPOUT = 0.2


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / _lengths(vectors)
    return scaled


def _lengths(vectors: Floats) -> Floats:
    lengths: Floats = np.sqrt(np.einsum("ij,ij->i", vectors, vectors) + 1e-12)[:, None]
    return lengths


def embed(records: Matrix, subjects: Matrix, members: Matrix, seed: int) -> Floats:
    """A vector for each column that `records` and `subjects` share, by a sampled softmax over cosines and AdaGrad."""
    random = np.random.default_rng(seed)
    vectors: Floats = (random.random((records.shape[1], _DIMENSIONS), np.float32) - 0.5) * _DIMENSIONS**-0.5
    squares = np.full(len(vectors), 1e-6, np.float32)
    size, targets = records.shape[0], row_shares(members)
    if not size:
        return vectors
    batch = min(_BATCH, -(-size * _PASSES // _STEPS[0]))
    rate = _RATE * min(size / _FULL_RATE_RECORDS, 1) ** 0.5
    # A common subject is a rival in most batches, which alone would push it away from every record.
    handicap = np.log(-np.expm1(-column_counts(members) * batch / size - _STRANGERS / members.shape[1])) / 4
    batches = [rows for _ in range(_PASSES) for rows in np.array_split(random.permutation(size), -(-size // batch))]
    for rows in progress.track(batches[: _STEPS[1]], "Learning subjects", min(len(batches), _STEPS[1])):
        wanted, texts = targets[rows], records[rows]
        texts = with_values(texts, texts.data * (random.random(texts.nnz) > _DROPOUT))
        texts.eliminate_zeros()
        rivals = np.union1d(wanted.indices, random.integers(members.shape[1], size=_STRANGERS))
        both = sparse.vstack([texts, subjects[rivals]], format="csr")
        sums = both @ vectors
        lengths = _lengths(sums)
        places = sums / lengths
        of_texts, of_rivals = places[: len(rows)], places[len(rows) :]
        errors = np.exp(_SHARPNESS * (of_texts @ of_rivals.T) - handicap[rivals])
        errors /= errors.sum(axis=1, keepdims=True)
        errors -= wanted[:, rivals].toarray()
        slopes = np.vstack([errors @ of_rivals, errors.T @ of_texts])
        slopes = (slopes - places * np.einsum("ij,ij->i", slopes, places)[:, None]) / lengths
        by_column = both.T.tocsr()
        used = np.flatnonzero(np.diff(by_column.indptr))
        steps = by_column[used] @ slopes
        squares[used] += np.einsum("ij,ij->i", steps, steps)
        steps *= (rate / np.sqrt(squares[used]))[:, None]
        vectors[used] -= steps
    return vectors
