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
from sublang.text.tags import among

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
    is_noun = among(role, Role.NOUN)
    is_adjective = among(role, Role.ADJECTIVE) & ~roles.is_general_modifier.take(reading.word)
    leads, follows = (is_noun, is_noun | is_adjective) if grammar.head_first else (is_noun | is_adjective, is_noun)
    follows = follows | among(role, Role.NUMBER)
    named = Spans.joined([]) if grammar.is_plain else _unpatterned(reading.long_forms, role)
    text = KeyedText(vocabulary, reading)
    parts = [_fit_columns(text, *found) for found in _phrases(grammar, reading, role, named)]
    fits = Fits(*map(np.concatenate, zip(*parts, strict=True)))
    return Parsed(reading, role, named, leads, follows, fits), len(fits.key)


def _fit_columns(text: KeyedText, start: Ints, second: Ints, last: Ints, stop: Ints, shape: Ints) -> tuple[Ints, ...]:
    places = ((place - start).astype(np.uint8) for place in (second, last, stop))
    return text.keys(start, stop), shape, start.astype(np.int32), *places


def _unpatterned(long_forms: Spans, role: Ints) -> Spans:
    """Those that are not plain noun phrases."""
    is_odd = ~among(role[ranges(long_forms.start, long_forms.length)], Role.NOUN, Role.ADJECTIVE)
    has_odd = np.bincount(owners(bounds(long_forms.length)), is_odd, len(long_forms)) > 0
    return long_forms[has_odd | (role[long_forms.last] != Role.NOUN) | (long_forms.length > LONGEST)]


def _phrases(grammar: Grammar, reading: Reading, roles: Ints, named: Spans) -> Iterator[tuple[Ints, ...]]:
    """Each phrase's start, second word, last word, stop and shape, some at a time."""
    opens = np.append(reading.tokens.opens_sentence, True)
    role = np.append(roles, np.uint8(Role.NOTHING))
    following = np.arange(1, len(role) + 1)
    is_inside = np.zeros(len(role), dtype=bool)
    is_inside[ranges(named.start + 1, named.length - 1)] = True
    is_near = np.zeros(len(role), dtype=bool)
    is_near[np.maximum(named.start[:, None] - np.arange(LONGEST), 0)] = True
    next_named = np.append(named.start, [len(role)])

    def holds_named(start: Ints, last: Ints) -> Bools:
        stop = following.take(last)
        holds: Bools = (next_named[np.searchsorted(next_named, start)] < stop) & ~is_inside[start] & ~is_inside[stop]
        return holds

    def fitting(start: Ints, last: Ints, shape: Ints) -> tuple[Ints, ...]:
        rows = np.flatnonzero(shape > 0)
        start, last = start.take(rows), last.take(rows)
        return start, following.take(start), last, following.take(last), shape.take(rows)

    for start, last, shape in _matches(grammar, role, following, opens, np.ones(len(role), dtype=bool)):
        near = np.flatnonzero(is_near.take(start))
        shape[near[holds_named(start[near], last[near])]] = 0
        yield fitting(start, last, shape)
    # Again where the named phrases are, with each as one noun.
    role[named.start], following[named.start] = Role.NOUN, named.stop
    for start, last, shape in _matches(grammar, role, following, opens, is_near & ~is_inside):
        yield fitting(start, last, shape * holds_named(start, last))


def _matches(
    grammar: Grammar, role: Ints, following: Ints, opens: Bools, may_start: Bools
) -> Iterator[tuple[Ints, Ints, Ints]]:
    """Runs the automaton from all these tokens at once. Gives each run's start, last word, and shape or 0."""
    is_joint = among(role, Role.HYPHEN, Role.BOUND) | np.roll(among(role, Role.HYPHEN), 1)
    ahead = role * ~opens
    start: Ints = np.flatnonzero(may_start & ~is_joint & (grammar.moves[1] > 0).take(role))
    last, state = start, grammar.moves[1].take(role.take(start))
    for _ in range(LONGEST):
        stop = following.take(last)
        shape, next_role = grammar.accepts.take(state), ahead.take(stop)
        is_cut = is_joint.take(stop) | (among(shape, Shape.LINKED, Shape.SET) & among(next_role, Role.NOUN))
        yield start, last, shape * ~is_cut
        state = grammar.moves.take(state.astype(np.int16) * len(Role) + next_role)
        alive = np.flatnonzero(state > 0)
        start, last, state = (part.take(alive) for part in (start, stop, state))
