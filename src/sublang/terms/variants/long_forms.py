"""Whether some words spell out an acronym."""

import re
from functools import lru_cache
from itertools import pairwise


def long_form_length(short: str, words: list[str], small: frozenset[str], latin: frozenset[str]) -> int:
    """How many of the last words spell out the acronym, perhaps without the `small` ones; 0 if none do.

    Initials are tried first. Failing that, the letters must occur in order and the first must start a word
    (Schwartz and Hearst 2003).
    """
    if len(short) < 2 or words[-1] in small or not words[-1][0].isalnum():
        return 0
    if "in" in words:
        # The "in" of "in vitro" is no small word.
        words = [f"{word}·" if f"{word}-{after}" in latin else word for word, after in pairwise([*words, ""])]
    initials = ""
    for count, word in enumerate(reversed(words), 1):
        if word not in small and word[0].isalnum():
            initials = ("".join([part[:1] for part in word.split("-")]) if "-" in word else word[0]) + initials
            if initials == short:
                return count
            if not short.endswith(initials):
                break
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
    content = tuple([word for word in chosen if word not in small and word[0].isalnum()])
    is_shorter = len(text) - place > len(short) + 2
    return len(chosen) if is_shorter and _is_plausible(short, tuple(chosen), content) else 0


@lru_cache(2**14)
def _is_plausible(short: str, words: tuple[str, ...], content: tuple[str, ...]) -> bool:
    unused = sum(word[0] not in short for word in content)
    return (
        unused <= (len(content) > 2)
        and len(content) <= len(short) + 1
        and "," not in words
        and (len(content) < 2 or content[-1][0] in short[1:] or content[-1].isdigit())
        and (unused == 0 or len(short) != len(content))
        # A word that gives no letter at all shows a slip, as in "Bluetooth Low Energy (BEE)".
        and not any(map(set(short).isdisjoint, content))
        and not any(short == (word if word.isalnum() else re.sub(r"\W", "", word)) for word in words)
    )
