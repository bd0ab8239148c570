"""What indexed records teach: which terms go with which subjects, and how far a name is to be trusted."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from sublang.arrays import Floats, owners
from sublang.classify.methods import Arrays, unit_rows
from sublang.classify.subjects.embedding import embed, unit
from sublang.classify.subjects.lexicon import weighted
from sublang.classify.subjects.matrices import (
    Matrix,
    column_counts,
    packed,
    row_shares,
    strongest,
    unpacked,
    with_values,
)
from sublang.classify.subjects.reading import Reader, Reading

_TITLE_WEIGHT = 0.8
_OWN_WEIGHT = 0.5  # of a subject's own vector, beside its name
_TERMS_OF_RECORD = 100
_EMBEDDED_TERMS = 55_000
_TRANSLATIONS = 12
_ENOUGH_TO_COUNT = 300
_AT_ONCE = 4_000


def profiles(reading: Reading, rarity: Floats) -> Matrix:
    return unit_rows(weighted(reading["whole"], rarity) + _TITLE_WEIGHT * weighted(reading["title"], rarity))


@dataclass(frozen=True, eq=False)
class Experience:
    arrays: Arrays

    @classmethod
    def learn(cls, reader: Reader, reading: Reading, members: Matrix, seed: int) -> "Experience":
        size, uses = members.shape[0], column_counts(reading["whole"])
        # Among few records, counts do not yet show which words say nothing.
        is_common = reader.lexicon.is_function_word
        if size >= _ENOUGH_TO_COUNT:
            # Among few and broad subjects, a telling word can be in a large share of the records.
            is_common = uses > np.where(is_common, size / 20, max(size / 6, 2 * column_counts(members).max()))
        rarity = np.where(is_common, 0, np.log((size + 2) / (uses + 1))).astype(np.float32)
        records = profiles(reading, rarity)
        records.eliminate_zeros()
        merit = np.where(is_common, 0, uses + 2 * column_counts(reader.name_terms))
        terms = np.sort(np.argsort(-merit, kind="stable")[: min(_EMBEDDED_TERMS, np.count_nonzero(merit))])
        said = with_values(reading["said"] @ reader.subject_of, 1)
        names = with_values(members @ reader.subject_of.T @ reader.name_terms, 1)
        kept = sparse.vstack([strongest(part, _TERMS_OF_RECORD) for part in _parts(records)], format="csr")
        sums = [np.sqrt((part @ kept).power(2).sum(axis=1)) for part in _parts(members.T.tocsr())]
        return cls(
            {"rarity": rarity, "terms": terms, "centroid_lengths": np.concatenate(sums)}
            | {"said": column_counts(said), "said_rightly": column_counts(said.multiply(members).tocsr())}
            | packed("records", kept)
            | packed("members", members)
            | packed("translations", _translations(records[:, terms], names))
            | _space(records[:, terms], weighted(reader.name_terms, rarity)[:, terms], reader, members, seed)
        )

    @cached_property
    def records(self) -> Matrix:
        return unpacked(self.arrays, "records")

    @cached_property
    def postings(self) -> Matrix:
        return self.records.T.tocsr()

    @cached_property
    def members(self) -> Matrix:
        return unpacked(self.arrays, "members")

    @cached_property
    def uses(self) -> Floats:
        return column_counts(self.members)

    @cached_property
    def companions(self) -> Matrix:
        """Subject × subject: the share of the first's records that have the second."""
        both = (self.members.T @ self.members).tocsr()
        first = owners(both.indptr)
        return with_values(both, both.data * (first != both.indices) / (self.uses[first] + 1))

    @cached_property
    def translations(self) -> Matrix:
        return unpacked(self.arrays, "translations")

    @cached_property
    def term_vectors(self) -> Floats:
        vectors: Floats = self.arrays["term_vectors"] * self.arrays["term_scales"]
        return vectors

    @cached_property
    def subject_vectors(self) -> Floats:
        return unit(self.arrays["subject_vectors"].astype(np.float32))

    def placed(self, profile: Matrix) -> Floats:
        return unit(profile[:, self.arrays["terms"]] @ self.term_vectors)


def _parts(matrix: Matrix) -> list[Matrix]:
    return [matrix[start : start + _AT_ONCE] for start in range(0, matrix.shape[0], _AT_ONCE)] or [matrix]


def _translations(records: Matrix, names: Matrix) -> Matrix:
    """Term of a record × term of a name: how much likelier the first makes the second among its subjects' names."""
    usual, tables = column_counts(names) / max(names.shape[0], 1), []
    for part in _parts(with_values(records, 1).T.tocsr()):
        both = part @ names
        gain = (both.data - 0.7) / (np.diff(part.indptr)[owners(both.indptr)] + 2) - usual[both.indices]
        table = with_values(both, np.where(gain > 0.03, gain, 0))
        table.eliminate_zeros()
        tables.append(strongest(table, _TRANSLATIONS))
    return sparse.vstack(tables, format="csr")


def _space(records: Matrix, names: Matrix, reader: Reader, members: Matrix, seed: int) -> Arrays:
    size, used = records.shape[1], np.flatnonzero(column_counts(members))
    own = _OWN_WEIGHT * sparse.eye_array(members.shape[1], dtype=np.float32, format="csr")[:, used]
    subjects = sparse.hstack([unit_rows(row_shares(reader.subject_of.T.tocsr()) @ names), own], format="csr")
    records.resize(records.shape[0], subjects.shape[1])
    vectors = embed(records, subjects, members, seed)
    terms, scales = _in_bytes(vectors[:size])
    return {"term_vectors": terms, "term_scales": scales, "subject_vectors": _in_bytes(subjects @ vectors)[0]}


def _in_bytes(vectors: Floats) -> tuple[np.ndarray, Floats]:
    scales = np.abs(vectors).max(axis=1, keepdims=True) / 31 + 1e-20
    return np.round(vectors / scales).astype(np.int8), scales
