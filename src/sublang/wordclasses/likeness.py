"""The words that are used most like a given word."""

import difflib
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import matches
from sublang.corpus import Corpus
from sublang.errors import SublangError
from sublang.options.declaring import takes_two
from sublang.options.word_classes import LikeOptions
from sublang.results import Outputs, Result, counted
from sublang.text.tokens import Tokens
from sublang.wordclasses.classes import words_in
from sublang.wordclasses.sequence import WordSequence

MOST_LISTED = 100
_SHARED = 6
_NEAR_CONTEXTS = 1_000


@dataclass(frozen=True, eq=False)
class LikeWords(Result):
    """`table` has `word`, `similarity`, `frequency` and `shared_contexts`, the most alike first."""

    outputs = Outputs(report="pages.class_pages:like_report")

    word: str
    table: pl.DataFrame
    notes: tuple[str, ...] = ()

    def summary(self) -> str:
        return f"{counted(self.table.height, 'word')} used like '{self.word}'"


@takes_two(LikeOptions)
def like_words(word: str, corpus: Corpus | Tokens, options: LikeOptions) -> LikeWords:
    """By the cosine of the words' neighbours, each weighted by how much commoner it is there than elsewhere."""
    words, terms = words_in(corpus, options)
    name = " ".join(word.lower().split())
    if terms is not None and name not in words.names:
        rows = np.flatnonzero(terms.clues["key"].to_numpy() == terms.phrases.phrasebook.keys_of([word])[0])
        name = terms.ranked["term"][int(rows[0])].lower() if len(rows) else name
    own = words.names.index_of(name)
    if own is None:
        close = difflib.get_close_matches(name, words.names.head(20_000).to_list(), 3)
        hint = f" Did you mean {', '.join(close)}?" if close else ""
        if " " in name and terms is None:
            hint = " For a phrase, add `unit` term."
        raise SublangError(f"'{word}' does not occur in these documents.{hint}")
    near = _near_weights(words)
    two_apart = words.pairs(2)
    weights = sparse.hstack(
        [near, 0.5 * _weighted(sparse.hstack([two_apart.T, two_apart], format="csr"))], format="csr"
    )
    norms = np.sqrt(weights.power(2).sum(axis=1)) + 1e-12
    similarity = (weights @ weights[[own]].toarray()[0] / (norms * norms[own]))[:-1]
    similarity[own] = 0
    # A word seen once or twice can match by luck.
    best = np.argsort(-(similarity * words.frequency / (words.frequency + 3)).round(9), kind="stable")[:MOST_LISTED]
    best = best[similarity[best] > 0]
    best = best[np.argsort(-similarity[best].round(9), kind="stable")]
    shared = [_shared_contexts(words, near, own, int(other)) for other in best]
    columns = {
        "word": words.names.gather(best),
        "similarity": similarity[best].round(4),
        "frequency": words.frequency[best],
    }
    table = pl.DataFrame(columns).with_columns(shared_contexts=pl.Series(shared, dtype=pl.List(pl.String)))
    return LikeWords(name, table, words.tokens.corpus.notes)


def nearest_words(words: WordSequence, among: int, most: int) -> list[list[str]]:
    """For each of the commonest words, those of them that are used most like it. Only common contexts count."""
    count, contexts = min(among, len(words)), np.arange(min(_NEAR_CONTEXTS, len(words)))
    weights = _near_weights(words)[:count][:, np.append(contexts, contexts + len(words) + 1)].toarray()
    weights /= np.linalg.norm(weights, axis=1, keepdims=True) + 1e-12
    frequency = words.frequency[:count]
    likeness = (weights @ weights.T * (frequency / (frequency + 3)) * matches(words.names[:count], r"\w")).round(9)
    np.fill_diagonal(likeness, 0)
    names, best = words.names[:count].to_list(), np.argsort(-likeness, axis=1, kind="stable")[:, :most]
    return [[names[other] for other in others if row[other] > 0] for row, others in zip(likeness, best, strict=True)]


def _near_weights(words: WordSequence) -> sparse.csr_array:
    return _weighted(sparse.hstack([words.bigrams.T, words.bigrams], format="csr"))


def _weighted(counts: sparse.csr_array) -> sparse.csr_array:
    """Positive pointwise mutual information, with rare contexts and single meetings played down."""
    contexts = counts.sum(axis=0) ** 0.75
    expected = np.repeat(counts.sum(axis=1), np.diff(counts.indptr)) * contexts[counts.indices] / contexts.sum()
    values = np.maximum(np.log(counts.data / expected), 0) * counts.data / (counts.data + 1)
    return sparse.csr_array((values, counts.indices, counts.indptr), counts.shape)


def _shared_contexts(words: WordSequence, weights: sparse.csr_array, first: int, second: int) -> list[str]:
    both = sparse.csr_array(weights[[first]].minimum(weights[[second]]))
    return [
        words.context_name(int(context)) for context in both.indices[np.argsort(-both.data, kind="stable")[:_SHARED]]
    ]
