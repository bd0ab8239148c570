"""The phrases of the Romance languages, whose head comes first."""

from typing import TYPE_CHECKING

import numpy as np

from sublang.arrays import Ints
from sublang.text.languages.european_facts import Facts, general_rate
from sublang.text.languages.european_mending import Mending, Usage
from sublang.text.languages.grammar import Grammar, Role, grammar
from sublang.text.languages.neighbours import tags_around, value_after, value_before
from sublang.text.languages.phrasing import Phrasing
from sublang.text.tags import Tag, among

if TYPE_CHECKING:
    from sublang.terms.variants.reading import Reading

# A bare complement names a kind (parc d'éoliennes). One with an article more often just tells whose it is.
_RULES = """
    start: NOUN>head ADJECTIVE>adjective VERB>verb PARTICIPLE>verb
    verb VERB:
    adjective ADJECTIVE: NOUN>loose_head
    head PLAIN: NOUN>apposed ADJECTIVE>modified PARTICIPLE>loose_head NUMBER>loose_head LINK>link
        CONTRACTION>article PREPOSITION>set
    modified PLAIN: ADJECTIVE>modified PARTICIPLE>loose_head NUMBER>loose_head LINK>link CONTRACTION>article
        PREPOSITION>set
    apposed LOOSE: NOUN>loose_head ADJECTIVE>loose_head NUMBER>loose_head
    loose_head LOOSE: ADJECTIVE>loose_head
    link: ARTICLE>article NOUN>complement ADJECTIVE>fronted
    fronted: NOUN>loose_head
    complement PLAIN: NOUN>loose_head ADJECTIVE>complement NUMBER>loose_head PARTICIPLE>far LINK>further
        CONTRACTION>further
    article: NOUN>definite
    definite LINKED: ADJECTIVE>far
    further: ARTICLE>further NOUN>far
    far LINKED: ADJECTIVE>far
    set: NOUN>set_head
    set_head SET: ADJECTIVE>set_head
"""


def romance_grammar(links: str, contractions: str, prepositions: str = "") -> Grammar:
    return grammar(_RULES, links, prepositions, contractions, head_first=True)


def romance_phrasing(
    grammar: Grammar,
    *,
    article: str,
    participle: str,
    numbered: str,
    pointers: str,
    facts: Facts,
    technical_ending: str,
    conjunction: str,
) -> Phrasing:
    return Phrasing(
        grammar,
        participle=participle,
        article=article,
        mending=Mending(numbered, pointers, _mend),
        technical_ending=technical_ending,
        facts=facts,
        general_rate=general_rate,
        conjunction=conjunction,
    )


def _mend(usage: Usage, reading: "Reading", role: Ints) -> None:
    tokens, word = reading.tokens, reading.word
    # Many words are both: "une éolienne", but "énergie éolienne".
    noun = np.flatnonzero((role == Role.NOUN) & (usage.adjective_share[word] > 0.2))
    role[noun[value_before(tokens, role, noun, Role.NOTHING) == Role.NOUN]] = Role.ADJECTIVE
    other = np.flatnonzero(
        np.isin(role, [Role.ADJECTIVE, Role.VERB, Role.PARTICIPLE]) & (usage.noun_share[word] > 0.25)
    )
    is_head = among(tags_around(tokens, other)[0], Tag.DET, Tag.ADP)
    role[other[is_head & (value_after(tokens, role, other, Role.NOTHING) != Role.NOUN)]] = Role.NOUN
    # A participle with a complement opens a clause: "énergie produite par le vent".
    participle = np.flatnonzero(role == Role.PARTICIPLE)
    role[participle[among(tags_around(tokens, participle)[1], Tag.ADP, Tag.DET, Tag.SCONJ, Tag.ADV)]] = Role.VERB
