"""What indexed records teach: which terms go with which subjects, and how far a name is to be trusted."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from sublang.arrays import Floats, Ints, owners
from sublang.classify.methods import Arrays, unit_rows
from sublang.classify.subjects.embedding import embed, unit
from sublang.classify.subjects.lexicon import weighted
from sublang.classify.subjects.matrices import Matrix, column_counts, packed, strongest, unpacked, with_values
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
    reader: Reader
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
        merit = np.where(is_common, 0, uses + 2 * np.minimum(column_counts(reader.name_terms), 3))
        terms = np.sort(np.argsort(-merit, kind="stable")[: min(_EMBEDDED_TERMS, np.count_nonzero(merit))])
        said = with_values(reading["said"] @ reader.subject_of, 1)
        names = with_values(members @ reader.subject_of.T @ reader.name_terms, 1)
        kept = sparse.vstack([strongest(part, _TERMS_OF_RECORD) for part in _parts(records)], format="csr")
        sums = [np.sqrt((part @ kept).power(2).sum(axis=1)) for part in _parts(members.T.tocsr())]
        arrays: Arrays = {"rarity": rarity, "terms": terms, "centroid_lengths": np.concatenate(sums)}
        arrays |= {"said": column_counts(said), "said_rightly": column_counts(said.multiply(members).tocsr())}
        return cls(
            reader,
            arrays
            | packed("records", kept)
            | packed("members", members)
            | packed("translations", _translations(records[:, terms], names))
            | _space(records[:, terms], _subject_terms(reader, rarity, terms), members, seed),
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
    def _vectors(self) -> Floats:
        """Those of the terms, and then the own vectors of the subjects in use."""
        vectors: Floats = self.arrays["vectors"] * self.arrays["vector_scales"]
        return vectors

    @property
    def term_vectors(self) -> Floats:
        return self._vectors[: len(self.arrays["terms"])]

    @cached_property
    def subject_vectors(self) -> Floats:
        vectors = _subject_terms(self.reader, self.arrays["rarity"], self.arrays["terms"]) @ self.term_vectors
        vectors[self.uses > 0] += _OWN_WEIGHT * self._vectors[len(self.term_vectors) :]
        return unit(vectors)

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


def _subject_terms(reader: Reader, rarity: Floats, terms: Ints) -> Matrix:
    return unit_rows(reader.subject_of.T.tocsr() @ weighted(reader.name_terms, rarity)[:, terms])


def _space(records: Matrix, names: Matrix, members: Matrix, seed: int) -> Arrays:
    used = np.flatnonzero(column_counts(members))
    own = _OWN_WEIGHT * sparse.eye_array(members.shape[1], dtype=np.float32, format="csr")[:, used]
    subjects = sparse.hstack([names, own], format="csr")
    records.resize(records.shape[0], subjects.shape[1])
    vectors = embed(records, subjects, members, seed)
    # Whole numbers of six bits rank as well as floats do, and take a sixth of the room.
    scales = np.abs(vectors).max(axis=1, keepdims=True) / 31 + 1e-20
    return {"vectors": np.round(vectors / scales).astype(np.int8), "vector_scales": scales}
