"""Fits the two numbers in `terms/ranking/probability.py`: python tools/fit_term_probability.py

`term_labels.csv` counts model-labelled candidates from four corpora of 55,000 to 76,000 tokens: abstracts on mesoscale
physics (arXiv, CC0), on economics and on electrical engineering (TIB-SID, CC BY-SA), and nine papers on health trials
(CC BY). Twenty were drawn from each `band`, the score rounded down and held between 0 and 6, and judged without their
scores. Experts differ, so each was judged twice. The `strict` judge takes a whole, specialised term or name of the
field. The `broad` one also takes its everyday terms, specific technical phrases and other names.
"""

from pathlib import Path

import numpy as np
import polars as pl
from sklearn.linear_model import LogisticRegression


def fit(bands: pl.DataFrame) -> tuple[float, float]:
    """The intercept and slope. Sampling by score does not bias a regression on the score, so bands are not weighted."""
    scores = np.tile(bands["mean_score"], 2)[:, None]
    counts = np.append(bands["terms"], bands["labelled"] - bands["terms"])
    model = LogisticRegression(C=1e9, tol=1e-8).fit(scores, np.repeat([1, 0], bands.height), sample_weight=counts)
    return float(model.intercept_[0]), float(model.coef_[0, 0])


if __name__ == "__main__":
    labels = pl.read_csv(Path(__file__).with_name("term_labels.csv"))
    for (field,), own in labels.group_by("field", maintain_order=True):
        print("{}: {:.2f}, {:.2f}".format(field, *fit(own)))
    print("INTERCEPT, SLOPE = {:.2f}, {:.2f}".format(*fit(labels)))
