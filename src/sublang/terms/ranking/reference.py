"""The language that a field is set against."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import polars as pl

from sublang.corpus import Corpus
from sublang.errors import TooLittleTextError
from sublang.text.languages import language_of
from sublang.text.languages.frequencies import word_rates
from sublang.text.pipeline import tokenise
from sublang.text.spelling import folded

_FLOOR = 2e-7
# A hyphenated word that no list has is far rarer than the rarer of its parts.
_COMPOUND_DISCOUNT = 30


@dataclass(frozen=True, eq=False)
class Reference:
    """`rates` gives lower-case words their share of all tokens. A word rarer than `floor` may be missing."""

    rates: Mapping[str, float]
    floor: float = _FLOOR
    look_up: Callable[[Mapping[str, float], str], float] | None = None  # where `rates` spells words in its own way

    @classmethod
    def general(cls, language: str) -> "Reference":
        return cls(word_rates(language), look_up=language_of(language).phrasing.general_rate)

    @classmethod
    def from_counts(cls, counts: Mapping[str, float]) -> "Reference":
        table = pl.DataFrame(
            {"word": list(counts), "count": list(counts.values())}, {"word": pl.String, "count": pl.Float64}
        )
        table = (
            table.with_columns(folded(table["word"]))
            .filter(pl.col("count") > 0)
            .group_by("word", maintain_order=True)
            .sum()
        )
        if table.is_empty():
            raise TooLittleTextError("The reference has no words. Give documents, or words with their counts.")
        rates = table["count"].to_numpy() / table["count"].to_numpy().sum()
        return cls(dict(zip(table["word"], rates.tolist(), strict=True)), max(_FLOOR, rates.min() / 2))

    @classmethod
    def from_corpus(cls, corpus: Corpus) -> "Reference":
        tokens = tokenise(corpus)
        counts = tokens.counts
        return cls.from_counts(dict(zip(tokens.spellings, counts.tolist(), strict=True)))

    def rate(self, word: str) -> float:
        if self.look_up and (rate := self.look_up(self.rates, word)):
            return rate
        if word in self.rates or "-" not in word:
            return self.rates.get(word, 0.0)
        return min(map(self.rate, word.split("-"))) / _COMPOUND_DISCOUNT
