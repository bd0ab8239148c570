"""The chance that an expert would call a candidate a term, and where to end the list.

The chance is a logistic function of the default score. `tools/fit_term_probability.py` fits its two numbers.
"""

import numpy as np
import polars as pl

from sublang.arrays import Bools, Floats

INTERCEPT, SLOPE = -2.76, 0.61
_SHORTEST_LIST = 10


def probabilities(score: Floats) -> Floats:
    chance: Floats = (1 + np.tanh((INTERCEPT + SLOPE * score) / 2)) / 2
    return chance


def learned_probabilities(score: Floats, learned: Floats, verdict: pl.Series) -> Floats:
    """Verdicts show which candidates are terms, but not how many: users pick what they judge.

    So the judged ones are certain, and the others share what was expected of them, in their new order.
    """
    from scipy.optimize import brentq

    chance, is_open = (verdict == "accepted").to_numpy().astype(np.float64), (verdict == "").to_numpy()
    if is_open.any():
        before, moved = score[is_open], learned[is_open]
        expected, reach = probabilities(before).sum(), np.abs(moved).max() + 1
        shift = brentq(lambda shift: probabilities(before + moved + shift).sum() - expected, -reach, reach)
        chance[is_open] = probabilities(before + moved + shift)
    return chance


def are_likely(ranked: pl.DataFrame, clues: pl.DataFrame) -> Bools:
    """The best candidates, as many as there are expected to be terms, and those that the user asked for.

    At that length, precision and recall are expected to be equal. Candidates with one score stay together.
    """
    length = min(max(round(ranked["probability"].sum()), _SHORTEST_LIST), ranked.height)
    is_wanted = (ranked["score"] >= ranked["score"][length - 1]) | clues["named"] | (clues["verdict"] == "accepted")
    is_listed: Bools = (is_wanted & (clues["verdict"] != "rejected")).to_numpy()
    return is_listed
