"""Re-ranks candidates by their likeness to the terms that the user accepted or rejected."""

import numpy as np
import polars as pl
from scipy import optimize, sparse, special
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize

from sublang.arrays import Bools, Floats, Ints, bounds, encode, owners, ranges
from sublang.terms.candidates import Candidates
from sublang.terms.termhood import PARTS

# How far the weights may move from the default, against the pull of the examples.
_STIFFNESS = 3.0
_WORD_STIFFNESS = 1.0
_MOST_UNJUDGED = 30_000


def learned_adjustment(
    candidates: Candidates, best: pl.DataFrame, clues: pl.DataFrame, score: Floats, accepted: Bools, rejected: Bools
) -> Floats:
    """What to add to each score: a logistic regression that starts from the default and is held near it.

    Candidates that were not judged stand in for rejected ones, as most of them would be.
    """
    numbers = _numbers(clues)
    words = _word_features(candidates, best)
    features = sparse.hstack([numbers, words], format="csr")
    stiffness = np.repeat([_STIFFNESS, _WORD_STIFFNESS], [numbers.shape[1], words.shape[1]])
    step = max(1, len(score) // _MOST_UNJUDGED)
    rows = np.flatnonzero(accepted | rejected | (np.arange(len(score)) % step == 0))
    # A rejection is sure, so it weighs as much as many candidates that were merely not mentioned.
    weight = np.where(accepted, 1, np.where(rejected, 10 * step, step))[rows]
    known, label, offset = features[rows], accepted[rows], score[rows] / 2

    def loss(parameters: Floats) -> tuple[float, Floats]:
        weights, intercept = parameters[:-1], parameters[-1]
        odds = offset + known @ weights + intercept
        error = weight * (special.expit(odds) - label)
        value = weight @ (np.logaddexp(0, odds) - label * odds) + stiffness @ weights**2 / 2
        return value, np.append(known.T @ error + stiffness * weights, error.sum())

    fitted = optimize.minimize(loss, np.zeros(features.shape[1] + 1), jac=True, method="L-BFGS-B")
    adjustment: Floats = 1.25 * (features @ fitted.x[:-1])
    return adjustment


def _numbers(clues: pl.DataFrame) -> sparse.csr_array:
    is_word = pl.col("words") == 1
    table = clues.select(
        **PARTS,
        **{name: pl.col(name) for name in ("keyness", "rarity", "concrete", "abstract", "has_digit", "letters")},
        **{f"shape_{shape}": pl.col("shape") == shape for shape in range(2, 6)},
        is_word=is_word,
        uses=pl.col("frequency").log(),
        word_keyness=is_word * pl.col("keyness"),
        word_name=is_word * pl.col("capitalised"),
        phrase_name=~is_word * pl.col("capitalised"),
        unknown=pl.col("senses") == 0,
    )
    values = table.cast(pl.Float64).to_numpy()
    return sparse.csr_array(0.4 * (values - values.mean(axis=0)) / np.maximum(values.std(axis=0), 0.1))


def _word_features(candidates: Candidates, best: pl.DataFrame) -> sparse.csr_array:
    """Each candidate's stems, last word and letters; the words beside its uses; the passages that it is in."""
    vocabulary, spans = candidates.vocabulary, candidates.spans
    stems, _ = encode(vocabulary.bases.str.head(6))
    start, length = best["start"].to_numpy(), best["length"].to_numpy().astype(np.int32)

    def stem(tokens: Ints) -> Ints:
        return stems[vocabulary.tokens.word.take(tokens, mode="clip")]

    def counts(rows: Ints, columns: Ints) -> sparse.csr_array:
        return sparse.coo_array((np.ones(len(rows)), (rows, columns))).tocsr().sqrt()

    letters = CountVectorizer(analyzer="char_wb", ngram_range=(2, 4), lowercase=False)
    weighted = [
        (0.5, counts(owners(bounds(length)), stem(ranges(start, length)))),
        (0.35, counts(np.arange(len(start)), stem(start + length - 1))),
        (0.6, letters.fit_transform(best["term"].to_list())),
        (0.35, counts(spans.item, stem(spans.start - 1))),
        (0.35, counts(spans.item, stem(spans.last + 1))),
        (0.4, counts(spans.item, spans.start // 60)),
        (0.6, counts(spans.item, spans.start // 600)),
    ]
    return sparse.hstack([weight * normalize(part) for weight, part in weighted], format="csr")
