"""Finds where a text defines a short form, as in "cerebrospinal fluid (CSF)" or "CSF [cerebrospinal fluid]"."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, bounds, matches, ranges
from sublang.terms.variants.compounds import PARTED_ENDING
from sublang.terms.variants.long_forms import long_form_length
from sublang.terms.variants.unspaced_definitions import native_long_forms
from sublang.text.languages import Language, language_of
from sublang.text.spelling import folded, plain, unaccented
from sublang.text.tokens import WrittenWords

LONGEST_DEFINITION = 11
_ACRONYM = r"^[\p{L}\d][\p{L}\d&+/.-]{1,11}$"
_PHRASE_END = r"^[^\p{L}\p{N}/&',-]"
_OPENERS = ["(", "[", "（"]
# "SVM" in "(SVM, 5 runs)" is defined as well as in "(SVM)".
_CLOSERS = [")", "]", "）", ",", ";", ":"]
# Texts in any language quote the long forms of international acronyms.
_QUOTED_SMALL_WORDS = frozenset(["of", "the", "and", "for", "in", "on", "to"])


@dataclass(frozen=True, eq=False)
class Definitions:
    """The token `short[i]` is defined as the `length[i]` tokens from `start[i]`."""

    short: Ints
    start: Ints
    length: Ints


def find_definitions(tokens: WrittenWords) -> Definitions:
    spellings, word, language = tokens.spellings, tokens.word, language_of(tokens.language)
    quotes = language.inflection.quotes_long_forms
    if quotes:
        spellings = plain(spellings).replace("、", ",")
    is_opener = spellings.is_in(_OPENERS).to_numpy().take(word)
    if quotes:
        is_opener |= _are_inner_commas(spellings, word, is_opener)
    bracket = np.flatnonzero(is_opener)
    sentence = tokens.sentence_of(bracket)
    opening, closing = tokens.sentence_bounds[sentence], tokens.sentence_bounds[sentence + 1]
    is_inner = (bracket > opening) & (bracket + 2 < closing)
    bracket, opening, closing = bracket[is_inner], opening[is_inner], closing[is_inner]
    has_short_before, has_short_after = _are_short(spellings, word[np.stack([bracket - 1, bracket + 1])])
    follows = has_short_after & spellings.gather(word[bracket + 2]).is_in(_CLOSERS).to_numpy()
    precedes = has_short_before & ~follows
    # Each place to look is a short form, and the tokens before its bracket or after it.
    short = np.append(bracket[follows] + 1, bracket[precedes] - 1)
    first = np.append(np.maximum(opening, bracket - LONGEST_DEFINITION)[follows], bracket[precedes] + 1)
    stop = np.append(bracket[follows], np.minimum(closing, bracket + 2 + LONGEST_DEFINITION)[precedes])
    used, near = np.unique(word[ranges(first, stop - first)], return_inverse=True)
    lower = unaccented(folded(spellings[used])) if quotes else folded(spellings[used])
    bare, is_after = lower.str.replace(r"^-(\w)", "${1}"), short < first
    low, high = _phrases_in(bounds(stop - first), matches(lower, _PHRASE_END)[near], is_after)
    is_closed = np.append(bare.is_in(_CLOSERS).to_numpy()[near], False)[high] & (high < np.cumsum(stop - first))
    is_possible = np.where(is_after, is_closed & (high > low + 1), high > low)
    short, low, high, is_after = short[is_possible], low[is_possible], high[is_possible], is_after[is_possible]
    letters = (
        spellings[word[short]]
        .str.replace(r"(\p{Lu}|\d)s$", "${1}")
        .str.to_lowercase()
        .str.replace_all(r"[^\p{L}\d]", "")
    )
    letters = language.inflection.initials(letters)
    distinct = bare.to_list()
    words = np.array(distinct, dtype=object)[near].tolist()
    small, latin = _small_words(language, distinct), language.words("latin-phrases")
    places = zip(letters.to_list(), low.tolist(), high.tolist(), strict=True)
    length = np.array([long_form_length(own, words[start:end], small, latin) for own, start, end in places], dtype=int)
    is_found = np.where(is_after, length == high - low, length > 0)
    short, length, high, is_after = short[is_found], length[is_found], high[is_found], is_after[is_found]
    length += matches(lower, PARTED_ENDING)[near[high - length]] & ~is_after
    rows = np.column_stack([short, np.where(is_after, short + 2, short - 1 - length), length]).astype(np.int32)
    if not language.writing.is_spaced:
        # An English name inside the bracket only glosses the term before it.
        native = native_long_forms(tokens, bracket[follows] + 1, language)
        is_gloss = np.isin(rows[:, 0], native[:, 0]) | spellings.is_in(_OPENERS).to_numpy()[word[rows[:, 1] - 1]]
        rows = np.vstack([rows[~is_gloss | (rows[:, 1] > rows[:, 0])], native])
    return Definitions(*rows.T)


def _phrases_in(edges: Ints, is_mark: Bools, is_after: Bools) -> tuple[Ints, Ints]:
    """Of each run of tokens, the part before its first mark if it `is_after` the bracket, else that past its last."""
    low, high = edges[:-1], edges[1:]
    marks = np.concatenate([[-1], np.flatnonzero(is_mark), [len(is_mark)]])
    first, last = marks[np.searchsorted(marks, low)], marks[np.searchsorted(marks, high) - 1]
    return np.where(is_after, low, np.maximum(low, last + 1)), np.where(is_after, np.minimum(high, first), high)


def _are_inner_commas(spellings: pl.Series, word: Ints, is_opener: Bools) -> Bools:
    """The comma of "(Internet of Things, IoT)" stands where a bracket would."""
    comma = np.flatnonzero(spellings.is_in([",", ";", ":"]).to_numpy().take(word[:-2]))
    comma = comma[(spellings == ")").to_numpy()[word[comma + 2]]]
    opened = np.append([-LONGEST_DEFINITION - 2], np.flatnonzero(is_opener))
    is_inner = np.zeros(len(word), dtype=bool)
    is_inner[comma] = comma - opened[np.searchsorted(opened, comma) - 1] <= LONGEST_DEFINITION
    return is_inner


def _small_words(language: Language, words: list[str]) -> frozenset[str]:
    """Those that an acronym may skip. In a language with no list of them, all the shortest words."""
    listed = language.words("function-words")
    if not language.inflection.quotes_long_forms:
        return listed
    bare = unaccented(pl.Series(list(listed), dtype=pl.String)) if listed else [w for w in words if len(w) < 4]
    return _QUOTED_SMALL_WORDS.union(bare, (word for word in words if word.endswith("'")))


def _are_short(spellings: pl.Series, word: Ints) -> Bools:
    used, place = np.unique(word, return_inverse=True)
    written = spellings[used]
    capitals = written.str.count_matches(r"\p{Lu}").to_numpy()
    is_short: Bools = matches(written, _ACRONYM) & (
        (capitals > 1) | ((capitals == 1) & ~matches(written, r"^.\p{Ll}{3}"))
    )
    is_short &= ~matches(written, r"^(?:I{2,3}|[A-Z][a-z]*\.|[A-Z]\d+)$|-[a-z]{4}")
    return is_short[place].reshape(word.shape)
