"""Pairs of words that the corpus shows to be another pair: E. coli, and the bases of "neural bases"."""

from collections.abc import Mapping
from functools import cache

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, matches
from sublang.text.languages import Language, language_of
from sublang.text.memo import WordMemo
from sublang.text.tokens import WrittenWords

_CONTENT, _TWOFOLD, _EPITHET, _CAPITALISED, _INITIAL, _STOP = (1 << place for place in range(6))
_USUAL_GENUS_SHARE = 0.8


def wording_pairs(tokens: WrittenWords) -> dict[str, tuple[Ints, Ints]]:
    """The places of each kind of pair."""
    spellings, word, opens = tokens.spellings, tokens.word, tokens.opens_sentence
    bits = _clue_memo(language_of(tokens.language))(spellings).take(word)

    def having(clue: int, places: Ints) -> Bools:
        return np.asarray(bits.take(places) & clue, dtype=bool)

    twofold = np.flatnonzero(bits & _TWOFOLD != 0)
    twofold = twofold[~opens[twofold] & having(_CONTENT, twofold - 1)]
    precedes_epithet = (bits[1:] & _EPITHET != 0) & ~opens[1:]
    genus = np.flatnonzero((bits[:-1] & _CAPITALISED != 0) & precedes_epithet)
    used, place = np.unique(word[genus], return_inverse=True)
    lower = spellings[used].str.to_lowercase()
    is_genus = matches(lower, "(?:us|a|um|er|o)$")
    is_genus[~is_genus] = ~language_of(tokens.language).inflection.are_common(lower.filter(~is_genus))
    full = genus[is_genus[place]] + 1
    stop = np.flatnonzero((bits[:-1] & _STOP != 0) & precedes_epithet)
    short = stop[~opens[stop] & having(_INITIAL, stop - 1)] + 1
    return {"twofold": (twofold - 1, twofold), "species": (full - 1, full), "short species": (short - 2, short)}


@cache
def _clue_memo(language: Language) -> WordMemo:
    grammar = list(language.words("function-words"))
    twofold = [form for plural, singulars in language.inflection.two_singulars.items() for form in (plural, *singulars)]

    def bits_of(spellings: pl.Series) -> Ints:
        lower = spellings.str.to_lowercase()
        is_content = matches(lower, r"^\p{L}") & ~lower.is_in(grammar).to_numpy()
        clues = {
            _CONTENT: is_content,
            _TWOFOLD: lower.is_in(twofold).to_numpy(),
            _EPITHET: is_content & matches(spellings, r"^[a-z]{2,}(?:[aeiox]|[aeiouy]s|um|[ae]ns|[aeou]r|on)$"),
            _CAPITALISED: matches(spellings, r"^\p{Lu}\p{Ll}{2,}$"),
            _INITIAL: matches(spellings, r"^\p{Lu}\p{Ll}?$"),
            _STOP: (spellings == ".").to_numpy(),
        }
        bits: Ints = np.bitwise_or.reduce([holds * np.uint8(bit) for bit, holds in clues.items()])
        return bits

    return WordMemo(bits_of)


def species_wordings(full: pl.DataFrame, short: pl.DataFrame) -> list[tuple[list[str], list[str]]]:
    """Each shortened name of a species and its full name, where one genus fits far more often than any other."""
    fitting = short.select("second", initial="first").join(full, on="second")
    fitting = fitting.filter(pl.col("first").str.starts_with(pl.col("initial")))
    usual = fitting.filter(pl.col("count") >= _USUAL_GENUS_SHARE * pl.col("count").sum().over("initial", "second"))
    return [
        (wording, [genus, epithet])
        for initial, genus, epithet in usual["initial", "first", "second"].sort(pl.all()).iter_rows()
        for wording in ([initial, ".", epithet], [initial, epithet])
    ]


def plural_wordings(
    pairs: pl.DataFrame, two_singulars: Mapping[str, tuple[str, str]]
) -> list[tuple[list[str], list[str]]]:
    """Each phrase with a plural of two nouns, and its singular where that is the less likely one."""
    written = sorted(pairs["first", "second"].iter_rows())
    seen = {(first.lower(), second.lower()): [first, second] for first, second in written}
    return [
        (words, seen[first, two_singulars[second][1]])
        for (first, second), words in seen.items()
        if second in two_singulars
        and [(first, singular) in seen for singular in two_singulars[second]] == [False, True]
    ]
