"""Pass 2: counts every phrase that fits a pattern."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from sublang.arrays import Bools, Hashes, Ints, bounds, owners, ranges
from sublang.terms.candidates.roles import WordRoles, token_roles
from sublang.terms.variants.census import Surveyed
from sublang.terms.variants.reading import KeyedText, Reading, read
from sublang.terms.variants.vocabulary import Vocabulary
from sublang.text.concordance import Spans
from sublang.text.languages.grammar import Grammar, Role, Shape

LONGEST = 7  # tokens in a phrase found by pattern


@dataclass(frozen=True, eq=False)
class Fits:
    """Phrases that fit a pattern. The last three count tokens from the `start`."""

    key: Hashes
    shape: Ints
    start: Ints
    second: Ints
    last: Ints
    stop: Ints


@dataclass(frozen=True, eq=False)
class Parsed:
    """A shard, with what the second pass found in it."""

    reading: Reading
    role: Ints
    named: Spans  # long forms that are terms whatever their pattern
    leads: Bools  # for each token, whether it would extend a phrase that follows it
    follows: Bools  # or one that comes before it
    fits: Fits


def find_candidates(vocabulary: Vocabulary, roles: WordRoles, shard: Surveyed) -> tuple[Parsed, int]:
    """With the number of phrases found."""
    reading = read(vocabulary, shard)
    role, grammar = token_roles(roles, reading), roles.grammar
    is_noun = role == Role.NOUN
    is_adjective = (role == Role.ADJECTIVE) & ~roles.is_general_modifier[reading.word]
    leads, follows = (is_noun, is_noun | is_adjective) if grammar.head_first else (is_noun | is_adjective, is_noun)
    follows = follows | (role == Role.NUMBER)
    named = Spans.joined([]) if grammar.is_plain else _unpatterned(reading.long_forms, role)
    start, second, last, stop, shape = np.hstack(
        [np.zeros((5, 0), dtype=np.int32), *_phrases(grammar, reading, role, named)]
    )
    places = ((place - start).astype(np.uint8) for place in (second, last, stop))
    fits = Fits(KeyedText(vocabulary, reading).keys(start, stop), shape.astype(np.uint8), start.copy(), *places)
    return Parsed(reading, role, named, leads, follows, fits), len(start)


def _unpatterned(long_forms: Spans, role: Ints) -> Spans:
    """Those that are not plain noun phrases."""
    is_odd = ~np.isin(role[ranges(long_forms.start, long_forms.length)], [Role.NOUN, Role.ADJECTIVE])
    has_odd = np.bincount(owners(bounds(long_forms.length)), is_odd, len(long_forms)) > 0
    return long_forms[has_odd | (role[long_forms.last] != Role.NOUN) | (long_forms.length > LONGEST)]


def _phrases(grammar: Grammar, reading: Reading, roles: Ints, named: Spans) -> Iterator[Ints]:
    """Rows of each phrase's start, second word, last word, stop and shape."""
    opens = np.append(reading.tokens.opens_sentence, True)
    role = np.append(roles, np.uint8(Role.NOTHING))
    following = np.arange(1, len(role) + 1, dtype=np.int32)
    is_named = np.zeros(len(role), dtype=bool)
    is_named[named.start] = True
    is_inside = np.zeros(len(role), dtype=bool)
    is_inside[ranges(named.start + 1, named.length - 1)] = True
    passed = bounds(is_named)

    def holds_named(found: Ints) -> Bools:
        holds: Bools = (
            (passed.take(found[3]) > passed.take(found[0])) & ~is_inside.take(found[0]) & ~is_inside.take(found[3])
        )
        return holds

    for found in _matches(grammar, role, following, opens, np.flatnonzero(grammar.moves[1].take(role))):
        yield found[:, ~holds_named(found)] if len(named) else found
    # Again where the named phrases are, with each as one noun.
    role[named.start], following[named.start] = Role.NOUN, named.stop
    near = np.unique(np.maximum(named.start[:, None] - np.arange(LONGEST), 0))
    for found in _matches(grammar, role, following, opens, near[~is_inside[near] & (grammar.moves[1][role[near]] > 0)]):
        yield found[:, holds_named(found)]


def _matches(grammar: Grammar, role: Ints, following: Ints, opens: Bools, start: Ints) -> Iterator[Ints]:
    """Runs the automaton from all these tokens at once."""
    is_joint = (role == Role.HYPHEN) | (role == Role.BOUND) | np.roll(role == Role.HYPHEN, 1)
    ahead = np.where(opens, np.uint8(Role.NOTHING), role)
    last = start = start[~is_joint.take(start)].astype(np.int32)
    state, second = grammar.moves[1].take(role.take(start)), following.take(start)
    for _ in range(LONGEST):
        stop = following.take(last)
        shape, next_role = grammar.accepts.take(state), ahead.take(stop)
        is_cut = is_joint.take(stop) | (((shape == Shape.LINKED) | (shape == Shape.SET)) & (next_role == Role.NOUN))
        hit = np.flatnonzero((shape > 0) & ~is_cut)
        yield np.array([part.take(hit) for part in (start, second, last, stop, shape)], dtype=np.int32)
        state = grammar.moves[state, next_role]
        alive = np.flatnonzero(state)
        start, second, last, state = (part.take(alive) for part in (start, second, stop, state))
