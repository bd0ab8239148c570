"""Rules that take an ending off a word."""

import re
from functools import lru_cache

_LONGEST_ENDING = 9
_Rule = tuple[re.Pattern[str], str]


class Rules:
    """From `ending>replacement` with spaces between, the likeliest first.

    An ending is a regular expression, with any alternatives in brackets.
    """

    def __init__(self, text: str = "") -> None:
        pairs = [rule.rpartition(">")[::2] for rule in text.split()]
        self._rules = [(re.compile(f"(?:{ending})$"), replacement) for ending, replacement in pairs]
        self._last_letters = [re.split(r"\\.|\W", ending)[-1][-2:] for ending, _ in pairs]
        self._fitting = lru_cache(2**12)(self._ending_in)

    def _ending_in(self, letters: str) -> list[_Rule]:
        """Most rules end in plain letters, which spare the search in most words."""
        return [rule for rule, last in zip(self._rules, self._last_letters, strict=True) if letters.endswith(last)]

    def stems(self, word: str) -> list[str]:
        near_end, found = max(len(word) - _LONGEST_ENDING, 0), []
        for ending, new in self._fitting(word[-2:]):
            if hit := ending.search(word, near_end):
                stem = word[: hit.start()] + (hit.expand(new) if "\\" in new else new)
                if len(stem) > 1:
                    found.append(stem)
        return found
