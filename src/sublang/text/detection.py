"""Keeps text in other languages away from the English tagger. Only positive evidence counts."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Floats, Ints, bounds
from sublang.text.languages.en.packaged import word_list

_LEAST_CLUES = 3


@dataclass(frozen=True, eq=False)
class Foreignness:
    foreign_tokens: Bools
    foreign_documents: int
    english_clues: float
    foreign_clues: float


def judge(spellings: pl.Series, word: Ints, opens_sentence: Bools, document_lengths: Ints) -> Foreignness:
    """Judge each document, and each sentence too, since an abstract may come with its translation."""
    english, foreign, is_other_script = _clues(spellings)
    is_latin = spellings.str.contains(r"^[A-Za-z]{2}").to_numpy()

    weights = np.column_stack([is_latin, english, foreign, is_other_script])

    def totals(edges: Ints) -> Floats:
        runs = sparse.csr_array((np.ones(len(word), np.float32), word, edges), (len(edges) - 1, len(spellings)))
        sums: Floats = (runs @ weights).T
        return sums

    def are_foreign(words: Floats, english: Floats, clues: Floats, other_script: Floats) -> Bools:
        has_foreign_words = (clues >= _LEAST_CLUES) & (clues > 2 * english) & (clues > 0.1 * words)
        verdicts: Bools = has_foreign_words | (other_script > np.maximum(words, 1))
        return verdicts

    sentences = np.append(np.flatnonzero(opens_sentence), len(word))
    by_document = totals(bounds(document_lengths))
    documents = are_foreign(*by_document)
    _, english_clues, foreign_clues, other_script = by_document.sum(axis=1).tolist()
    return Foreignness(
        np.repeat(documents, document_lengths) | np.repeat(are_foreign(*totals(sentences)), np.diff(sentences)),
        int(documents.sum()),
        english_clues,
        foreign_clues + 0.3 * other_script,
    )


def _clues(spellings: pl.Series) -> tuple[Floats, Floats, Floats]:
    """For each spelling, how far it points to English, to another language, and to another script."""
    # "a", "in", "is" and "of" are words in many languages.
    english = word_list("function-words") - {"a", "i", "in", "is", "of", "on", "me", "no", "do", "an", "so"}
    english -= word_list("foreign-function-words") | {"was", "also", "we", "as", "over", "per", "al"}
    lower = spellings.str.to_lowercase()
    # Only in lower case: names (De Gaulle, La Jolla) and acronyms (LA, EST) are at home in English.
    foreign = spellings.is_in(list(word_list("foreign-function-words"))) | lower.str.contains("^[ld]['’][aeéiou]")
    ideographs = spellings.str.count_matches(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]") / 2
    # A Greek letter or two is a symbol.
    alphabetic = spellings.str.contains(r"^[\p{L}&&\P{Latin}&&\P{Greek}&&\P{Common}]{2}|^\p{Greek}{4}")
    return (
        lower.is_in([*english, "of"]).to_numpy().astype(np.float32),
        foreign.to_numpy().astype(np.float32),
        np.maximum(ideographs.to_numpy(), alphabetic.to_numpy()).astype(np.float32),
    )
