"""Pairs of words that the corpus shows to be another pair: E. coli, and the bases of "neural bases"."""

from collections.abc import Mapping

import numpy as np
import polars as pl

from sublang.arrays import Ints, matches
from sublang.text.languages import language_of
from sublang.text.tokens import WrittenWords

_GENUS = r"^\p{Lu}\p{Ll}{2,}$"
_EPITHET = r"^[a-z]{2,}(?:[aeiox]|[aeiouy]s|um|[ae]ns|[aeou]r|on)$"
_USUAL_GENUS_SHARE = 0.8


def wording_pairs(tokens: WrittenWords) -> dict[str, tuple[Ints, Ints]]:
    """The places of each kind of pair."""
    spellings, word = tokens.spellings, tokens.word
    language = language_of(tokens.language)
    are_common, two_singulars = language.inflection.are_common, language.inflection.two_singulars
    lower = spellings.str.to_lowercase()
    is_content = matches(lower, r"^\p{L}") & ~lower.is_in(list(language.words("function-words"))).to_numpy()
    is_twofold = lower.is_in([form for plural, singulars in two_singulars.items() for form in (plural, *singulars)])
    twofold = np.flatnonzero(is_twofold.to_numpy()[word] & ~tokens.opens_sentence)
    twofold = twofold[is_content[word[twofold - 1]]]
    epithet = np.flatnonzero((matches(spellings, _EPITHET) & is_content)[word] & ~tokens.opens_sentence)
    is_genus = matches(spellings, _GENUS)
    is_genus[is_genus] = ~are_common(lower.filter(is_genus)) | matches(lower.filter(is_genus), "(?:us|a|um|er|o)$")
    full = epithet[is_genus[word[epithet - 1]]]
    short = epithet[(spellings == ".").to_numpy()[word[epithet - 1]] & ~tokens.opens_sentence[epithet - 1]]
    short = short[matches(spellings, r"^\p{Lu}\p{Ll}?$")[word[short - 2]]]
    return {"twofold": (twofold - 1, twofold), "species": (full - 1, full), "short species": (short - 2, short)}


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
