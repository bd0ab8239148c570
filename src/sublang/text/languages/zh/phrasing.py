"""Chinese terms are runs of nouns, adjectives and verbs, as a verb serves as a noun with no change of form."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, matches
from sublang.text.languages.compounding import GLOSS, any_of, compound_facts, compound_rate
from sublang.text.languages.grammar import Role, grammar
from sublang.text.languages.language import Language
from sublang.text.languages.neighbours import is_next, tags_around
from sublang.text.languages.phrasing import Mender, Phrasing
from sublang.text.languages.zh.characters import all_simplified, simplified
from sublang.text.tags import Tag, among

if TYPE_CHECKING:
    from sublang.terms.variants.reading import Reading
    from sublang.terms.variants.vocabulary import Vocabulary

# A verb before a noun may have it as its object, so such a phrase is loose.
_RULES = """
    start: NOUN>head ADJECTIVE>modifier PARTICIPLE>loose
    modifier: NOUN>head ADJECTIVE>modifier PARTICIPLE>head
    head PLAIN: NOUN>head ADJECTIVE>modifier PARTICIPLE>head
    loose: NOUN>loose_head PARTICIPLE>loose_head
    loose_head LOOSE: NOUN>loose_head PARTICIPLE>loose_head
"""


def _mending(vocabulary: "Vocabulary", table: Ints, is_word: Bools) -> Mender:
    lexicon = vocabulary.lexicon
    words, language = lexicon.table, lexicon.language
    table[matches(words["lower"], r"^\p{Han}$"), Tag.ADJ :] = Role.NOTHING
    loose = language.words("loose-words") | language.words("function-words")
    # Jieba's dictionary also has scraps of sentences, such as 对模型, 系统地 and 精度高.
    plain = any_of(
        language.words("general-nouns") | language.words("general-modifiers") | language.words("two-faced-nouns")
    )
    scrap = f"^[对此该其所在与和为从将各每某提等]{plain}$|^{plain}[地的高低好强大小快差算]$|^[该此].$"
    scrap += "|^(?:基于|关于|对于)|.[于於]$|..[性率度][广强高低好差大小]$"
    base = all_simplified(words["base"])
    table[base.is_in(list(loose)).to_numpy() | matches(base, scrap)] = Role.NOTHING
    return _mend_verbs


def _mend_verbs(reading: "Reading", role: Ints) -> None:
    """One after an adverb or before 了 is the verb of its clause. One after 的 with no object is a noun."""
    tokens = reading.tokens
    verb = np.flatnonzero(role == Role.PARTICIPLE)
    before, after = tags_around(tokens, verb)
    role[verb[among(before, Tag.PART, Tag.SCONJ) & among(after, Tag.PUNCT, Tag.CCONJ)]] = Role.NOUN
    role[verb[among(before, Tag.ADV, Tag.AUX, Tag.PRON) | is_next(tokens, verb, "^[了着著过過出到于於]$")]] = (
        Role.NOTHING
    )


def _facts(language: Language, facts: pl.DataFrame) -> pl.DataFrame:
    facts = facts.with_columns(base=all_simplified(facts["base"]))
    base = pl.col("base")
    # A short word that is often a verb names an action of any field, unless the documents dwell on it.
    is_action = (base.str.len_chars() == 2) & (pl.col("noun_share") < 0.8) & (pl.col("rate") > 1e-6)
    facts = facts.with_columns(two_faced=pl.col("two_faced") | is_action)
    return compound_facts(language, facts, "本各该新总再不高低", "性化者上中法值量率度期组图表").with_columns(
        is_modifier=facts["base"].is_in(list(language.words("modifiers")))
        | facts["base"].str.contains("^..式$|^.型$|^[高低深浅上下中内外][层部端产]$")
    )


def _rate(rates: Mapping[str, float], word: str) -> float:
    return compound_rate(rates, simplified(word))


PHRASING = Phrasing(
    grammar(_RULES),
    participle="",
    mending=_mending,
    short_word=r"^(?:.|[a-z]{2})$",
    foreign_letter=GLOSS,
    facts=_facts,
    general_rate=_rate,
    conjunction="与",
)
