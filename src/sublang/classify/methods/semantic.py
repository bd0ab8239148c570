"""`semantic`: the default's scores, plus those of a discriminant over a sentence encoder's vectors."""

import logging
from dataclasses import astuple, dataclass, replace
from functools import cached_property

import numpy as np
import polars as pl
from scipy import sparse, special

from sublang.arrays import Bools, Floats, Ints
from sublang.classify.discriminant import USUAL_SHARE, discriminant, held_out_scores, log_sizes_of, mixture
from sublang.classify.methods import Arrays, Examples, Features, HeldOut, Method
from sublang.classify.methods.blend import Blend
from sublang.classify.passages import Passages, WrittenStream, encoder_in, plain_words, vectors_of
from sublang.classify.streams import FeatureCounts, Stream
from sublang.encoder import PINNED, Encoder, Identity
from sublang.errors import SublangError
from sublang.groups import Groups

_LEAST_ENGLISH = 0.7
_FEW = 50  # examples of a group, below which unlabelled texts help
_MOST_UNLABELLED = 1_000


@dataclass(frozen=True)
class Semantic(Method):
    labels: tuple[str, ...] = ()
    unlabelled: Features | None = None

    trial_text = ""  # It needs no encoder, so opening a model downloads nothing.

    @cached_property
    def _lexical(self) -> Method:
        return Blend(self.options)

    @property
    def _encoder(self) -> Encoder:
        return encoder_in(self.model_folder)

    def informed(self, texts: pl.Series, groups: Groups) -> Method:
        labelled = Passages.of(self.stream(texts.filter(groups.is_labelled)))
        if not self._can_learn(labelled) and labelled.has_words.any():
            logging.getLogger("sublang").warning(
                "The sentence encoder reads only English, and many of these texts are not. "
                "They are classified by their words alone, as by the default method."
            )
            return self
        rest = texts.filter(~groups.is_labelled)
        is_useful = len(rest) > 0 and np.median(groups.sizes) < _FEW
        rest = rest.sample(min(len(rest), _MOST_UNLABELLED), seed=self.options["seed"])
        labels = tuple(str(name).replace("_", " ") for name in groups.names)
        return replace(self, labels=labels, unlabelled=self.features(self.stream(rest)) if is_useful else None)

    def stream(self, texts: pl.Series) -> Stream:
        plain = self._lexical.stream(texts)
        return WrittenStream(plain.names, plain.unit, plain.bounds, texts)

    def features(self, stream: Stream) -> Features:
        return {**self._lexical.features(stream), "passages": Passages.of(stream)}

    def fit(self, examples: Examples) -> Arrays:
        return self.fit_and_hold_out(examples)[0]

    def fit_and_hold_out(self, examples: Examples) -> tuple[Arrays, HeldOut | None]:
        words, passages = _parted(examples.features)
        arrays, held = self._lexical.fit_and_hold_out(replace(examples, features=words))
        if not self._can_learn(passages):
            return arrays, held
        rows = np.flatnonzero(self._is_readable(passages, self._identity))
        vectors, members = passages[rows].vectors(self._encoder), examples.members[rows]
        share, leaning = USUAL_SHARE, 0.0
        if held is not None:
            semantic = np.full(examples.members.shape, np.nan)
            semantic[rows] = held_out_scores(vectors, members, self._names, examples.work[rows], self.options["seed"])
            lexical, semantic = held[0], semantic[held[1]]
            share, leaning = mixture(lexical, semantic, examples.members[held[1]].argmax(axis=1), members)
            held = lexical + np.nan_to_num(share * semantic + leaning * log_sizes_of(members)), held[1]
        weights, bias = discriminant(vectors, members, self._names)
        if self.unlabelled is not None:
            weights, bias = self._with_unlabelled(self.unlabelled, arrays, vectors, members, share)
        arrays["encoder"] = np.array(astuple(self._encoder.identity))
        arrays["encoder_weights"] = (share * weights).astype(np.float32)
        arrays["encoder_bias"] = share * bias + leaning * log_sizes_of(members)
        return arrays, held

    def scores(self, arrays: Arrays, features: Features) -> Floats:
        words, passages = _parted(features)
        scores = self._lexical.scores(arrays, words).astype(np.float64)
        if "encoder" not in arrays:
            return scores
        identity, weights = Identity(*arrays["encoder"].tolist()), arrays["encoder_weights"]
        rows = np.flatnonzero(self._is_readable(passages, identity))
        # Without a word that the model has met, it takes one that the encoder has.
        is_new = np.isnan(scores[rows, 0])
        rows = np.delete(rows, np.flatnonzero(is_new)[[not own for own in plain_words(passages[rows[is_new]])]])
        vectors = passages[rows].vectors(self._checked(identity)) if len(rows) else np.zeros((0, len(weights)))
        scores[rows] = np.nan_to_num(scores[rows]) + vectors @ weights + arrays["encoder_bias"]
        return scores

    def evidence(self, arrays: Arrays, features: Features, winner: Ints) -> FeatureCounts:
        """The words' own; for a text whose words say nothing for its group, those that the encoder finds nearest."""
        words, passages = _parted(features)
        lifts = self._lexical.evidence(arrays, words, winner)
        rows = np.flatnonzero(((lifts.matrix > 0).sum(axis=1) == 0) & (winner >= 0))
        if "encoder" not in arrays or not len(rows):
            return lifts
        identity, weights = Identity(*arrays["encoder"].tolist()), arrays["encoder_weights"]
        rows = rows[self._is_readable(passages[rows], identity)]
        uses = [(row, word) for row, own in zip(rows, plain_words(passages[rows]), strict=True) for word in own]
        if not uses:
            return lifts
        text, names = np.array([row for row, _ in uses]), [word for _, word in uses]
        gains = vectors_of(names, self._checked(identity)) @ weights
        gains = gains[np.arange(len(uses)), winner[text]] - gains.mean(axis=1)
        more = sparse.csr_array((gains, (text, np.arange(len(uses)))), (len(winner), len(uses)))
        first = len(lifts.keys)
        return FeatureCounts(
            np.append(lifts.keys, np.arange(len(uses), dtype=np.uint64)),
            sparse.hstack([lifts.matrix, more], format="csr"),
            lambda column: lifts.name_of(column) if column < first else names[column - first],
        )

    @property
    def _identity(self) -> Identity:
        return PINNED if self.model_folder is None else self._encoder.identity

    @cached_property
    def _names(self) -> Floats | None:
        return vectors_of(list(self.labels), self._encoder) if self.labels else None

    def _checked(self, wanted: Identity) -> Encoder:
        if wanted.sha256 != self._identity.sha256 or wanted.sha256 != self._encoder.identity.sha256:
            raise SublangError(
                "This model was trained with another sentence encoder. Give the `model_folder` that it was "
                "trained with, or none if it had none."
            )
        return self._encoder

    def _is_readable(self, passages: Passages, identity: Identity) -> Bools:
        """The languages of a user's own encoder are unknown, so there the held-out examples decide."""
        if identity.sha256 == PINNED.sha256:
            return passages.is_english
        return passages.has_words

    def _can_learn(self, passages: Passages) -> bool:
        return bool(
            self._is_readable(passages, self._identity).sum() >= max(_LEAST_ENGLISH * passages.has_words.sum(), 1)
        )

    def _with_unlabelled(
        self, features: Features, arrays: Arrays, vectors: Floats, members: sparse.csr_array, share: float
    ) -> tuple[Floats, Floats]:
        """Twice over, unlabelled texts join the groups that they seem to be in."""
        words, passages = _parted(features)
        lexical = self._lexical.scores(arrays, words)
        rows = np.flatnonzero(self._is_readable(passages, self._identity) & ~np.isnan(lexical[:, 0]))
        more = passages[rows].vectors(self._encoder)
        weights, bias = discriminant(vectors, members, self._names)
        for _ in range(2):
            guesses = special.softmax(4 * (lexical[rows] + share * (more @ weights + bias)), axis=1) / 2
            guesses *= np.minimum(1, 2 * members.sum(axis=0) / np.maximum(guesses.sum(axis=0), 1e-9))
            joined = sparse.vstack([members, sparse.csr_array(guesses)], format="csr")
            weights, bias = discriminant(np.vstack([vectors, more]), joined, self._names, labelled=len(vectors))
        return weights, bias


def _parted(features: Features) -> tuple[Features, Passages]:
    passages = features["passages"]
    assert isinstance(passages, Passages)
    return {name: counts for name, counts in features.items() if counts is not passages}, passages
