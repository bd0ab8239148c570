"""The subjects worth weighing for each record, and the clues for and against each."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from sublang.arrays import Bools, Floats, Ints, owners
from sublang.classify.subjects.experience import Experience, profiles
from sublang.classify.subjects.lexicon import weighted
from sublang.classify.subjects.matrices import Matrix, best_columns, with_values
from sublang.classify.subjects.reading import Reader, Reading

CANDIDATES = 60
_NEIGHBOURS = 40
# Log-odds of being right. They choose the candidates, and rank them until there are records enough to learn better.
RULE_OF_THUMB = {
    "nearness": 6.0,
    "votes": 3.0,
    "centroid": 1.0,
    "said in title": 0.5,
    "said": 0.8,
    "inside in title": 0.1,
    "inside": 0.2,
    "spelt in title": 1.3,
    "covered": 1.0,
}
BASE_ODDS = -7.0
# One of these must be exceeded.
_EVIDENCE = {"centroid": 0, "said": 0, "derived": 0, "inside": 0, "covered": 0.25, "spelt": 0.6, "nearness": 0.3}


@dataclass(frozen=True, eq=False)
class Candidates:
    """Each array is record × candidate."""

    subjects: Ints
    clues: dict[str, Floats]
    has_evidence: Bools

    def supported_clues(self) -> dict[str, Floats]:
        """Of the candidates that have evidence, record after record."""
        return {name: values[self.has_evidence].astype(np.float32) for name, values in self.clues.items()}


def candidates(known: Experience, reading: Reading, count: int) -> Candidates:
    profile = profiles(reading, known.arrays["rarity"])
    signals = _learnt_signals(known, reading, profile) | _name_signals(known, reading)
    odds = sum((weight * signals[name] for name, weight in RULE_OF_THUMB.items()), np.zeros(1, np.float32) + BASE_ODDS)
    subjects = best_columns(odds, count)
    clues = {name: np.take_along_axis(signal, subjects, 1) for name, signal in (signals | {"odds": odds}).items()}
    has_evidence = np.any([clues[name] > least for name, least in _EVIDENCE.items()], axis=0)
    clues |= _subject_clues(known, subjects) | _rivalry_clues(known, reading, subjects, clues)
    for name in ("title", "whole"):
        clues[f"length of {name}"] = np.broadcast_to(np.diff(reading[name].indptr)[:, None], subjects.shape)
    return Candidates(subjects, clues, has_evidence)


def _scattered(columns: Ints, values: Floats, width: int) -> Matrix:
    edges = np.arange(len(columns) + 1) * columns.shape[1]
    return Matrix((values.ravel(), columns.ravel(), edges), (len(columns), width))


def _learnt_signals(known: Experience, reading: Reading, profile: Matrix) -> dict[str, Floats]:
    """Each is record × subject."""
    title = weighted(reading["title"], known.arrays["rarity"])
    likeness, lengths = profile @ known.postings, known.arrays["centroid_lengths"] + 1e-9
    dense = likeness.toarray()
    nearest = best_columns(dense, _NEIGHBOURS)
    near = np.take_along_axis(dense, nearest, 1)
    votes = near**3 / ((near**3).sum(axis=1, keepdims=True) + 0.02)
    return {
        "nearness": known.placed(profile) @ known.subject_vectors.T,
        "nearness of title": known.placed(title) @ known.subject_vectors.T,
        "centroid": (known.members.T @ dense.T).T / lengths,
        "centroid of title": (title @ known.postings @ known.members).toarray() / lengths,
        "votes": (_scattered(nearest, votes, dense.shape[1]) @ known.members).toarray(),
        "neighbours": (_scattered(nearest, near, dense.shape[1]) @ known.members).toarray(),
    }


def _name_signals(known: Experience, reading: Reading) -> dict[str, Floats]:
    """Each is record × subject, for the subject's best name."""
    reader = known.reader
    by_name = {"times said": reading["said"], "times inside": reading["inside"], "derived": reading["derived"]}
    for name in ("said", "said in title", "derived in title", "inside", "inside in title"):
        by_name[name] = with_values(reading[name], 1)
    for where, terms in (("", reading["whole"]), (" in title", reading["title"])):
        present = with_values(terms, 1)
        implied = (present[:, known.arrays["terms"]] @ known.translations.power(2)).sqrt()
        either = implied + 0.7 * present
        by_name[f"covered{where}"] = with_values(either, np.minimum(either.data, 1)) @ reader.name_shares
        by_name[f"present{where}"] = present @ reader.name_shares
        by_name[f"spelt{where}"] = reader.names.spelt_share(reading[f"grams{where}"])
    return {name: _best_names(values, reader) for name, values in by_name.items()}


def _best_names(values: Matrix, reader: Reader) -> Floats:
    count = reader.subject_of.shape[1]
    best = np.zeros(values.shape[0] * count, np.float32)
    np.maximum.at(best, owners(values.indptr) * np.int64(count) + reader.names.subject[values.indices], values.data)
    return best.reshape(-1, count)


def _subject_clues(known: Experience, subjects: Ints) -> dict[str, np.ndarray]:
    said, rightly, names = known.arrays["said"][subjects], known.arrays["said_rightly"][subjects], known.reader.names
    words = np.diff(names.words.bounds)[subjects]
    return {
        "uses": known.uses[subjects],
        "commonness of name": said / (known.members.shape[0] + 1),
        "precision of name": (rightly + 0.3) / (said + 1.5),
        "recall of name": (rightly + 0.5) / (known.uses[subjects] + 1),
        "letters": names.letters[subjects],
        "words": words,
        "qualifier": (np.diff(names.qualified_words.bounds)[subjects] - words),
        "namesakes": names.namesakes[subjects],
    }


def _rivalry_clues(known: Experience, reading: Reading, subjects: Ints, clues: dict[str, Floats]) -> dict[str, Floats]:
    """How each candidate stands to the record's other candidates."""
    rows, width = np.arange(len(subjects))[:, None], len(known.uses)
    belief = special.softmax(clues["odds"], axis=1)
    believed = _scattered(subjects, belief, width)
    vectors = known.subject_vectors[subjects]
    alike = vectors @ vectors.transpose(0, 2, 1) * (1 - np.eye(subjects.shape[1], dtype=np.float32))
    shorter_names = known.reader.shorter_names
    shorter = shorter_names[:width]
    related = {
        "companions": believed @ known.companions,
        "longer names": believed @ shorter,
        "shorter names": believed @ shorter.T,
        "longer name said": reading["said"] @ shorter_names,
        "longer name in title": reading["derived in title"] @ shorter_names,
    }
    found = {name: matrix.toarray()[rows, subjects] for name, matrix in related.items()}
    found |= {"belief": belief, "agreement": (alike @ belief[:, :, None])[:, :, 0]}
    found["likeness to a better"] = np.tril(alike).max(axis=2)
    for name in ("odds", "nearness", "nearness of title", "centroid", "covered", "covered in title"):
        found[f"lag in {name}"] = clues[name].max(axis=1, keepdims=True) - clues[name]
    return found
