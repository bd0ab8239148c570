"""Three distances between texts' z-scores."""

import numpy as np

from sublang.arrays import Floats
from sublang.options.distances import Distance


def z_scores(frequencies: Floats) -> Floats:
    """By the sample deviation. A word with one frequency in all texts scores 0."""
    spread = np.where(np.ptp(frequencies, axis=0) > 1e-12, frequencies.std(axis=0, ddof=1), np.inf)
    z: Floats = (frequencies - frequencies.mean(axis=0)) / spread
    return z


def delta(z: Floats, distance: Distance) -> Floats:
    """Text × text. The columns of `z` run from the most frequent word down."""
    from scipy.spatial.distance import pdist, squareform

    words = z.shape[1]
    if distance == "cosine":
        # A text that is just average has no direction, and is taken to be unrelated to all.
        pairs = np.nan_to_num(pdist(z, "cosine"), nan=1)
    else:
        pairs = pdist(z * (np.arange(words + 1, 1, -1) if distance == "eder" else 1) / words, "cityblock")
    square: Floats = squareform(np.maximum(pairs, 0))
    return square
