"""From clues to the probability that a subject is right: a logistic model, then boosted trees if data allow."""

import numpy as np
from scipy import special
from threadpoolctl import threadpool_limits

from sublang.arrays import Bools, Floats
from sublang.classify.methods import Arrays
from sublang.classify.subjects.candidates import BASE_ODDS, RULE_OF_THUMB

_USUAL_WEIGHTS = np.array([BASE_ODDS, *RULE_OF_THUMB.values()])
_RIGHT_FOR_TREES = 1_500
_TREES = 250
_DEPTH = 8

Clues = dict[str, Floats]  # each with a value for each candidate


def learn_ranking(clues: Clues, is_right: Bools, seed: int) -> Arrays:
    if not len(is_right):
        return {"weights": _USUAL_WEIGHTS}
    arrays = {"weights": _logistic(_linear_table(clues), is_right)}
    if min(is_right.sum(), (~is_right).sum()) < _RIGHT_FOR_TREES:
        return arrays
    return arrays | _trees(_tree_table(clues, arrays["weights"]), is_right, seed)


def probabilities(arrays: Arrays, clues: Clues) -> Floats:
    if "tree_roots" not in arrays:
        odds = _linear_table(clues) @ arrays["weights"]
    else:
        odds = _tree_odds(arrays, _tree_table(clues, arrays["weights"]))
    chances: Floats = special.expit(odds)
    return chances


def _linear_table(clues: Clues) -> Floats:
    return np.column_stack([np.ones_like(clues["odds"]), *(clues[name] for name in RULE_OF_THUMB)])


def _tree_table(clues: Clues, weights: Floats) -> Floats:
    return np.stack([_linear_table(clues) @ weights, *(clues[name] for name in sorted(clues))], 1, dtype=np.float32)


def _logistic(table: Floats, is_right: Bools) -> Floats:
    """Drawn towards the rule of thumb, which few records therefore change little. No clue counts against."""
    from scipy.optimize import minimize

    firmness = 1 / np.maximum(np.abs(_USUAL_WEIGHTS) / 2, 1) ** 2

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds, change = table @ weights, weights - _USUAL_WEIGHTS
        value = np.logaddexp(0, odds).sum() - odds[is_right].sum() + firmness @ change**2 / 2
        return value, (special.expit(odds) - is_right) @ table + firmness * change

    table = table.astype(np.float64)
    limits = [(None, None)] + [(0, None)] * len(RULE_OF_THUMB)
    weights: Floats = minimize(loss, _USUAL_WEIGHTS, jac=True, method="L-BFGS-B", bounds=limits).x
    return weights


def _trees(table: Floats, is_right: Bools, seed: int) -> Arrays:
    from sklearn.ensemble import HistGradientBoostingClassifier

    learner = HistGradientBoostingClassifier(
        learning_rate=0.05,
        max_iter=_TREES,
        max_leaf_nodes=int(np.clip(is_right.sum() // 400, 6, 31)),
        max_depth=_DEPTH,
        min_samples_leaf=60,
        l2_regularization=20,
        max_features=0.3,
        early_stopping=False,
        random_state=seed,
    )
    with threadpool_limits(1):
        learner.fit(table, is_right)
    trees = [predictor.nodes for (predictor,) in learner._predictors]
    sizes = [len(tree) for tree in trees]
    nodes, roots = np.concatenate(trees), np.cumsum([0, *sizes[:-1]])
    children = np.column_stack([nodes["left"], nodes["right"]]) + np.repeat(roots, sizes)[:, None]
    return {
        "tree_roots": roots,
        # A leaf leads to itself.
        "tree_children": np.where(nodes["is_leaf"][:, None], np.arange(len(nodes))[:, None], children),
        "tree_clues": nodes["feature_idx"].astype(np.int64),
        "tree_limits": nodes["num_threshold"].copy(),
        "tree_values": nodes["value"].copy(),
        "tree_base": learner._baseline_prediction.ravel(),
    }


def _tree_odds(arrays: Arrays, table: Floats) -> Floats:
    odds = np.full(len(table), arrays["tree_base"][0])
    cells, starts, children = table.ravel(), np.arange(len(table)) * table.shape[1], arrays["tree_children"].ravel()
    for root in arrays["tree_roots"]:
        node = np.full(len(table), root)
        for _ in range(_DEPTH):
            is_above = cells.take(starts + arrays["tree_clues"].take(node)) > arrays["tree_limits"].take(node)
            node = children.take(2 * node + is_above)
        odds += arrays["tree_values"].take(node)
    return odds
