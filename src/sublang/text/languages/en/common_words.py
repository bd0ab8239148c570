"""Which spellings are ordinary English words."""

from functools import cache

import polars as pl

from sublang.arrays import Bools, Index, matches
from sublang.text.languages.en import packaged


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


def are_uncapitalised(lower: pl.Series) -> Bools:
    ordinary = packaged.wordnet_senses().filter(~pl.col("name"))["lemma"].implode()
    singulars = (lower.str.replace(*rule) for rule in (("$", ""), ("s$", ""), ("es$", ""), ("ies$", "y")))
    return pl.select(pl.any_horizontal(singular.is_in(ordinary) for singular in singulars)).to_series().to_numpy()


def look_common(lower: pl.Series) -> Bools:
    head = lower.str.replace(r"^.+-(.)", "${1}")
    is_listed = (packaged.lexicon().find(lower) >= 0) & matches(lower, ".{5}")
    return are_common(head) | is_listed | matches(lower, r"...(?:tion|ing|ity|ics?|al|ed|ous|ive|ment|ogy|sis)s?$")


@cache
def _modifiers() -> Index:
    usual = packaged.usual_tags().filter(pl.col("tag").cast(pl.String).str.contains("^(?:JJ|RB)"))["word"]
    listed = packaged.word_list("function-words") | packaged.word_list("prefixes") | {"self"}
    return Index(pl.concat([usual, pl.Series(sorted(listed))]).unique())


@cache
def _common_words() -> Index:
    listed = packaged.word_list("function-words") | packaged.word_list("prefixes")
    return Index(pl.concat([_common_in_wordnet()["word"], pl.Series(sorted(listed))]).unique())


@packaged.prebuilt
def _common_in_wordnet() -> pl.DataFrame:
    senses = packaged.wordnet_senses().filter(~pl.col("name"), ~pl.col("lemma").str.contains(" ", literal=True))
    lemmas = senses["lemma"].unique()
    # WordNet also has abbreviations and rarities, which nobody would take a short word for.
    lemmas = lemmas.filter((lemmas.str.len_chars() > 4).to_numpy() | (packaged.lexicon().find(lemmas) >= 0))
    lemmas = lemmas.filter(
        lemmas.str.contains(r"^(?:.{5}|ox|go|ax|[a-z]+[aeiouy][a-z]+|[aeiouy][a-z]{2}|[a-z]{2,}[aeiouy])")
    )
    irregular = packaged.wordnet_irregulars()["form"]
    return pl.concat([lemmas, irregular]).unique().sort().to_frame("word")
