"""Why a subject was suggested: the words that lead to it, the name that was found, and records like this one."""

from itertools import permutations

import numpy as np
import polars as pl

from sublang.arrays import Floats, Ints, encode, matches, owners
from sublang.classify.streams import Stream
from sublang.classify.subjects import spelling
from sublang.classify.subjects.experience import Experience, profiles
from sublang.classify.subjects.lexicon import function_words, words_of
from sublang.classify.subjects.matrices import Matrix, counted, with_values
from sublang.classify.subjects.reading import Reading, Records
from sublang.text.scripts import UNSPACED

_WORDS = 5
_SIMILAR_RECORDS = 3
_LEAST_LIKENESS = 0.05
_CHANCE_COSINE = 0.15  # Unrelated vectors seldom come nearer.
_AT_ONCE = 500


def evidence(
    known: Experience, titles: pl.Series, records: Records, reading: Reading, chosen: pl.DataFrame
) -> pl.DataFrame:
    """For each `row` and `subject` that was chosen. `titles` are those of the records that were learnt from."""
    reader = known.reader
    spellings, uses = _expressions(records.wholes)
    terms = reader.lexicon.terms(words_of(spellings))
    terms = with_values(terms, known.arrays["rarity"][terms.indices])
    words = pl.DataFrame({"word": spellings, "stem": spelling.stems(spellings)})
    profile, parts = profiles(reading, known.arrays["rarity"]), []
    found = 4 * with_values(reading["said"], 1) + 2 * with_values(reading["derived"], 1)
    found += with_values(reading["inside"], 1)
    for part in chosen.iter_slices(_AT_ONCE):
        rows, subjects = part["row"].to_numpy(), part["subject"].to_numpy()
        members, names = known.members.T.tocsr()[subjects], reader.subject_of.T.tocsr()[subjects]
        usual = with_values(members, 1 / (known.arrays["centroid_lengths"][subjects] + 1e-9)[owners(members.indptr)])
        typical = usual @ known.records + with_values(names @ reader.name_terms, 0.3)
        pulls = _pulls(known, uses[rows], terms, typical, known.subject_vectors[subjects])
        likeness = (profile[rows] @ known.postings).multiply(members).tocsr()
        columns = {
            "words": _chained(_best_words(pulls, words), records.wholes, rows),
            "matched_name": _best(found[rows].multiply(names).tocsr(), reader.names.written, 1, 0).list.first(),
            "similar_records": _best(likeness, titles, _SIMILAR_RECORDS, _LEAST_LIKENESS),
        }
        parts.append(part.with_columns(**columns))
    return pl.concat(parts)


def _expressions(texts: Stream) -> tuple[pl.Series, Matrix]:
    """Words, or pairs of characters where there are no spaces, and how often each text has each."""
    text, is_unspaced = owners(texts.bounds), matches(texts.names, UNSPACED)[texts.unit]
    is_telling = matches(texts.names, r"\p{L}") & ~texts.names.is_in(function_words()).to_numpy()
    single = np.flatnonzero(is_telling[texts.unit] & ~is_unspaced)
    can_pair = is_telling[texts.unit] & is_unspaced
    double = np.flatnonzero(can_pair[:-1] & can_pair[1:] & (text[:-1] == text[1:]))
    pairs = texts.names.gather(texts.unit[double]) + texts.names.gather(texts.unit[double + 1])
    number, spellings = encode(pl.concat([texts.names.gather(texts.unit[single]), pairs]))
    return spellings, counted(text[np.append(single, double)], number, (len(texts), len(spellings)))


def _pulls(known: Experience, uses: Matrix, terms: Matrix, typical: Matrix, vectors: Floats) -> Matrix:
    """Suggestion × word: how strongly the word leads to the subject, in the learnt space and by its usual terms."""
    words, word = np.unique(uses.indices, return_inverse=True)
    places = terms[words][:, known.arrays["terms"]] @ known.term_vectors
    chance, suggestion = _CHANCE_COSINE * np.linalg.norm(places, axis=1), owners(uses.indptr)
    learnt = np.maximum((places @ vectors.T)[word, suggestion] - chance[word], 0)
    shared = (typical @ terms[words].T).toarray()[suggestion, word]
    return with_values(uses, (learnt + shared) * (1 + np.log(uses.data)))


def _ranked(values: Matrix, least: float) -> pl.DataFrame:
    table = pl.DataFrame({"of": owners(values.indptr), "column": values.indices, "value": values.data})
    return table.filter(pl.col("value") > least).sort("of", "value", "column", descending=[False, True, False])


def _lists(table: pl.DataFrame, column: str, count: int, size: int) -> pl.Series:
    lists = table.group_by("of").agg(pl.col(column).unique(maintain_order=True).head(count))
    every = pl.DataFrame({"of": np.arange(size, dtype=np.int32)})
    return every.join(lists, on="of", how="left", maintain_order="left")[column].fill_null([])


def _best(values: Matrix, names: pl.Series, count: int, least: float) -> pl.Series:
    table = _ranked(values, least)
    table = table.with_columns(name=names.gather(table["column"])).filter(pl.col("name") != "")
    return _lists(table, "name", count, values.shape[0])


def _best_words(pulls: Matrix, words: pl.DataFrame) -> pl.Series:
    table = _ranked(pulls, 0).filter(pl.col("value") > pl.col("value").max().over("of") / 4)
    table = table.hstack(words[table["column"]]).unique(["of", "stem"], keep="first", maintain_order=True)
    return _lists(table, "word", _WORDS, pulls.shape[0])


def _chained(lists: pl.Series, texts: Stream, rows: Ints) -> pl.Series:
    """Pairs of characters that overlap in the text are joined into the word that they are of."""
    is_unspaced = matches(texts.names, UNSPACED)
    if not is_unspaced.any():
        return lists
    characters, chained = np.where(is_unspaced, texts.names.to_numpy(), " "), []
    for words, row in zip(lists.to_list(), rows, strict=True):
        chained.append(_joined(words, "".join(characters[texts.unit[texts.bounds[row] : texts.bounds[row + 1]]])))
    return pl.Series(chained, dtype=lists.dtype)


def _joined(words: list[str], text: str) -> list[str]:
    for first, second in permutations(words, 2):
        if first[-1] == second[0] and (both := first + second[1:]) in text:
            return _joined([both if word == first else word for word in words if word != second], text)
    return words
