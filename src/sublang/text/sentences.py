"""Finds where sentences start."""

import numpy as np

from sublang.arrays import Bools, Ints
from sublang.text.memo import tokens_matching
from sublang.text.splitting import Words

# Text is taken for hard-wrapped when this share of its line breaks come before a lower-case word.
_WRAPPED_SHARE = 0.3


def sentence_openers(words: Words) -> Bools:
    """True for each token that is the first of a sentence."""
    writing = words.writing
    is_a = tokens_matching(
        words.spellings,
        words.word,
        lower=r"^\p{Ll}+(?:[-'’].*|\.)?$",
        capital=r"^\p{Lu}\p{Ll}",
        initial=r"^\p{Lu}$",
        closer=f"^{writing.closers}$",
        spaced_closer=f"^{writing.spaced_closers or ''}$",
        stop=r"^(?:[.…]|\.{3,}|[!?]+)$",
        unspaced_stop="^[。！？]$",
        mark=r"^[,;:.!?]",
        dotless=r"^[^.]+$",
        final_abbreviation=f"^(?:{writing.final_abbreviations})$",
        usual_opener=f"^(?:{writing.openers})$",
    )
    width = words.spellings.str.len_chars().to_numpy().take(words.word)
    touches = np.zeros(len(words.word), dtype=bool)
    touches[1:] = words.offset[1:] == words.offset[:-1] + width[:-1]
    closer = (is_a["closer"] & touches) | is_a["spaced_closer"]

    # "J. Smith" goes on, but "vitamin D. The" does not.
    after_initial = _after(_after(is_a["initial"])) | _after(is_a["final_abbreviation"])
    ended = _after(is_a["stop"])
    for _ in range(2):
        ended |= _after(ended & closer)
    opens = ended & ~closer & ~is_a["lower"] & ~is_a["mark"] & (~touches | is_a["capital"]) & ~after_initial
    opens |= after_initial & is_a["usual_opener"] & ~_after(is_a["dotless"])
    opens |= _after(is_a["unspaced_stop"]) & ~closer

    opens[_after_final_breaks(words, is_a["lower"])] = True
    starts = words.document_bounds[:-1]
    opens[starts[starts < len(opens)]] = True
    return opens


def _after_final_breaks(words: Words, lower: Bools) -> Ints:
    """A blank line always ends a sentence. So does any line break, unless the document is hard-wrapped."""
    token, lines = np.unique(words.line_starts[words.line_starts < len(lower)], return_counts=True)
    document = np.searchsorted(words.document_bounds, token, side="right") - 1
    single = lines == 1
    wrapped = np.bincount(document, single & lower[token]) >= _WRAPPED_SHARE * np.bincount(document, single)
    return np.compress(~single | ~wrapped[document], token)


def _after(flags: Bools) -> Bools:
    shifted = np.zeros_like(flags)
    shifted[1:] = flags[:-1]
    return shifted
