"""The phrases of German and Dutch, which write a compound as one word."""

from typing import TYPE_CHECKING

import numpy as np

from sublang.arrays import Ints
from sublang.text.languages.european_mending import Usage
from sublang.text.languages.grammar import Role
from sublang.text.languages.neighbours import tags_around, value_after
from sublang.text.tags import NOUNS, Tag, among

if TYPE_CHECKING:
    from sublang.terms.variants.reading import Reading

# Nouns side by side are a name, a loan or two parts of a clause. An adjective after a noun opens a genitive.
RULES = """
    start: NOUN>head ADJECTIVE>adjective PARTICIPLE>loose VERB>verb
    verb VERB:
    adjective ADJECTIVE: NOUN>head ADJECTIVE>loose PARTICIPLE>loose
    head PLAIN: NOUN>apposed ADJECTIVE>set NUMBER>loose_head LINK>link PREPOSITION>set
    apposed LOOSE: NOUN>apposed NUMBER>loose_head
    loose: NOUN>loose_head ADJECTIVE>loose
    loose_head LOOSE:
    link: ARTICLE>after_link ADJECTIVE>after_link NOUN>complement
    after_link: ADJECTIVE>after_link NOUN>complement
    complement LINKED:
    set: NOUN>set_head
    set_head SET:
"""


def mend(usage: Usage, reading: "Reading", role: Ints) -> None:
    tokens = reading.tokens
    other = np.flatnonzero(np.isin(role, [Role.ADJECTIVE, Role.VERB, Role.PARTICIPLE]))
    before = tags_around(tokens, other)[0]
    ends_phrase = ~np.isin(value_after(tokens, role, other, Role.NOTHING), [Role.NOUN, Role.ADJECTIVE])
    # After its subject, what looks like a participle is a past tense.
    is_verb = (role[other] == Role.PARTICIPLE) & (ends_phrase | among(before, *NOUNS, Tag.PRON))
    role[other[is_verb]] = Role.VERB
    is_noun = ends_phrase & among(before, Tag.DET, Tag.ADJ) & (usage.noun_share[reading.word[other]] > 0.25)
    role[other[is_noun]] = Role.NOUN
