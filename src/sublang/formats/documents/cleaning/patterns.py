"""Large regular expressions, tried only where they can match."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import groupby
from operator import itemgetter


def any_word(*lists: str) -> str:
    """The same as `a|b|c`, but grouped by their first letters, since `re` tries each choice in turn."""
    words = sorted("|".join(lists).split("|"), key=itemgetter(0))
    groups = (f"{first}(?:{'|'.join(word[1:] for word in own)})" for first, own in groupby(words, itemgetter(0)))
    return f"(?:{'|'.join(groups)})"


class Gated:
    """`re` tries a pattern at every place unless it starts with one set of characters, as the `opening` must.

    A match starts where the opening, of one character, matches. The pattern is compiled when it is first tried.
    """

    def __init__(self, opening: str, pattern: str) -> None:
        self._opening, self._pattern = re.compile(opening), pattern

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self._pattern)

    def finditer(self, text: str, start: int = 0) -> Iterator[re.Match[str]]:
        for place in self._opening.finditer(text, start):
            if place.start() >= start and (found := self._compiled.match(text, place.start())):
                start = found.end()
                yield found

    def search(self, text: str, start: int = 0) -> re.Match[str] | None:
        return next(self.finditer(text, start), None)

    def fullmatch(self, text: str, start: int, stop: int) -> bool:
        return bool(self._opening.match(text, start) and self._compiled.fullmatch(text, start, stop))

    def sub(self, replace: Callable[[re.Match[str]], str], text: str) -> str:
        pieces, done = [], 0
        for found in self.finditer(text):
            pieces += [text[done : found.start()], replace(found)]
            done = found.end()
        return "".join(pieces) + text[done:]

    def removed(self, text: str) -> str:
        return self.sub(lambda _: "", text)
