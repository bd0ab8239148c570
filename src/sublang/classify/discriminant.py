"""Linear discriminant analysis of dense vectors, for when there are far fewer examples than dimensions.

Also the weight that its scores should have beside those of a lexical model.
"""

import numpy as np
from scipy import optimize, sparse, special

from sublang.arrays import Floats, Ints
from sublang.classify.methods import folds_of

USUAL_SHARE = 2.0  # of the discriminant's scores, against 1 for the words'
_SHRINKAGE = 5.0  # of the covariance towards a sphere, with few examples
_FOLDS = 5
_SMALL_GROUP = 100
_MANY = 3_000
_NAME_EXAMPLES = 8.0


def discriminant(
    vectors: Floats, members: sparse.csr_array, names: Floats | None = None, *, labelled: int | None = None
) -> tuple[Floats, Floats]:
    """Weights and a bias, under which a group's mean scores about ½ for itself and the mean of all about -½.

    `members` may hold fractions. A group's name counts as a few examples, as far as the names agree with the means.
    """
    sizes = members.sum(axis=0)
    present = sizes > 0
    means = members.T @ vectors / np.maximum(sizes, 1e-9)[:, None]
    scatter = (vectors.T * members.sum(axis=1)) @ vectors - (means.T * sizes) @ means
    size = len(scatter)
    shrinkage = _SHRINKAGE / (1 + (labelled or len(vectors)) / _MANY)
    covariance = scatter * size / max(np.trace(scatter), 1e-6) + shrinkage * np.eye(size)
    centre = means[present].mean(axis=0)
    offsets = (means - centre) * present[:, None]
    if names is not None:
        named = (names - names[present].mean(axis=0)) * present[:, None]
        agreement = (named * offsets).sum() / max(float(np.linalg.norm(named) * np.linalg.norm(offsets)), 1e-9)
        worth = _NAME_EXAMPLES * max(agreement, 0)
        offsets += (named - offsets) * (worth / np.maximum(sizes + worth, 1e-9))[:, None]
    weights = np.linalg.solve(covariance, offsets.T)
    reach = (offsets.T * weights).sum(axis=0)
    usual = max(reach[present].mean(), 1e-3)
    # A group with no example must not gain from lying at the centre.
    return weights / usual, np.where(present, -(centre @ weights + reach / 2) / usual, -1)


def held_out_scores(vectors: Floats, members: sparse.csr_array, names: Floats | None, work: Ints, seed: int) -> Floats:
    """Each example's scores by a discriminant that has not seen its work; NaN if that leaves none of its group."""
    scores, group = np.full(members.shape, np.nan), members.argmax(axis=1)
    for train, test in folds_of(work, group, _FOLDS, seed):
        test = test[members[train].sum(axis=0)[group[test]] > 0]
        if len(test):
            weights, bias = discriminant(vectors[train], members[train], names)
            scores[test] = vectors[test] @ weights + bias
    return scores


def mixture(lexical: Floats, semantic: Floats, truth: Ints, members: sparse.csr_array) -> tuple[float, float]:
    """The weights of the encoder's scores and of the groups' log sizes that best explain held-out examples."""
    # A group that a fold lacked has a score far below any real one.
    known = ~np.isnan(semantic[:, 0]) & (lexical[np.arange(len(truth)), truth] > -10)
    if not known.any():
        return USUAL_SHARE, 0
    lexical, semantic, truth = lexical[known].clip(-10), semantic[known], truth[known]
    log_sizes = log_sizes_of(members)
    # A small group's size says less of how common it is than of how far the labelling got.
    worth = np.clip(members.sum(axis=0), 1, _SMALL_GROUP)[truth] ** -0.5
    worth /= worth.mean()

    def loss(free: Floats) -> float:
        log_sharpness, log_share, leaning = free
        share = USUAL_SHARE * np.exp(log_share)
        scores = (lexical + share * semantic + leaning * log_sizes) * np.exp(log_sharpness) / (1 + share)
        fit = worth @ special.log_softmax(scores, axis=1)[np.arange(len(truth)), truth]
        # A handful of examples should move them little.
        return float(4 * log_share**2 + 20 * leaning**2 - fit)

    found = optimize.minimize(loss, [1.5, 0, 0], method="L-BFGS-B", bounds=[(0, 3), (-6, 1), (-1, 1)]).x
    return float(USUAL_SHARE * np.exp(found[1])), float(found[2])


def log_sizes_of(members: sparse.csr_array) -> Floats:
    logs: Floats = np.log(np.maximum(members.sum(axis=0), 1.0))
    return logs - float(logs.mean())
