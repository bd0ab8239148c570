"""Gives each token its role in the term patterns."""

from dataclasses import dataclass

import numpy as np

from sublang.arrays import Bools, Ints, matches
from sublang.terms.variants.reading import Reading
from sublang.terms.variants.vocabulary import Vocabulary
from sublang.text.languages.grammar import Grammar, Role
from sublang.text.languages.neighbours import value_after
from sublang.text.languages.phrasing import Mender
from sublang.text.tags import Tag, among

LONGEST_WORD = 60


@dataclass(frozen=True, eq=False)
class WordRoles:
    """Worked out once for a corpus. Every array has an element or a row for each spelling of the lexicon."""

    grammar: Grammar
    table: Ints  # spelling × tag
    is_general_modifier: Bools
    mend: Mender | None = None


def word_roles(vocabulary: Vocabulary, grammar: Grammar) -> WordRoles:
    """As in Van Eck et al. (2010), nouns and adjectives are what the tagger says, and nothing else has a role."""
    lexicon, phrasing = vocabulary.lexicon, vocabulary.lexicon.language.phrasing
    lower = lexicon.table["lower"]
    is_word = matches(lower, r"^[\p{L}\p{N}].*\p{L}|^\p{L}") & (lower.str.len_chars() <= LONGEST_WORD).to_numpy()
    is_word &= ~matches(lower.str.replace(r".\([0iv]+\)", ""), r"://|^www\.|[@=()\[\]]|_.*_|^[a-z]+\.$")
    # By the base, as IT, US and WHO are not pronouns.
    is_word &= ~lexicon.table["base"].is_in(list(phrasing.not_words)).to_numpy()
    table = np.zeros((len(lower), len(Tag)), dtype=np.uint8)
    table[is_word, : Tag.VERB] = [Role.NOUN, Role.NOUN, Role.ADJECTIVE]
    is_general = lexicon.are_general("modifiers")
    if grammar.is_plain:
        return WordRoles(grammar, table, is_general)

    table[is_word, Tag.VERB] = Role.VERB
    table[is_word & matches(lower, phrasing.participle), Tag.VERB] = Role.PARTICIPLE
    mend = phrasing.mending(vocabulary, table, is_word) if phrasing.mending else None
    table[matches(lower, phrasing.article), Tag.DET] = Role.ARTICLE
    # An acronym is no link, though it may be spelt like one.
    written = lower.zip_with(~lexicon.table["base"].str.contains(r"\p{Lu}"), lexicon.table["base"])
    table[written.is_in(list(grammar.links)).to_numpy(), : Tag.X] = Role.LINK
    table[written.is_in(list(grammar.contractions)).to_numpy(), : Tag.X] = Role.CONTRACTION
    table[np.ix_(written.is_in(list(grammar.prepositions)).to_numpy(), np.array([Tag.ADP, Tag.PART, Tag.SCONJ]))] = (
        Role.PREPOSITION
    )
    return WordRoles(grammar, table, is_general, mend)


def token_roles(roles: WordRoles, reading: Reading) -> Ints:
    tokens = reading.tokens
    role = roles.table.ravel().take(reading.word * len(Tag) + tokens.tag)
    if roles.grammar.is_plain or not len(role):
        return role
    short = reading.short_forms.start
    role[short[tokens.tag[short] != Tag.X]] = Role.NOUN
    if roles.mend:
        roles.mend(reading, role)
    _mark_joints(reading, role)
    return role


def _mark_joints(reading: Reading, role: Ints) -> None:
    tokens = reading.tokens
    mark = np.flatnonzero(matches(tokens.spellings, "^(?:-|['’]s?)$").take(tokens.word) & ~tokens.opens_sentence)
    mark = mark[(tokens.end_of(mark - 1) == tokens.offset[mark]) & (tokens.tag[mark] != Tag.X)]
    is_hyphen = (tokens.spellings == "-").to_numpy()[tokens.word[mark]]
    before = tokens.spellings[tokens.word[mark - 1]]
    is_capitalised = matches(before, r"^\p{Lu}\p{Ll}") & reading.telling[mark - 1]
    owner = mark[
        ~is_hyphen
        & (np.isin(mark, reading.silent, assume_unique=True) | (is_capitalised & (role[mark] == Role.POSSESSIVE)))
    ]
    owner = owner[among(tokens.tag[owner], Tag.PART, Tag.PUNCT)]
    role[owner - 1], role[owner] = Role.NOUN, Role.EPONYM
    hyphen = mark[is_hyphen & matches(before, r"[\p{L}\p{N}]$")]
    joins = value_after(tokens, tokens.offset, hyphen, 0) == tokens.end_of(hyphen)
    # The first word of "short- and long-term" is only half of one.
    role[hyphen[~joins] - 1] = Role.NOTHING
    hyphen = hyphen[joins]
    role[hyphen] = Role.HYPHEN
    role[hyphen - 1] = np.where(role[hyphen - 1] == Role.ADJECTIVE, Role.ADJECTIVE, Role.NOUN)
