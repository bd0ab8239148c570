"""Finds, from parts of speech, the words that each use of a term goes with."""

from dataclasses import dataclass
from functools import cached_property
from typing import cast

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, matches
from sublang.terms.termbase.link_words import LinkWords, link_words
from sublang.text.concordance import Spans
from sublang.text.languages.en.lemmas import noun_lemma
from sublang.text.tags import NOUNS, Tag, among
from sublang.text.tokens import TaggedTokens
from sublang.text.uses import Located

RELATIONS = ("modifier", "object of", "subject of", "and/or")
MODIFIER, OBJECT, SUBJECT, PARTNER = range(len(RELATIONS))


@dataclass(frozen=True, eq=False)
class Syntax:
    """A shard's tokens. Arrays have one more place, which stands for anything outside the sentence."""

    tokens: TaggedTokens

    @classmethod
    def of(cls, shard: Located) -> "Syntax":
        return cls(cast(TaggedTokens, shard[0]))

    @property
    def words(self) -> LinkWords:
        return link_words(self.tokens.language)

    @cached_property
    def lower(self) -> pl.Series:
        return self.tokens.spellings.str.to_lowercase()

    @cached_property
    def lemmas(self) -> tuple[pl.Series, Ints]:
        """Lemmas, and each token's. The shard's own English singulars would vary with the rest of the shard."""
        tokens = self.tokens
        if tokens.given_lemmas:
            return tokens.lemmas, tokens.lemma
        is_noun = self.is_noun[:-1]
        plurals = np.unique(tokens.word[is_noun & self.written(".*s")[:-1]])
        singulars = pl.Series([noun_lemma(word, seen={}) for word in tokens.spellings.gather(plurals)], dtype=pl.String)
        nouns = self.lower.clone().scatter(plurals, singulars)
        return pl.concat([nouns, tokens.lemmas]), np.where(is_noun, tokens.word, len(nouns) + tokens.lemma)

    def written(self, pattern: str) -> Bools:
        return np.append(matches(self.lower, f"^(?:{pattern})$")[self.tokens.word], False)

    def tagged(self, *tags: Tag) -> Bools:
        return np.append(among(self.tokens.tag, *tags), False)

    @cached_property
    def _opens(self) -> Bools:
        return np.append(self.tokens.opens_sentence, [True, True])

    def before(self, at: Ints) -> Ints:
        return np.where(self._opens[at], len(self.tokens), at - 1)

    def after(self, at: Ints) -> Ints:
        return np.where(self._opens[at + 1], len(self.tokens), at + 1)

    def past(self, at: Ints, skipped: Bools, *, backwards: bool = False) -> Ints:
        """The first token from each of these on that is not skipped."""
        at, moving = at.copy(), np.flatnonzero(skipped[at])
        while len(moving):
            at[moving] = self.before(at[moving]) if backwards else self.after(at[moving])
            moving = moving[skipped[at[moving]]]
        return at

    @cached_property
    def is_joined(self) -> Bools:
        """Whether a token is in one hyphenated word with the token before it."""
        hyphen = np.flatnonzero(self.written("[-‐‑]"))
        hyphen = hyphen[~self._opens[hyphen] & ~self._opens[hyphen + 1]]
        offset, end_of = self.tokens.offset, self.tokens.end_of
        hyphen = hyphen[(end_of(hyphen - 1) == offset[hyphen]) & (end_of(hyphen) == offset[hyphen + 1])]
        joined = np.zeros(len(self.tokens) + 1, dtype=bool)
        joined[hyphen] = joined[hyphen + 1] = True
        ending = np.flatnonzero(self.written(r"[-‐‑]\p{L}.*") & ~self._opens[:-1])  # "agent" and "-based"
        joined[ending[end_of(ending - 1) == offset[ending]]] = True
        return joined

    @cached_property
    def is_noun(self) -> Bools:
        return self.tagged(*NOUNS)

    @cached_property
    def in_compound(self) -> Bools:
        return self.is_joined | np.roll(self.is_joined, -1)

    @cached_property
    def is_modifier(self) -> Bools:
        """Participles count after a word that no verb can follow: "the proposed method"."""
        found = self.tagged(Tag.ADJ, *NOUNS) | self.in_compound
        verb = np.flatnonzero(self.tagged(Tag.VERB))
        is_past, lead = self.written(self.words.past)[verb], self.before(verb)
        found[verb] |= self.tagged(Tag.DET, Tag.ADJ)[lead] | (is_past & self.tagged(Tag.ADP, Tag.VERB)[lead])
        return found

    def heading(self, uses: Spans, head_first: bool) -> Bools:
        """Which uses are the head of their phrase, unlike "heart" in "heart rate"."""
        start, last = uses.start, uses.last
        is_whole = ~self.is_joined[start] & ~self.is_joined[last + 1]
        if head_first:
            return is_whole & self.is_noun[start]
        goes_on = self.is_noun | self.in_compound | self.written("['’]s?")
        return is_whole & self.is_noun[last] & ~goes_on[self.after(last)]


def relations(syntax: Syntax, uses: Spans, head_first: bool) -> pl.DataFrame:
    """The `use` (a row of `uses`), the `relation`, and the `token` that it goes with (a compound's last)."""
    rows = np.flatnonzero(syntax.heading(uses, head_first))
    start, last = uses.start[rows].astype(np.intp), uses.last[rows].astype(np.intp)
    left, right = syntax.before(start), syntax.after(last)
    leading = syntax.is_modifier | syntax.tagged(Tag.DET, Tag.NUM) | syntax.written(syntax.words.possessives)
    opening = syntax.past(left, leading, backwards=True)
    found = [(MODIFIER, syntax.is_modifier[left], left), *_partners(syntax, opening, right, leading)]
    if head_first:
        found.append((MODIFIER, syntax.tagged(Tag.ADJ)[right], right))
    if syntax.words.passive_auxiliaries:
        found += _verbs(syntax, opening, right)
    return pl.concat(
        pl.DataFrame({"use": rows[holds], "token": token[holds]}).with_columns(relation=pl.lit(relation, pl.UInt8))
        for relation, holds, token in found
    )


def _partners(syntax: Syntax, opening: Ints, right: Ints, leading: Bools) -> list[tuple[int, Bools, Ints]]:
    joins = syntax.tagged(Tag.CCONJ) & syntax.written(syntax.words.conjunctions)
    earlier = syntax.before(opening)
    later = syntax.past(syntax.after(right), leading & ~syntax.is_noun | syntax.in_compound & ~_ends_word(syntax))
    goes_on = np.roll(syntax.is_noun | syntax.in_compound, -1)
    goes_on[syntax.tokens.sentence_bounds[1:] - 1] = goes_on[-1] = False
    later = syntax.past(later, goes_on)
    return [
        (PARTNER, joins[opening] & syntax.is_noun[earlier], earlier),
        (PARTNER, joins[right] & syntax.is_noun[later], later),
    ]


def _ends_word(syntax: Syntax) -> Bools:
    return ~np.roll(syntax.is_joined, -1)


def _verbs(syntax: Syntax, opening: Ints, right: Ints) -> list[tuple[int, Bools, Ints]]:
    words = syntax.words
    is_verb = syntax.tagged(Tag.VERB) & ~syntax.in_compound
    is_aside = syntax.tagged(Tag.ADV) | syntax.written(words.negation)
    is_be, is_auxiliary = syntax.written(words.passive_auxiliaries or ""), syntax.tagged(Tag.AUX)
    is_progressive, is_past, is_preposition = (
        syntax.written(words.progressive),
        syntax.written(words.past),
        syntax.tagged(Tag.ADP),
    )

    def helper(verb: Ints) -> Ints:
        return syntax.past(syntax.before(verb), is_aside, backwards=True)

    is_relative = syntax.written(words.relatives)[right]
    verb = syntax.past(np.where(is_relative, syntax.after(right), right), is_aside | is_auxiliary)
    # In "the cost of fuel rose" it is not the fuel that rose.
    leads = is_verb[verb] & (is_relative | ~is_preposition[opening])
    is_helped = is_auxiliary[helper(verb)]
    is_passive = is_be[helper(verb)] & ~is_progressive[verb]
    # "Fuel used in ships" and "ships using fuel" have no finite verb.
    is_participle = is_progressive[verb] | (is_past[verb] & is_preposition[syntax.after(verb)])
    is_clause = leads & (is_helped | is_relative | ~is_participle)
    acting = helper(opening)
    return [
        (OBJECT, is_verb[opening] & ~(is_clause & ~is_relative), opening),
        (OBJECT, is_clause & is_passive, verb),
        (SUBJECT, is_clause & ~is_passive, verb),
        (SUBJECT, syntax.written(words.agent)[opening] & is_verb[acting] & is_past[acting], acting),
    ]
