"""What the phrasing of Japanese and Chinese shares: words are built of words, with nothing between them."""

from collections.abc import Collection, Mapping
from functools import cache

import polars as pl

from sublang.text.languages.language import Language

_COMPOUND_DISCOUNT = 10  # a compound that no list has is far rarer than the rarer of its parts
_COMMON = 1.5e-6  # of all words in general language
_LONGEST_PART = 8
# An English gloss, as opposed to an acronym or a formula.
GLOSS = r"[a-z]{3} [A-Za-z]|^[a-z]{4,}$"


def compound_rate(rates: Mapping[str, float], word: str) -> float:
    """The general lists have 排出 and 量 but not 排出量, which is therefore rated by its parts."""
    if word in rates or word.isascii():
        return rates.get(word, 0.0)
    best = [1.0]  # for each start of the word
    for stop in range(1, len(word) + 1):
        starts = range(max(0, stop - _LONGEST_PART), stop)
        best.append(max(min(best[at] / _COMPOUND_DISCOUNT, rates.get(word[at:stop], 0.0)) for at in starts))
    return best[-1] / _COMPOUND_DISCOUNT


def any_of(words: Collection[str]) -> str:
    return f"(?:{'|'.join(sorted(words))})"


@cache
def _general_forms(language: Language, prefixes: str, suffixes: str) -> tuple[str, str]:
    names = ("general-nouns", "general-modifiers", "loose-words")
    general = any_of({word for name in names for word in language.words(name) if len(word) > 1})
    heads = any_of({word for word in language.words("empty-heads") if len(word) > 1})
    return f"^[{prefixes}]?{general}+[{suffixes}]?$", f"..{heads}$"


def compound_facts(language: Language, facts: pl.DataFrame, prefixes: str, suffixes: str) -> pl.DataFrame:
    """A word is as general as its parts. These affixes leave it so."""
    general, with_empty_head = _general_forms(language, prefixes, suffixes)
    base = pl.col("base")
    return facts.select(
        general_noun=pl.col("general_noun") | base.str.contains(general),
        two_faced=pl.col("two_faced") | base.str.contains(with_empty_head),
        is_common=(pl.col("rate") > _COMMON) | pl.col("two_faced"),
    )
