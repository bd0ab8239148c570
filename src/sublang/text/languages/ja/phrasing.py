"""Japanese terms are runs of nouns, with the stems of adjectives such as 可能 and 社会的 among them."""

from typing import TYPE_CHECKING

import polars as pl

from sublang.arrays import Bools, Ints, matches
from sublang.text.languages.compounding import GLOSS, compound_facts, compound_rate
from sublang.text.languages.grammar import Role, grammar
from sublang.text.languages.language import Language
from sublang.text.languages.phrasing import Phrasing
from sublang.text.tags import Tag

if TYPE_CHECKING:
    from sublang.terms.variants.vocabulary import Vocabulary

_RULES = """
    start: NOUN>head ADJECTIVE>modifier
    modifier: NOUN>head ADJECTIVE>modifier
    head PLAIN: NOUN>head ADJECTIVE>modifier
"""


def _mending(vocabulary: "Vocabulary", table: Ints, is_word: Bools) -> None:
    lexicon = vocabulary.lexicon
    words, loose = lexicon.table, list(lexicon.language.words("loose-words"))
    table[_are_half_names(words), Tag.PROPN] = Role.ADJECTIVE
    table[(words["base"].is_in(loose) | words["lower"].is_in(loose)).to_numpy()] = Role.NOTHING
    # An inflected adjective describes its noun, and makes no compound with it.
    table[matches(words["lower"], r"\p{Hiragana}$"), Tag.ADJ] = Role.NOTHING


def _are_half_names(words: pl.DataFrame) -> Bools:
    """As 徳川 and 家康 are where 徳川家康 is also written. Such a half may still start a term, as in 徳川幕府."""
    name, count = pl.col("base"), pl.col("count")
    is_name = pl.col("names") > count / 2
    halves = [half for size in (2, 3) for half in (name.str.head(size), name.str.tail(size))]
    parts = pl.concat(words.filter(is_name, half != name).select(half, whole=count) for half in halves)
    wholes = words.join(parts.group_by("base").sum(), on="base", how="left", maintain_order="left")
    return wholes.select(is_name & (pl.col("whole").fill_null(0) > count / 10)).to_series().to_numpy()


def _facts(language: Language, facts: pl.DataFrame) -> pl.DataFrame:
    return compound_facts(language, facts, "本各同諸再未不無新旧全", "的性化者等上中後時名図表地")


PHRASING = Phrasing(
    grammar(_RULES),
    mending=_mending,
    short_word=r"^(?:.|[a-z]{2}|\p{Hiragana}{2,3})$",
    foreign_letter=GLOSS,
    facts=_facts,
    general_rate=compound_rate,
    conjunction="と",
)
