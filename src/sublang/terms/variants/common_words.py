"""What a spelling means to any reader, before a text gives it a meaning of its own."""

from functools import cache

import polars as pl

from sublang.arrays import Bools, Index, matches
from sublang.text.languages.en import packaged

_ELEMENT = (
    "A[cglmrstu]|B[aehikr]?|C[adeflmnorsu]?|D[bsy]|E[rsu]|F[elmr]?|G[ade]|H[efgos]?|I[nr]?|Kr?|L[airuv]|M[cdgnot]|"
    "N[abdehiop]?|O[gs]?|P[abdmortu]?|R[abefghnu]|S[bcegimnr]?|T[abcehilms]|U|V|W|Xe|Yb?|Z[nr]"
)
_UNIT = (
    r"^(?:[\d.]+-?)?(?:[kMGT]?Hz|[hkMG]Pa|[fpnμµumck]m|[pnμµumk]g|[nμµmd][lL]|[fpnμµm]s|dB[aAmi]?|[pnμµumkMGT][WVJ]h?|"
    r"[nμµum]Ah?|[nμµum]M|[kMGT]bps|[kMGT]B|[kMGT]?eV|[km]?Gy|m?Sv|kDa|kN|mmHg|[nμµum]?mol|ppm|ppb|rpm|bpm|kcal|km2|m[23]|min|sec)$"
)


def are_common(lower: pl.Series) -> Bools:
    """Whether each is an English word or prefix that is written without capitals, in any inflection."""
    stems = (
        lower,
        lower.str.replace("ies$", "y"),
        lower.str.replace("(?:es|ed|ing)$", "e"),
        lower.str.replace("(?:s|ed|ing)$", ""),
    )
    found = _common_words().find(lower) >= 0
    for stem in stems[1:]:
        found |= (_common_words().find(stem) >= 0) & (stem.str.len_chars() > 2).to_numpy()
    return found


def are_modifiers(lower: pl.Series) -> Bools:
    """Whether each is a prefix, or mostly an adjective or adverb."""
    return _modifiers().find(lower) >= 0


def are_units(written: pl.Series) -> Bools:
    return matches(written, _UNIT)


def are_formulas(written: pl.Series) -> Bools:
    return matches(written, rf"^(?:(?:{_ELEMENT})\d*)+$")


@cache
def _modifiers() -> Index:
    usual = packaged.usual_tags().filter(pl.col("tag").cast(pl.String).str.contains("^(?:JJ|RB)"))["word"]
    listed = packaged.word_list("function-words") | packaged.word_list("prefixes") | {"self"}
    return Index(pl.concat([usual, pl.Series(sorted(listed))]).unique())


@cache
def _common_words() -> Index:
    senses = packaged.wordnet_senses().filter(~pl.col("name"), ~pl.col("lemma").str.contains(" ", literal=True))
    lemmas = senses["lemma"].unique()
    listed = packaged.word_list("function-words") | packaged.word_list("prefixes")
    # WordNet also has abbreviations and rarities, which nobody would take a short word for.
    lemmas = lemmas.filter((lemmas.str.len_chars() > 4).to_numpy() | (packaged.lexicon().find(lemmas) >= 0))
    lemmas = lemmas.filter(
        lemmas.str.contains(r"^(?:.{5}|ox|go|ax|[a-z]+[aeiouy][a-z]+|[aeiouy][a-z]{2}|[a-z]{2,}[aeiouy])")
    )
    irregular = packaged.wordnet_irregulars()["form"]
    return Index(pl.concat([lemmas, irregular, pl.Series(sorted(listed))]).unique())
