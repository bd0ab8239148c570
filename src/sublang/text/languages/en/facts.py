"""What WordNet and the tagger's lexicon say of the words of English terms."""

from functools import cache
from typing import TYPE_CHECKING

import polars as pl

from sublang.arrays import Bools, matches
from sublang.text.languages.en import packaged
from sublang.text.languages.en.common_words import are_common, are_modifiers

if TYPE_CHECKING:
    from sublang.text.languages.language import Language

_CONCRETE = [f"noun.{field}" for field in "animal artifact body object phenomenon plant process substance".split()]
_ABSTRACT = [f"noun.{field}" for field in "Tops attribute cognition feeling motive quantity relation time".split()]


def facts(language: "Language", words: pl.DataFrame) -> pl.DataFrame:
    return words.select(
        is_content=pl.col("is_content") & ~pl.col("base").is_in(list(language.words("function-words"))),
        is_common=are_common(words["lower"]) & ~matches(words["base"], r"\p{Lu}"),
        is_modifier=(pl.col("noun_share") < 0.5) & pl.Series(are_modifiers(words["lower"])),
    )


def are_compound_modifiers(labels: pl.Series) -> Bools:
    """Such as "short-term" and "on-chip", which mostly stand before a noun. Not "meta-analysis" or "self-report"."""
    first = labels.str.extract(r"^([a-z]+)(?:-[a-z]+)+$").fill_null("")
    return are_modifiers(first.replace([*packaged.word_list("prefixes"), "self"], ""))


@cache
def places() -> frozenset[str]:
    return frozenset(_place_names()["lemma"])


@packaged.prebuilt
def _place_names() -> pl.DataFrame:
    return packaged.wordnet_senses().filter("name", field="noun.location").select("lemma")


@packaged.prebuilt
def word_senses() -> pl.DataFrame:
    weight = pl.col("count") + 1

    def share(fields: list[str]) -> pl.Expr:
        return (pl.col("field").is_in(fields) * weight).sum() / weight.sum()

    words = packaged.wordnet_senses().filter(~pl.col("lemma").str.contains("[ -]"))
    return words.group_by("lemma", maintain_order=True).agg(
        senses=pl.len(), concrete=share(_CONCRETE), abstract=share(_ABSTRACT), relational=share(["adj.pert"])
    )
