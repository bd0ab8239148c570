"""Mends the tagger's slips by the corpus's own majority, in languages for which there is no dictionary."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from sublang.arrays import Bools, Floats, Ints, matches
from sublang.text.languages.grammar import Role
from sublang.text.languages.neighbours import is_next, tags_around, value_after
from sublang.text.languages.phrasing import Mender
from sublang.text.symbols import are_units
from sublang.text.tags import Tag

if TYPE_CHECKING:
    from sublang.terms.variants.lexicon import CorpusLexicon
    from sublang.terms.variants.reading import Reading
    from sublang.terms.variants.vocabulary import Vocabulary

_MAJORITY = 0.75
# A tagger takes the small words of a quoted English title for names.
_QUOTED = r"^(?:the|of|and|for|with|to|from|by|on|at|is|are|that|this|et|al)$"
_HALF_A_COMPOUND = r"[-‐‑–]$"  # Wind- und Solarenergie
_ABBREVIATION = r"^(?:\p{L}{1,4}\.)+$|^\d+(?:\.|e|er|re|ère|ème|ste|de|[ºª°])$"
_CODE = r"^[\p{L}\d]*(?:\p{Lu}\p{L}*\d|\d\p{Lu}|\p{Ll}\p{Lu})[\p{L}\d]*$"
_LATIN = {
    "^(?:in|ex)$": "^(?:situ|vitro|vivo|silico|utero|ante|post)$",
    "^a$": "^(?:posterior|prior)i$",
    "^ad$": "^hoc$",
}


@dataclass(frozen=True, eq=False)
class Usage:
    """How a corpus uses each of its spellings."""

    noun_share: Floats
    adjective_share: Floats
    is_empty: Bools
    is_pointer: Bools
    is_numbered: Bools
    is_number: Bools
    is_letter: Bools
    takes_letter: Bools


@dataclass(frozen=True, eq=False)
class Mending:
    numbered: str  # nouns whose number is part of a name, as in "diabète de type 2"
    pointers: str  # nouns whose number points into the text, as in "figure 2"
    by_neighbours: Callable[[Usage, "Reading", Ints], None]
    by_spelling: Callable[["CorpusLexicon", Ints, Bools], None] | None = None

    def __call__(self, vocabulary: "Vocabulary", table: Ints, is_word: Bools) -> Mender:
        lexicon = vocabulary.lexicon
        usage, (spellings, lower, base) = self._usage(lexicon), lexicon.table["spelling", "lower", "base"]
        table[is_word & (usage.noun_share > _MAJORITY), Tag.ADJ : Tag.ADP] = Role.NOUN
        table[is_word & (usage.adjective_share > _MAJORITY), : Tag.ADV] = Role.ADJECTIVE
        table[is_word & matches(spellings, _CODE), : Tag.X] = Role.NOUN
        if self.by_spelling:
            self.by_spelling(lexicon, table, is_word)
        is_cased = matches(base, r".\p{Lu}")
        is_grammar = lower.is_in(list(lexicon.language.words("function-words"))).to_numpy() & ~is_cased
        # But "son" and "été" are also nouns.
        table[is_grammar, Tag.PROPN :] = table[is_grammar & (usage.noun_share < 0.1)] = Role.NOTHING
        table[(matches(lower, _QUOTED) & ~is_cased) | matches(lower, f"{_HALF_A_COMPOUND}|{_ABBREVIATION}")] = (
            Role.NOTHING
        )
        table[matches(spellings, r"^Ste?\.$"), : Tag.X] = Role.ADJECTIVE  # St. Gallen
        table[are_units(spellings) & (usage.adjective_share < 0.5)] = Role.NOTHING
        return partial(self._mend, usage)

    def _usage(self, lexicon: "CorpusLexicon") -> Usage:
        table = lexicon.table
        word = "spelling" if lexicon.language.inflection.capitalises_nouns else "lower"
        # One use more than were seen, so that a majority needs several.
        shares = table.select(pl.col("nouns", "adjectives").sum().over(word) / (pl.col("count").sum().over(word) + 1))
        is_pointer = table["base"].is_in(self.pointers.split()).to_numpy()
        return Usage(
            shares["nouns"].to_numpy(),
            shares["adjectives"].to_numpy(),
            is_empty=table["base"].is_in(list(lexicon.language.words("empty-heads"))).to_numpy(),
            is_pointer=is_pointer,
            is_numbered=table["base"].is_in(self.numbered.split()).to_numpy(),
            is_number=matches(table["spelling"], r"^(?:\d|\d\.0|[A-Z]|I{1,3}[abAB]?|IV|VI{0,3}|IX|[α-ω])$"),
            is_letter=matches(table["spelling"], r"^(?:[B-DF-NP-TV-XZ]|I{2,3}|IV|[α-ω]|\d\.0)$"),
            takes_letter=~is_pointer & ~lexicon.is_plural,
        )

    def _mend(self, usage: Usage, reading: "Reading", role: Ints) -> None:
        self.by_neighbours(usage, reading, role)
        _mark_prepositions(usage, reading, role)
        _mark_numbers(usage, reading, role)
        _mark_latin(reading, role)


def _mark_prepositions(usage: Usage, reading: "Reading", role: Ints) -> None:
    """The noun in "en matière de" or "im Rahmen der" is part of a preposition."""
    at = np.flatnonzero(usage.is_empty[reading.word])
    links = [Role.LINK, Role.CONTRACTION]
    at = at[np.isin(value_after(reading.tokens, role, at, Role.NOTHING), links)]
    role[at[(tags_around(reading.tokens, at)[0] == Tag.ADP) & ~np.isin(role[at - 1], links)]] = Role.NOTHING


def _mark_numbers(usage: Usage, reading: "Reading", role: Ints) -> None:
    tokens, word = reading.tokens, reading.word
    at = np.flatnonzero((usage.is_number[word] | (tokens.tag == Tag.NUM)) & ~tokens.opens_sentence)
    at = at[role[at - 1] == Role.NOUN]
    noun, own = word[at - 1], word[at]
    is_part = (usage.is_numbered[noun] & usage.is_number[own]) | (usage.takes_letter[noun] & usage.is_letter[own])
    role[at[is_part & ~is_next(tokens, at, "^%$")]] = Role.NUMBER
    role[at[usage.is_pointer[noun]] - 1] = Role.NOTHING


def _mark_latin(reading: "Reading", role: Ints) -> None:
    """The two words of "in situ" are one adjective."""
    tokens = reading.tokens
    for first, second in _LATIN.items():
        at = np.flatnonzero(matches(tokens.spellings, f"(?i){second}")[tokens.word] & ~tokens.opens_sentence)
        at = at[matches(tokens.spellings, f"(?i){first}")[tokens.word[at - 1]]]
        role[at - 1], role[at] = Role.ADJECTIVE, Role.BOUND
