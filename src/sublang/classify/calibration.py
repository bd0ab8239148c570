"""Turns scores into probabilities, and into a verdict on whether a text resembles any known author."""

import numpy as np
from scipy import optimize, special

from sublang.arrays import Bools, Floats, Ints

_MOST_PROBES = 5_000  # plenty for two or three parameters
_MANY_GROUPS = 20


def probabilities(scores: Floats, lengths: Ints, parameters: Floats) -> Floats:
    """A softmax whose sharpness is a power of the text's length. A text with no scores gets even shares.

    Among many groups, the also-rans would add up to too much, so a sixth parameter marks them down by their rank.
    """
    log_sharpness, power, middle, shortest, longest, *tail = parameters
    # Nothing is known of lengths beyond those seen, so confidence does not go on rising there.
    size = np.minimum(np.log1p(lengths), longest) - middle
    size = np.where(np.log1p(lengths) < shortest, shortest - middle, size) if power < 0 else size
    logits = np.nan_to_num(scores) * np.exp(log_sharpness + power * size)[:, None]
    if tail:
        order = np.argsort(-logits, axis=1, kind="stable")
        penalties = tail[0] * np.log(np.maximum(np.arange(1, scores.shape[1] + 1) / 2, 1)) * ~np.isnan(scores[:, :1])
        np.put_along_axis(logits, order, np.take_along_axis(logits, order, axis=1) - penalties, axis=1)
    shares: Floats = special.softmax(logits, axis=1)
    return shares


def fit_probabilities(scores: Floats, lengths: Ints, is_right: Bools) -> Floats:
    """The parameters under which the winner's probability best predicts whether it is right, on held-out texts."""
    known = np.flatnonzero(~np.isnan(scores[:, 0]))
    if not len(known):
        return np.array([-50.0, 0, 0, 0, 0])
    known = known[:: -(-len(known) // _MOST_PROBES)]
    scores, lengths, is_right = scores[known], lengths[known], is_right[known]
    sizes = np.log1p(lengths)
    gaps = -np.diff(np.sort(scores, axis=1)[:, :-3:-1], axis=1)
    usual_gap = np.median(gaps[(gaps > 0) & (gaps < 1e20)]) if ((gaps > 0) & (gaps < 1e20)).any() else 1
    fixed = [sizes.mean(), sizes.min(), sizes.max()]
    # As in Platt's scaling: a few right answers are no proof that the next will be right.
    target = np.where(is_right, (is_right.sum() + 1) / (is_right.sum() + 2), 0)

    def loss(free: Floats) -> float:
        top = probabilities(scores, lengths, np.array([*free[:2], *fixed, *free[2:]])).max(axis=1).clip(1e-6, 1 - 1e-6)
        return float(-(target * np.log(top) + (1 - target) * np.log1p(-top)).sum() + free[1] ** 2)

    start = -np.log(usual_gap)
    count = 3 if scores.shape[1] >= _MANY_GROUPS else 2
    limits = [(start - 5, start + 5), (-1.5, 1.5), (0, 6)][:count]
    found = optimize.minimize(loss, [start + 0.5, 0, 1][:count], method="L-BFGS-B", bounds=limits).x
    return np.array([*found[:2], *fixed, *found[2:]])


def calibration_error(confidence: Floats, is_right: Bools, bins: int = 10) -> float:
    """The expected gap between confidence and accuracy, over equal bins of confidence."""
    place = np.minimum((confidence * bins).astype(int), bins - 1)
    return float(np.abs(np.bincount(place, confidence - is_right)).sum() / max(len(confidence), 1))


def resembles_none(scores: Floats, lengths: Ints, limits: Floats) -> Bools:
    """For a model of format version 1, whose `limits` are log lengths and the least top score at each."""
    below: Bools = scores.max(axis=1) < np.interp(np.log1p(lengths), *limits)
    return below
