"""Keeps text in other languages away from the English tagger. Only positive evidence counts."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from sublang.arrays import Bools, Floats, Ints, bounds, owners
from sublang.errors import OptionError
from sublang.text.packaged import word_list

_NAMES = {
    "english": "en", "french": "fr", "spanish": "es", "german": "de", "dutch": "nl", "italian": "it",
    "portuguese": "pt", "japanese": "ja", "chinese": "zh",
}  # fmt: skip
_LEAST_CLUES = 3


@dataclass(frozen=True, eq=False)
class Verdict:
    foreign_tokens: Bools
    foreign_documents: int
    english_clues: float
    foreign_clues: float


def language_code(name: str) -> str:
    code = _NAMES.get(name.lower(), name.lower().replace("_", "-").partition("-")[0])
    if not (code.isascii() and code.isalpha() and len(code) in (2, 3)):
        raise OptionError(f"'{name}' is not a language code. Give one such as en, fr, de or zh.")
    return code


def judge(spellings: pl.Series, word: Ints, opens_sentence: Bools, document_lengths: Ints) -> Verdict:
    """Judge each document, and each sentence too, since an abstract may come with its translation."""
    english, foreign, is_other_script = _clues(spellings)
    is_latin = spellings.str.contains(r"^[A-Za-z]{2}").to_numpy()

    def are_foreign(owner: Ints, count: int) -> Bools:
        def total(weights: Floats | Bools) -> np.ndarray:
            return np.bincount(owner, weights[word], minlength=count)

        words, clues = total(is_latin), total(foreign)
        has_foreign_words = (clues >= _LEAST_CLUES) & (clues > 2 * total(english)) & (clues > 0.1 * words)
        verdicts: Bools = has_foreign_words | (total(is_other_script) > np.maximum(words, 1))
        return verdicts

    document = owners(bounds(document_lengths))
    sentence = np.cumsum(opens_sentence) - 1
    by_document = are_foreign(document, len(document_lengths))
    counts = np.bincount(word, minlength=len(spellings))
    return Verdict(
        by_document[document] | are_foreign(sentence, 0)[sentence],
        int(by_document.sum()),
        float(counts @ english),
        float(counts @ (foreign + 0.3 * is_other_script)),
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
