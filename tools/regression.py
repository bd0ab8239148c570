"""The learner of the taggers."""

import numpy as np
from scipy import sparse
from scipy.special import softmax

from sublang.text.tags import Tag


def fit(examples, tags, *, base=None, epochs=5, rate=0.09, decay=2e-3):
    """Multinomial logistic regression by AdaGrad. `base` holds fixed scores that the weights add to."""
    weights = np.zeros((examples.shape[1], len(Tag)), dtype=np.float32)
    squares = np.full_like(weights, 0.1)
    random = np.random.default_rng(0)
    for _ in range(epochs):
        for rows in np.array_split(random.permutation(len(tags)), len(tags) // 256):
            batch = examples[rows]
            used, column = np.unique(batch.indices, return_inverse=True)
            batch = sparse.csr_array((batch.data, column, batch.indptr), shape=(len(rows), len(used)))
            active = weights[used]
            error = softmax(batch @ active + (0 if base is None else base[rows]), axis=1)
            error[np.arange(len(rows)), tags[rows]] -= 1
            gradient = batch.T @ error + decay * active
            squares[used] += gradient**2
            weights[used] = active - rate * gradient / np.sqrt(squares[used])
    return weights


def one_hot(columns, size):
    """Example × feature, from the numbers of each example's features."""
    layout = (np.ones(columns.size, dtype=np.float32), columns.ravel(), np.arange(len(columns) + 1) * columns.shape[1])
    return sparse.csr_array(layout, shape=(len(columns), size))
