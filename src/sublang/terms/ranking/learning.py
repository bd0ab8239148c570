"""Re-ranks candidates by their likeness to the terms that the user accepted or rejected."""

from functools import partial

import numpy as np
import polars as pl
from scipy import optimize, sparse, special
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize

from sublang.arrays import Bools, Floats, Hashes, Ints, encode, flat, owners
from sublang.terms.passes import Candidates
from sublang.terms.ranking.termhood import PARTS
from sublang.terms.uses.counting import Used
from sublang.terms.variants.keys import Keys
from sublang.terms.variants.lexicon import CorpusLexicon

# How far the weights may move from the default, against the pull of the examples.
_STIFFNESS = 3.0
_WORD_STIFFNESS = 1.0
_MOST_UNJUDGED = 30_000


def learned_scores(
    found: Candidates, lexicon: CorpusLexicon, clues: pl.DataFrame, scores: pl.DataFrame
) -> pl.DataFrame:
    """Accepted terms go above all others, and rejected ones below."""
    accepted, rejected = ((clues["verdict"] == verdict).to_numpy() for verdict in ("accepted", "rejected"))
    learned = _adjustment(found, lexicon, clues, scores["score"].to_numpy(), accepted, rejected)
    learned += (np.ceil(np.ptp(scores["score"].to_numpy() + learned)) + 1) * (accepted.astype(int) - rejected)
    return scores.with_columns(pl.col("score") + learned, learned=learned, verdict=clues["verdict"])


def _adjustment(
    found: Candidates, lexicon: CorpusLexicon, clues: pl.DataFrame, score: Floats, accepted: Bools, rejected: Bools
) -> Floats:
    """What to add to each score: a logistic regression that starts from the default and is held near it.

    Candidates that were not judged stand in for rejected ones, as most of them would be.
    """
    numbers = _numbers(clues)
    words = _word_features(found, lexicon, clues)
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
        **{f"shape_{shape}": pl.col("shape") == shape for shape in range(2, 7)},
        is_word=is_word,
        uses=pl.col("frequency").log(),
        word_keyness=is_word * pl.col("keyness"),
        word_name=is_word * pl.col("capitalised"),
        phrase_name=~is_word * pl.col("capitalised"),
        unknown=pl.col("senses") == 0,
    )
    values = table.cast(pl.Float64).to_numpy()
    return sparse.csr_array(0.4 * (values - values.mean(axis=0)) / np.maximum(values.std(axis=0), 0.1))


def _word_features(found: Candidates, lexicon: CorpusLexicon, clues: pl.DataFrame) -> sparse.csr_array:
    """Each candidate's stems, last word and letters; the words beside its uses; the passages that it is in."""
    stems, _ = encode(lexicon.table["base"].str.head(6))
    word, edges = flat(clues["rows"])
    around = pl.concat(
        found.shards.map(partial(_surroundings, stems, clues["item"].to_numpy(), found.item_count), step="Learning")
    )

    def counts(rows: Ints, values: Ints | Hashes) -> sparse.csr_array:
        columns = np.unique(values, return_inverse=True)[1]
        return sparse.coo_array((np.ones(len(rows)), (rows, columns))).tocsr().sqrt()

    def of_uses(name: str) -> sparse.csr_array:
        return counts(around["item"].to_numpy(), around[name].to_numpy())

    letters = CountVectorizer(analyzer="char_wb", ngram_range=(2, 4), lowercase=False)
    weighted = [
        (0.5, counts(owners(edges), stems[word])),
        (0.35, counts(np.arange(clues.height), stems[word[edges[1:] - 1]])),
        (0.6, letters.fit_transform(clues["term"].to_list())),
        (0.35, of_uses("before")),
        (0.35, of_uses("after")),
        (0.4, of_uses("sentences")),
        (0.6, of_uses("page")),
    ]
    return sparse.hstack([weight * normalize(part) for weight, part in weighted], format="csr")


def _surroundings(stems: Ints, items: Ints, item_count: int, shard: Used) -> pl.DataFrame:
    reading, uses = shard.parsed.reading, shard.uses.of_items(items, item_count)
    tokens, opens = reading.tokens, np.append(reading.tokens.opens_sentence, True)
    document = tokens.document_of(uses.start)
    # A document is known by its words, so that its place in the corpus does not matter.
    mark = (
        Keys(reading.word.astype(np.uint64) << np.uint64(16), np.ones(len(tokens), np.int16))
        .joined(tokens.document_bounds)
        .hash[document]
    )
    place = (uses.start - tokens.document_bounds[document]).astype(np.uint64)
    columns = {
        "item": uses.item,
        "before": np.where(opens[uses.start], -1, stems[reading.word[uses.start - 1]]),
        "after": np.where(opens[uses.stop], -1, stems[reading.word.take(uses.stop, mode="clip")]),
        "sentences": mark + place // np.uint64(60),
        "page": mark + place // np.uint64(600),
    }
    return pl.DataFrame(columns)
