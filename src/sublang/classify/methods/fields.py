"""Attribution by the 41 semantic fields: a discriminant model, or equation 5 of Pavlyshenko (2016)."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse, special

from sublang.arrays import Floats, Ints, bounds, matches
from sublang.classify.methods import Arrays, Examples, Features, Method, group_means, where_known
from sublang.classify.streams import FeatureCounts, Stream, keys_of
from sublang.corpus import Corpus
from sublang.errors import LanguageError
from sublang.shards.sharded import Workplace
from sublang.stats.mixtures import MOST_COMPONENTS, fit_mixture, normality
from sublang.style.fields import FIELDS, field_of_tokens
from sublang.text.pipeline import in_memory, tagged_as
from sublang.text.tags import Tag

_KEYS = keys_of(pl.Series(FIELDS))


@dataclass(frozen=True)
class SemanticFields(Method):
    """Linear discriminant analysis of the square roots of the fields' shares."""

    tile_words = 10_000
    is_attribution = True

    def stream(self, texts: pl.Series) -> Stream:
        """Each word stands for its field."""
        corpus = Corpus.from_frame(texts.to_frame("text"))
        # Always as English, so that a text's features do not depend on the texts beside it.
        tokens = in_memory(corpus, tagged_as(corpus, "en", Workplace()))
        if 2 * np.count_nonzero(tokens.tag == Tag.X) > len(tokens):
            raise LanguageError("Semantic fields are English, and these texts are not. Use `method` style.")
        is_word = matches(tokens.spellings, r"[\p{L}\p{N}]")[tokens.word]
        field = field_of_tokens(tokens)[is_word]
        return Stream(pl.Series([*FIELDS, "none"]), field % (len(FIELDS) + 1), bounds(is_word)[tokens.document_bounds])

    def features(self, stream: Stream) -> Features:
        return {"fields": stream.ngrams(1).aligned(_KEYS)}

    def fit(self, examples: Examples) -> Arrays:
        values = np.sqrt(_shares(examples.features))
        means = group_means(values, examples.members)
        rows, groups = examples.members.nonzero()
        within = values[rows] - means[groups]
        covariance = within.T @ within / len(rows)
        # With few tiles the correlations are mostly noise.
        shrinkage = min(1, 0.02 + len(FIELDS) / (2 * len(rows)))
        variances = np.diag(covariance) + 0.1 * np.diag(covariance).mean() + 1e-8
        covariance = (1 - shrinkage) * covariance + shrinkage * np.diag(variances)
        whitening = np.linalg.cholesky(np.linalg.inv(covariance))
        return {"means": means, "whitening": whitening, "is_empty": examples.members.sum(axis=0) == 0}

    def scores(self, arrays: Arrays, features: Features) -> Floats:
        """Minus half the squared Mahalanobis distance, for each field."""
        texts, authors = np.sqrt(_shares(features)) @ arrays["whitening"], arrays["means"] @ arrays["whitening"]
        squares = (texts**2).sum(axis=1)[:, None] - 2 * texts @ authors.T + (authors**2).sum(axis=1)
        return where_known(np.where(arrays["is_empty"], -1e30, -squares / (2 * len(FIELDS))), features["fields"])

    def evidence(self, arrays: Arrays, features: Features, winner: Ints) -> FeatureCounts:
        centre = arrays["means"][~arrays["is_empty"]].mean(axis=0)
        text, author = np.sqrt(_shares(features)) - centre, arrays["means"][winner] - centre
        return _more_or_less(text * (author @ arrays["whitening"] @ arrays["whitening"].T), text > 0)


@dataclass(frozen=True)
class EquationFive(SemanticFields):
    """Σ_k p_k P(author | p_k), from each author's density for each field: a normal, or a mixture if that fails."""

    def scoring_tiles(self, stream: Stream) -> tuple[Stream, Ints]:
        return stream, np.arange(len(stream))

    def fit(self, examples: Examples) -> Arrays:
        shares, members = _shares(examples.features), sparse.csc_array(examples.members)
        # Weight, mean and deviation × author × field × component.
        parameters = np.zeros((3, members.shape[1], len(FIELDS), MOST_COMPONENTS))
        parameters[2] = 1
        least = shares.std(axis=0) / 4 + 1e-6
        for author, rows in enumerate(np.split(members.indices, members.indptr[1:-1])):
            for field, values in enumerate(shares[rows].T if len(rows) else []):
                mixture = fit_mixture(values, MOST_COMPONENTS if normality(values)[1] < 0.05 else 1)
                found = [mixture.weights, mixture.means, np.maximum(mixture.deviations, least[field])]
                parameters[:, author, field, : len(mixture.weights)] = found
        return {"parameters": parameters, "centre": shares.mean(axis=0)}

    def scores(self, arrays: Arrays, features: Features) -> Floats:
        return where_known(self._parts(arrays, features).sum(axis=2), features["fields"])

    def evidence(self, arrays: Arrays, features: Features, winner: Ints) -> FeatureCounts:
        parts = self._parts(arrays, features)
        return _more_or_less(
            parts[np.arange(len(winner)), winner] - parts.mean(axis=1), _shares(features) > arrays["centre"]
        )

    def _parts(self, arrays: Arrays, features: Features) -> Floats:
        """Text × author × field."""
        shares, (weights, means, deviations) = _shares(features)[:, None, :], arrays["parameters"]
        logs = -0.5 * ((shares[..., None] - means) / deviations) ** 2
        parts: Floats = shares * special.softmax(special.logsumexp(logs, b=weights / deviations, axis=3), axis=1)
        return parts


def _shares(features: Features) -> Floats:
    shares: Floats = features["fields"].matrix.toarray() / np.maximum(features["fields"].totals, 1)[:, None]
    return shares


def _more_or_less(lift: Floats, is_more: np.ndarray) -> FeatureCounts:
    names = [f"{how} {field}" for how in ("much", "little") for field in FIELDS]
    return FeatureCounts(
        np.tile(_KEYS, 2), sparse.csr_array(np.hstack([lift * is_more, lift * ~is_more])), names.__getitem__
    )
