"""Finds where a text defines a short form, as in "cerebrospinal fluid (CSF)" or "CSF [cerebrospinal fluid]"."""

import re
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from sublang.arrays import Ints, matches
from sublang.terms.variants.compounds import PARTED_ENDING
from sublang.text.packaged import word_list
from sublang.text.spelling import folded
from sublang.text.tokens import TaggedTokens

LONGEST_DEFINITION = 11
_ACRONYM = r"^[\p{L}\d][\p{L}\d&+/.-]{1,11}$"
_OPENERS = ["(", "[", "（"]
# "SVM" in "(SVM, 5 runs)" is defined as well as in "(SVM)".
_CLOSERS = [")", "]", "）", ",", ";", ":"]


@dataclass(frozen=True, eq=False)
class Definitions:
    """The token `short[i]` is defined as the `length[i]` tokens from `start[i]`."""

    short: Ints
    start: Ints
    length: Ints


def find_definitions(tokens: TaggedTokens) -> Definitions:
    spellings, word = tokens.spellings, tokens.word
    capitals = spellings.str.count_matches(r"\p{Lu}").to_numpy()
    is_short = matches(spellings, _ACRONYM) & ((capitals > 1) | ((capitals == 1) & ~matches(spellings, r"^.\p{Ll}{3}")))
    is_short &= ~matches(spellings, r"^(?:I{2,3}|[A-Z][a-z]*\.|[A-Z]\d+)$|-[a-z]{4}")
    brackets = np.flatnonzero(spellings.is_in(_OPENERS).to_numpy()[word])
    opens = np.append(tokens.opens_sentence, [True, True])
    brackets = brackets[~(opens[brackets] | opens[brackets + 1] | opens[brackets + 2])]
    follows = is_short[word[brackets + 1]] & spellings.is_in(_CLOSERS).to_numpy()[word[brackets + 2]]
    precedes = is_short[word[brackets - 1]] & ~follows

    lower = folded(spellings).str.replace(r"^-(\w)", "${1}").to_list()
    small = word_list("function-words") | (set() if tokens.language == "en" else word_list("foreign-function-words"))
    ends_phrase = matches(spellings, r"^[^\p{L}\p{N}/&'’,‐‑–-]").tolist()
    letters = spellings.str.replace(r"(\p{Lu}|\d)s$", "${1}").str.to_lowercase().str.replace_all(r"[^\p{L}\d]", "")
    initials = letters.to_list()
    is_ending = matches(spellings, PARTED_ENDING).tolist()
    found = []
    bracket = brackets[follows]
    floor = np.maximum(tokens.sentence_bounds[tokens.sentence_of(bracket)], bracket - LONGEST_DEFINITION)
    for first, at in zip(floor.tolist(), bracket.tolist(), strict=True):
        *before, _, short = word[first : at + 2].tolist()
        cut = max((place + 1 for place, w in enumerate(before) if ends_phrase[w]), default=0)
        if length := _long_form_length(initials[short], [lower[w] for w in before[cut:]], small):
            length += is_ending[before[-length]]
            found.append((at + 1, at - length, length))
    bracket = brackets[precedes]
    for at, stop in zip(
        bracket.tolist(), tokens.sentence_bounds[tokens.sentence_of(bracket) + 1].tolist(), strict=True
    ):
        short, _, *inside = word[at - 1 : min(stop, at + 2 + LONGEST_DEFINITION)].tolist()
        length = next((place for place, w in enumerate(inside) if ends_phrase[w]), 0)
        is_closed = length > 1 and lower[inside[length]] in _CLOSERS
        if is_closed and _long_form_length(initials[short], [lower[w] for w in inside[:length]], small) == length:
            found.append((at - 1, at + 1, length))
    return Definitions(*np.array(found, dtype=np.int32).reshape(-1, 3).T)


def _long_form_length(short: str, words: list[str], small: frozenset[str]) -> int:
    """How many of the last words spell out the acronym, perhaps without the `small` ones; 0 if none do.

    Initials are tried first. Failing that, the letters must occur in order and the first must start a word
    (Schwartz and Hearst 2003).
    """
    if len(short) < 2 or not words or words[-1] in small or not words[-1][0].isalnum():
        return 0
    # The "in" of "in vitro" is no small word.
    latin = word_list("latin-phrases")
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
