"""Finds where a text defines a short form, as in "cerebrospinal fluid (CSF)" or "CSF [cerebrospinal fluid]"."""

import re
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, bounds, matches, ranges
from sublang.terms.variants.compounds import PARTED_ENDING
from sublang.terms.variants.unspaced_definitions import native_long_forms
from sublang.text.languages import Language, language_of
from sublang.text.spelling import folded, plain, unaccented
from sublang.text.tokens import WrittenWords

LONGEST_DEFINITION = 11
_ACRONYM = r"^[\p{L}\d][\p{L}\d&+/.-]{1,11}$"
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
    follows = _are_short(spellings, word[bracket + 1]) & spellings.is_in(_CLOSERS).to_numpy()[word[bracket + 2]]
    precedes = _are_short(spellings, word[bracket - 1]) & ~follows
    # Each place to look is a short form, and the tokens before its bracket or after it.
    short = np.append(bracket[follows] + 1, bracket[precedes] - 1)
    first = np.append(np.maximum(opening, bracket - LONGEST_DEFINITION)[follows], bracket[precedes] + 1)
    stop = np.append(bracket[follows], np.minimum(closing, bracket + 2 + LONGEST_DEFINITION)[precedes])
    used, near = np.unique(word[ranges(first, stop - first)], return_inverse=True)
    lower = unaccented(folded(spellings[used])) if quotes else folded(spellings[used])
    words, ends_phrase = lower.str.replace(r"^-(\w)", "${1}").to_list(), matches(lower, r"^[^\p{L}\p{N}/&',-]").tolist()
    is_ending, numbers = matches(lower, PARTED_ENDING).tolist(), near.tolist()
    letters = (
        spellings[word[short]]
        .str.replace(r"(\p{Lu}|\d)s$", "${1}")
        .str.to_lowercase()
        .str.replace_all(r"[^\p{L}\d]", "")
    )
    letters = language.inflection.initials(letters)
    small, latin = _small_words(language, words), language.words("latin-phrases")
    found = []
    for at, start, (low, high), initials in zip(
        short.tolist(), first.tolist(), pairwise(bounds(stop - first).tolist()), letters.to_list(), strict=True
    ):
        own = numbers[low:high]
        marks = [place for place, number in enumerate(own) if ends_phrase[number]]
        if at > start:
            phrase = own[marks[-1] + 1 :] if marks else own
            if length := _long_form_length(initials, [words[number] for number in phrase], small, latin):
                length += is_ending[own[-length]]
                found.append((at, at - 1 - length, length))
        elif marks and marks[0] > 1 and words[own[marks[0]]] in _CLOSERS:
            bracketed = [words[number] for number in own[: marks[0]]]
            if _long_form_length(initials, bracketed, small, latin) == marks[0]:
                found.append((at, start, marks[0]))
    rows = np.array(found, dtype=np.int32).reshape(-1, 3)
    if not language.writing.is_spaced:
        # An English name inside the bracket only glosses the term before it.
        native = native_long_forms(tokens, bracket[follows] + 1, language)
        is_gloss = np.isin(rows[:, 0], native[:, 0]) | spellings.is_in(_OPENERS).to_numpy()[word[rows[:, 1] - 1]]
        rows = np.vstack([rows[~is_gloss | (rows[:, 1] > rows[:, 0])], native])
    return Definitions(*rows.T)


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
    return is_short[place]


def _long_form_length(short: str, words: list[str], small: frozenset[str], latin: frozenset[str]) -> int:
    """How many of the last words spell out the acronym, perhaps without the `small` ones; 0 if none do.

    Initials are tried first. Failing that, the letters must occur in order and the first must start a word
    (Schwartz and Hearst 2003).
    """
    if len(short) < 2 or not words or words[-1] in small or not words[-1][0].isalnum():
        return 0
    if "in" in words:
        # The "in" of "in vitro" is no small word.
        words = [f"{word}·" if f"{word}-{after}" in latin else word for word, after in pairwise([*words, ""])]
    initials = ""
    for count, word in enumerate(reversed(words), 1):
        if word not in small and word[0].isalnum():
            initials = ("".join(part[:1] for part in word.split("-")) if "-" in word else word[0]) + initials
            if initials == short:
                return count
    text = " ".join(words)
    place = len(text)
    for letter in reversed(short[1:]):
        place = text.rfind(letter, 0, place)
        if place < 0:
            return 0
    while (place := text.rfind(short[0], 0, place)) >= 0:
        if place == 0 or text[place - 1] in " -":
            chosen = words[text.count(" ", 0, place) :]
            if chosen[0] not in small:
                break
    else:
        return 0
    content = [word for word in chosen if word not in small and word[0].isalnum()]
    unused = sum(word[0] not in short for word in content)
    is_plausible = unused <= (len(content) > 2) and len(content) <= len(short) + 1 and "," not in chosen
    is_plausible &= len(content) < 2 or content[-1][0] in short[1:] or content[-1].isdigit()
    # A word that gives no letter at all shows a slip, as in "Bluetooth Low Energy (BEE)".
    is_plausible &= all(not set(short).isdisjoint(word) for word in content) and (
        unused == 0 or len(short) != len(content)
    )
    is_shorter = len(text) - place > len(short) + 2 and short not in (re.sub(r"\W", "", w) for w in chosen)
    return len(chosen) if is_plausible and is_shorter else 0
