"""Long forms in Japanese and Chinese, as in 支持向量机(support vector machine,SVM). No letters tie them to the acronym,
so the whole run of content words before the bracket is taken, and only if its length suits the acronym's.
"""

import numpy as np

from sublang.arrays import Ints, matches
from sublang.text.languages import Language
from sublang.text.scripts import UNSPACED
from sublang.text.spelling import plain
from sublang.text.tokens import WrittenWords

_REACH = 12  # tokens of a run, or of the English name inside the bracket
_KATAKANA_WIDTH = 0.3  # of an ideograph, in what it says
_PER_LETTER = (1, 2.5)  # ideographs for each letter of the acronym


def native_long_forms(tokens: WrittenWords, short: Ints, language: Language) -> Ints:
    """Rows of a short form, and its long form's start and length, for those of these tokens that have one."""
    spellings, word, opens = plain(tokens.spellings), tokens.word, tokens.opens_sentence
    forms = language.inflection.respelt(spellings)

    is_function, is_loose, is_general = (
        forms.is_in(list(language.words(name))).to_numpy()
        for name in ("function-words", "loose-words", "general-nouns")
    )
    is_single = matches(spellings, "^.$")
    # After any other word, the run may be only the end of the name.
    is_edge = (
        is_function | (is_loose & ~is_single) | matches(spellings, r"^\p{Hiragana}+$|[うくすつるたい]$|^[,.、;:(「“]$")
    )
    is_content = matches(spellings, UNSPACED) & ~(is_edge | is_single | matches(spellings, r"^\d"))
    is_opener, is_gloss = matches(spellings, r"^[(\[]$"), matches(spellings, r"^(?:[\p{Latin}-]+|[,、;:])$")
    katakana = spellings.str.count_matches(r"[\p{Katakana}ー]").to_numpy()
    width = spellings.str.len_chars().to_numpy() - (1 - _KATAKANA_WIDTH) * katakana
    letters = spellings.str.count_matches(r"\p{Lu}").to_numpy() * matches(spellings, r"^\p{Ll}?[A-Z]{2,}s?$")

    found = []
    for at in short[letters[word[short]] > 0].tolist():
        bracket = at - 1
        while bracket > max(at - _REACH, 0) and is_gloss[word[bracket]]:
            bracket -= 1
        start = bracket
        while start > bracket - _REACH and not opens[start] and is_content[word[start - 1]]:
            start -= 1
        if not is_opener[word[bracket]] or is_general[word[start]] or not (opens[start] or is_edge[word[start - 1]]):
            continue
        size, own = width[word[start:bracket]].sum(), letters[word[at]]
        if max(_PER_LETTER[0] * own, 3) <= size <= _PER_LETTER[1] * own:
            found.append((at, start, bracket - start))
    return np.array(found, dtype=np.int32).reshape(-1, 3)
