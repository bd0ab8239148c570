"""Probabilistic latent semantic analysis (Hofmann 1999)."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from sublang import progress
from sublang.arrays import Floats, owners

_BLOCK = 50_000
_STARTS = 5
_TRIAL_STEPS = 30


@dataclass(frozen=True, eq=False)
class Topics:
    prior: Floats  # P(t)
    documents: Floats  # P(s | t), document × topic
    units: Floats  # P(u | t), unit × topic
    log_likelihoods: list[float]  # before each step


def fit_topics(
    counts: sparse.csr_array, topics: int, *, seed: int = 0, steps: int = 500, tolerance: float = 1e-6
) -> Topics:
    """Maximise Σ n(s, u) log Σ_t P(t) P(s | t) P(u | t) by EM, for documents s, units u and topics t.

    One start often merges two topics and splits another, so the best of several short trials goes on.
    """

    def trial(start: int) -> Topics:
        random = np.random.default_rng([seed, start])
        documents, units = (random.uniform(0.5, 1, (size, topics)) for size in counts.shape)
        found = Topics(np.full(topics, 1 / topics), documents / documents.sum(axis=0), units / units.sum(axis=0), [])
        for _ in range(_TRIAL_STEPS):
            found = _improved(counts, found)
        return found

    found = max(
        map(trial, progress.track(range(_STARTS), "Trying topics", _STARTS)), key=lambda one: one.log_likelihoods[-1]
    )
    for _ in progress.track(range(steps), "Finding topics", steps):
        found = _improved(counts, found)
        before, now = found.log_likelihoods[-2:]
        if now - before < tolerance * abs(now):
            break
    return found


def _improved(counts: sparse.csr_array, topics: Topics) -> Topics:
    """One step of EM."""
    joint, units = topics.documents * topics.prior, topics.units
    rows, columns = owners(counts.indptr), counts.indices
    fitted = np.empty(counts.nnz)
    for start in range(0, counts.nnz, _BLOCK):
        part = slice(start, start + _BLOCK)
        np.einsum("ij,ij->i", joint.take(rows[part], 0), units.take(columns[part], 0), out=fitted[part])
    ratios = sparse.csr_array((counts.data / fitted, columns, counts.indptr), shape=counts.shape)
    # The floor keeps vanishing probabilities out of the range where arithmetic is slow.
    joint, units = np.maximum(joint * (ratios @ units), 1e-100), np.maximum(units * (ratios.T @ joint), 1e-100)
    trace = [*topics.log_likelihoods, float((counts.data * np.log(fitted)).sum())]
    return Topics(joint.sum(axis=0) / joint.sum(), joint / joint.sum(axis=0), units / units.sum(axis=0), trace)
