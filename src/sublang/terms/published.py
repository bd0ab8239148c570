"""The term selection of Van Eck, Waltman, Noyons and Buter (2010), and the two baselines of that paper."""

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Floats, place_of
from sublang.stats.association import log_likelihood, negative_entropy
from sublang.stats.plsa import Topics, fit_topics
from sublang.terms.candidates import Candidates
from sublang.terms.evidence import document_counts
from sublang.text.concordance import Spans

METHODS = ("plsa", "documents", "frequency")
MIN_FREQUENCY = 10
MIN_UNITHOOD = 30.0
# EM only approaches the maximum termhood. Closer than this counts as reaching it, and ties go by frequency.
_DECIMALS = 3


def unithood(candidates: Candidates, best: pl.DataFrame) -> Floats:
    """−ln λ for a phrase's first word against the rest; negative if they avoid each other, NaN for one word."""
    vocabulary, tokens = candidates.vocabulary, candidates.vocabulary.tokens
    frequency = np.bincount(candidates.spans.item, minlength=len(candidates))
    start, length = best["start"].to_numpy(), best["length"].to_numpy()
    phrases = np.flatnonzero(length > 1)
    same_word = vocabulary.same_word
    first = np.bincount(same_word[vocabulary.unit])[same_word[vocabulary.unit[start[phrases]]]]
    rest = place_of(vocabulary.span_keys(Spans(start[phrases] + 1, length[phrases] - 1, phrases)), candidates.keys)
    joint = frequency[phrases]
    # An acronym counts for the phrase but holds neither part.
    margins = np.maximum(first, joint), np.maximum(np.append(frequency, 0)[rest], joint)
    values = np.full(len(candidates), np.nan)
    values[phrases] = log_likelihood(joint, *margins, len(tokens)) / 2
    return values


def topic_termhood(topics: Topics) -> Floats:
    """Σ_j p_j log p_j, where p_j ∝ P(t_j | u) / P(t_j), which is to say ∝ P(u | t_j)."""
    return negative_entropy(topics.units)


def document_termhood(present: sparse.csr_array) -> Floats:
    """The same with each document as a topic of its own."""
    shares = sparse.csc_array(sparse.diags_array(1 / np.maximum(present.sum(axis=1), 1)) @ present)
    totals = shares.sum(axis=0)
    shares.data *= np.log(shares.data)
    termhood: Floats = shares.sum(axis=0) / totals - np.log(totals)
    return termhood


def published_scores(candidates: Candidates, units: np.ndarray, method: str, *, topics: int, seed: int) -> pl.DataFrame:
    """`score` for the candidates that are `units`, and whether each is `selected`."""
    present = document_counts(candidates)[:, units].astype(bool).astype(np.float64)
    if method == "frequency":
        return pl.DataFrame({"score": np.bincount(candidates.spans.item)[units].astype(np.float64)})
    if method == "documents":
        return pl.DataFrame({"score": document_termhood(present).round(_DECIMALS) + 0.0})
    fitted = fit_topics(sparse.csr_array(present), topics, seed=seed)
    termhood = topic_termhood(fitted).round(_DECIMALS) + 0.0
    return pl.DataFrame({"score": termhood, "selected": termhood == 0, "topic": fitted.units.argmax(axis=1) + 1})
