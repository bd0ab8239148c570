"""Probabilistic latent semantic analysis (Hofmann 1999)."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from sublang import progress
from sublang.arrays import Floats

_BLOCK = 50_000


@dataclass(frozen=True, eq=False)
class Topics:
    prior: Floats  # P(t)
    documents: Floats  # P(s | t), document × topic
    units: Floats  # P(u | t), unit × topic
    log_likelihoods: list[float]  # before each step


def fit_topics(
    counts: sparse.csr_array, topics: int, *, seed: int = 0, steps: int = 500, tolerance: float = 1e-6
) -> Topics:
    """Maximise Σ n(s, u) log Σ_t P(t) P(s | t) P(u | t) by EM, for documents s, units u and topics t."""
    random = np.random.default_rng(seed)
    joint = random.uniform(0.5, 1, (counts.shape[0], topics))  # P(t) P(s | t)
    units = random.uniform(0.5, 1, (counts.shape[1], topics))
    joint, units = joint / joint.sum(), units / units.sum(axis=0)
    rows, columns = np.repeat(np.arange(counts.shape[0]), np.diff(counts.indptr)), counts.indices
    fitted = np.empty(counts.nnz)
    trace: list[float] = []
    for step in range(steps):
        progress.report("Finding topics", step, steps)
        for start in range(0, counts.nnz, _BLOCK):
            part = slice(start, start + _BLOCK)
            np.einsum("ij,ij->i", joint.take(rows[part], 0), units.take(columns[part], 0), out=fitted[part])
        trace.append(float((counts.data * np.log(fitted)).sum()))
        ratios = sparse.csr_array((counts.data / fitted, columns, counts.indptr), shape=counts.shape)
        # The floor keeps vanishing probabilities out of the range where arithmetic is slow.
        joint, units = (np.maximum(joint * (ratios @ units), 1e-100), np.maximum(units * (ratios.T @ joint), 1e-100))
        joint, units = joint / joint.sum(), units / units.sum(axis=0)
        if step >= 50 and trace[-1] - trace[-2] < tolerance * abs(trace[-1]):
            break
    prior = joint.sum(axis=0)
    return Topics(prior, joint / prior, units, trace)
