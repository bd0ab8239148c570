"""The term selection of Van Eck, Waltman, Noyons and Buter (2010), and the two baselines of that paper."""

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Floats, KeySet, flat, row_order
from sublang.options.terms import TermOptions
from sublang.stats.association import log_likelihood, negative_entropy
from sublang.stats.plsa import Topics, fit_topics
from sublang.terms.passes import Candidates
from sublang.terms.variants.keys import RunningKeys
from sublang.terms.variants.lexicon import CorpusLexicon

# EM only approaches the maximum termhood. Closer than this counts as reaching it, and ties go by frequency.
_DECIMALS = 3


def unithood(lexicon: CorpusLexicon, clues: pl.DataFrame) -> pl.Series:
    """−ln λ for a phrase's first word against the rest; negative if they avoid each other, null for one word."""
    word, edges = flat(clues["rows"])
    first = np.bincount(lexicon.same_word, lexicon.table["count"].to_numpy())[lexicon.same_word[word[edges[:-1]]]]
    rest = KeySet(clues["key"].to_numpy()).place_of(RunningKeys(lexicon.keys[word]).of(edges[:-1] + 1, edges[1:]))
    joint = clues["frequency"].to_numpy()
    # An acronym counts for the phrase but holds neither part.
    margins = np.maximum(first, joint), np.maximum(np.append(joint, [0])[rest], joint)
    values = log_likelihood(joint, *margins, lexicon.tokens) / 2
    return pl.Series(np.where(np.diff(edges) > 1, values, np.nan)).fill_nan(None)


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


def published_scores(found: Candidates, units: pl.DataFrame, options: TermOptions) -> pl.DataFrame:
    """`score` for the candidates that are `units`, and whether each is `selected`."""
    if options.method == "frequency":
        return units.select(score=pl.col("frequency").cast(pl.Float64))
    present = found.uses_of(units["item"]).counts().astype(bool).astype(np.float64)
    if options.method == "documents":
        return pl.DataFrame({"score": document_termhood(present).round(_DECIMALS) + 0.0})
    fitted = fit_topics(sparse.csr_array(present[row_order(present)]), options.topics, seed=options.seed)
    termhood = topic_termhood(fitted).round(_DECIMALS) + 0.0
    return pl.DataFrame({"score": termhood, "selected": termhood == 0, "topic": fitted.units.argmax(axis=1) + 1})
