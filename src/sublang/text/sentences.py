"""Finds where sentences start."""

import numpy as np

from sublang.arrays import Bools, matches, owners
from sublang.text.spelling import composed
from sublang.text.splitting import Words

# Text is taken for hard-wrapped when this share of its line breaks come before a lower-case word.
_WRAPPED_SHARE = 0.3


def sentence_openers(words: Words) -> Bools:
    """True for each token that is the first of a sentence."""

    word = words.word.astype(np.intp)  # NumPy would otherwise convert it for every lookup.
    spellings, writing = composed(words.spellings), words.writing

    def is_a(pattern: str) -> Bools:
        return matches(spellings, pattern).take(word)

    width = words.spellings.str.len_chars().to_numpy()[words.word]
    touches = np.zeros(len(words.word), dtype=bool)
    touches[1:] = words.offset[1:] == words.offset[:-1] + width[:-1]
    lower = is_a(r"^\p{Ll}+(?:[-'’].*|\.)?$")
    closer = is_a(f"^{writing.closers}$") & touches
    if writing.spaced_closers:
        closer |= is_a(f"^{writing.spaced_closers}$")

    stop = is_a(r"^(?:[.…]|\.{3,}|[!?]+)$")
    # "J. Smith" goes on, but "vitamin D. The" does not.
    after_initial = _after(_after(is_a(r"^\p{Lu}$"))) | _after(is_a(f"^(?:{writing.final_abbreviations})$"))
    usual_opener = is_a(f"^(?:{writing.openers})$")
    ended = _after(stop)
    for _ in range(2):
        ended |= _after(ended & closer)
    capital = is_a(r"^\p{Lu}\p{Ll}")
    opens = ended & ~closer & ~lower & ~is_a(r"^[,;:.!?]") & (~touches | capital) & ~after_initial
    opens |= after_initial & usual_opener & ~_after(is_a(r"^[^.]+$"))
    opens |= _after(is_a("^[。！？]$")) & ~closer

    opens |= _ends_line_for_good(words, lower)
    starts = words.document_bounds[:-1]
    opens[starts[starts < len(opens)]] = True
    return opens


def _ends_line_for_good(words: Words, lower: Bools) -> Bools:
    """A blank line always ends a sentence. So does any line break, unless the document is hard-wrapped."""
    document = owners(words.document_bounds)
    single = words.line_breaks == 1
    count = len(words.document_bounds) - 1
    breaks = np.bincount(document[single], minlength=count)
    mid_sentence = np.bincount(document[single & lower], minlength=count)
    wrapped = mid_sentence >= _WRAPPED_SHARE * breaks
    ends: Bools = (words.line_breaks > 1) | (single & ~wrapped[document])
    return ends


def _after(flags: Bools) -> Bools:
    shifted = np.zeros_like(flags)
    shifted[1:] = flags[:-1]
    return shifted
