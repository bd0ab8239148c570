"""What the parts of speech show of the phrases in a shard."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, bounds, matches, ranges
from sublang.text.concordance import Spans
from sublang.text.languages import language_of
from sublang.text.languages.wordings import LinkWords
from sublang.text.tags import NOUNS, Tag, among
from sublang.text.tokens import TaggedTokens
from sublang.text.uses import Located


def is_head_first(language: str) -> bool:
    return language_of(language).phrasing.grammar.head_first


def without_agreement(text: pl.Expr, words: LinkWords) -> pl.Expr:
    """The same for "éolien" and "éoliennes". The text is in lower case."""
    return text.str.replace_all(rf"(\p{{L}}{{3,}}?)(?:{words.agreement})\b", "$1") if words.agreement else text


def narrowed(shard: Located, sentences: Ints) -> Located:
    """Just these sentences, which are in order, with their words and uses."""
    tokens, uses = cast(TaggedTokens, shard[0]), shard[1]
    starts, stops = tokens.sentence_bounds[sentences], tokens.sentence_bounds[sentences + 1]
    kept = ranges(starts, stops - starts)
    is_kept = np.zeros(len(tokens), dtype=bool)
    is_kept[kept] = True
    uses = uses[is_kept.take(uses.start)]
    used, word = np.unique(tokens.word[kept], return_inverse=True)
    part = replace(
        tokens,
        spellings=tokens.spellings.gather(used),
        word=word,
        offset=tokens.offset[kept],
        sentence_bounds=bounds(stops - starts),
        document_bounds=np.searchsorted(kept, tokens.document_bounds),
        tag=tokens.tag[kept],
        in_heading=tokens.in_heading[kept],
        given_lemmas=tokens.given_lemmas and (tokens.lemmas, tokens.lemma_table[used]),
    )
    return part, replace(uses, start=np.searchsorted(kept, uses.start))


@dataclass(frozen=True, eq=False)
class Syntax:
    """A shard's tokens. Arrays have one more place, which stands for anything outside the sentence."""

    tokens: TaggedTokens

    @classmethod
    def of(cls, shard: Located) -> "Syntax":
        return cls(cast(TaggedTokens, shard[0]))

    @property
    def words(self) -> LinkWords:
        return language_of(self.tokens.language).wordings.links

    @property
    def head_first(self) -> bool:
        return is_head_first(self.tokens.language)

    @cached_property
    def lower(self) -> pl.Series:
        return self.tokens.spellings.str.to_lowercase()

    @cached_property
    def lemmas(self) -> tuple[pl.Series, Ints]:
        """Lemmas, and each token's. The shard's own singulars would vary with the rest of the shard."""
        tokens = self.tokens
        if tokens.given_lemmas or not self.words.plural:
            return tokens.lemmas, tokens.lemma
        is_noun = self.is_noun[:-1]
        plurals = np.unique(tokens.word[is_noun & self.written(self.words.plural)[:-1]])
        singulars = language_of(tokens.language).inflection.singulars(tokens.spellings.gather(plurals))
        nouns = self.lower.clone().scatter(plurals, singulars)
        rest = replace(tokens, tag=np.where(is_noun, np.uint8(Tag.X), tokens.tag))
        return pl.concat([nouns, rest.lemmas]), np.where(is_noun, tokens.word, len(nouns) + rest.lemma)

    def written(self, pattern: str) -> Bools:
        return np.append(matches(self.lower, f"^(?:{pattern})$").take(self.tokens.word), False)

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
        found = self.tagged(Tag.ADJ, *(NOUNS if self.words.nouns_modify else ())) | self.in_compound
        if not self.words.progressive:
            return found & self.written(self.words.attributive)
        verb = np.flatnonzero(self.tagged(Tag.VERB))
        is_past, lead = self.written(self.words.past)[verb], self.before(verb)
        found[verb] |= self.tagged(Tag.DET, Tag.ADJ)[lead] | (is_past & self.tagged(Tag.ADP, Tag.VERB)[lead])
        return found

    @cached_property
    def is_trailing(self) -> Bools:
        """Modifiers that follow their noun, participles among them: "la méthode proposée"."""
        if not self.head_first:
            return self.tagged()
        is_led = np.roll(self.tagged(Tag.ADJ, *NOUNS), 1)
        is_led &= ~np.roll(self.tagged(Tag.DET), -1)  # "produit" is finite in "la pile produit un courant"
        return self.tagged(Tag.ADJ) | (is_led & self.tagged(Tag.VERB) & self.written(self.words.past))

    def heading(self, uses: Spans) -> Bools:
        """Which uses are the head of their phrase, unlike "heart" in "heart rate"."""
        start, last = uses.start, uses.last
        is_whole = ~self.is_joined[start] & ~self.is_joined[last + 1]
        if self.head_first:
            return is_whole & self.is_noun[start]
        goes_on = self.is_noun | self.in_compound | self.written(self.words.genitive)
        return is_whole & self.is_noun[last] & ~goes_on[self.after(last)]
