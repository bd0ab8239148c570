"""Number and gender in the Romance languages."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import polars as pl

from sublang.text.languages.agreement import Agreement, Usage
from sublang.text.spelling import unaccented

_MOSTLY = 4  # times as often


@dataclass(frozen=True, eq=False)
class Romance(Agreement):
    """A noun fixes the gender of its adjectives, so phrases need only number to meet.

    A feminine joins its masculine only if both are adjectives: "une éolienne" is not "l'éolien".
    """

    def adjective(self, word: str) -> str:
        return self.morphology.uninflected(self.morphology.singular(word))

    def bases_of(self, words: Iterable[str], usage: Usage) -> list[str]:
        words = list(words)
        singular = {word: self.morphology.singular(word, usage.seen) for word in {*words, *usage.seen}}
        nouns, adjectives = Counter[str](), Counter[str]()
        for word in usage.seen:
            nouns[singular[word]] += usage.nouns[word]
            adjectives[singular[word]] += usage.adjectives[word]

        def base(word: str) -> str:
            if nouns[word] and adjectives[word] <= _MOSTLY * nouns[word]:
                return word
            masculine = self.morphology.uninflected(word, adjectives) if adjectives[word] else word
            return masculine if adjectives[masculine] >= nouns[masculine] else word

        return [base(singular[word]) for word in words]

    def handicap(self, word: str, base: str, head: tuple[str, str] | None) -> float:
        if word == base:
            return 0
        is_plural = self.morphology.singular(word, {base}) != word
        return 40 if is_plural else 0 if head else 20


def with_bare_initial(words: pl.Series) -> pl.Series:
    """A capital often goes without its accent. Only in the shortest words does that accent make another word."""
    rows = words.str.contains(r"^[à-ÿ]\w{3}").arg_true()
    return words.clone().scatter(rows, unaccented(words[rows].str.head(1)) + words[rows].str.slice(1))
