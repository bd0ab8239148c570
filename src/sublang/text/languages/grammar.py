"""Which runs of words can be a term."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from sublang.arrays import Ints


class Role(IntEnum):
    """What a token can be in a term."""

    NOTHING = 0
    NOUN = 1
    ADJECTIVE = 2
    PARTICIPLE = 3
    NUMBER = 4  # or a letter that stands for one, as in "vitamin A"
    LINK = 5  # of, de, van
    ARTICLE = 6
    VERB = 7
    HYPHEN = 8  # where the tokeniser splits at one
    PREPOSITION = 9  # one that joins words less often than a link does
    POSSESSIVE = 10  # 's
    EPONYM = 11  # 's after a name
    BOUND = 12  # one word with the token before it
    CONTRACTION = 13  # a link and an article in one: du, della


class Shape(IntEnum):
    PLAIN = 1  # nouns and adjectives
    LOOSE = 2  # with a participle or a number
    LINKED = 3  # X of Y
    SET = 4  # X to Y, X by Y, X's Y: a term only as a set phrase
    ADJECTIVE = 5
    VERB = 6


@dataclass(frozen=True, eq=False)
class Grammar:
    """A finite automaton. State 0 is dead and state 1 is the start."""

    moves: Ints  # state × role
    accepts: Ints  # each state's shape, or 0
    links: frozenset[str]
    head_first: bool = False
    prepositions: frozenset[str] = frozenset()
    contractions: frozenset[str] = frozenset()
    is_plain: bool = False  # nouns and adjectives are what the tagger says, and nothing else has a role


def grammar(
    rules: str, links: str = "", prepositions: str = "", contractions: str = "", *, head_first: bool = False
) -> Grammar:
    """Each line is `state [SHAPE]: ROLE>state ...`, the start first."""
    lines = [
        [part.split() for part in line.split(":")] for line in rules.strip().replace("\n        ", " ").splitlines()
    ]
    numbers = {name[0]: number for number, (name, _) in enumerate(lines, 1)}
    moves, accepts = np.zeros((len(lines) + 1, len(Role)), np.uint8), np.zeros(len(lines) + 1, np.uint8)
    for number, (name, arrows) in enumerate(lines, 1):
        accepts[number] = Shape[name[1]] if name[1:] else 0
        moves[number, [Role.HYPHEN, Role.BOUND]] = number if number > 1 else 0
        for role, target in (arrow.split(">") for arrow in arrows):
            moves[number, Role[role]] = numbers[target]
    linking, joining, contracted = (frozenset(words.split()) for words in (links, prepositions, contractions))
    return Grammar(moves, accepts, linking, head_first, joining, contracted)


HEAD_LAST = """
    start: NOUN>head ADJECTIVE>adjective PARTICIPLE>loose VERB>verb
    verb VERB:
    adjective ADJECTIVE: NOUN>head ADJECTIVE>modifier PARTICIPLE>loose
    modifier: NOUN>head ADJECTIVE>modifier
    head PLAIN: NOUN>head ADJECTIVE>modifier PARTICIPLE>loose NUMBER>numbered LINK>link
        PREPOSITION>set POSSESSIVE>set EPONYM>loose
    loose: NOUN>loose_head ADJECTIVE>loose
    loose_head LOOSE: NOUN>loose_head ADJECTIVE>loose NUMBER>numbered
    numbered LOOSE: NOUN>loose_head ADJECTIVE>loose
    set: NOUN>set_head ADJECTIVE>set
    set_head SET: NOUN>set_head
    link: ARTICLE>after_link ADJECTIVE>after_link NOUN>complement
    after_link: ADJECTIVE>after_link NOUN>complement
    complement LINKED: NOUN>complement
"""
