"""How a language builds its terms, and what marks a word as general or technical."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

import polars as pl

from sublang.arrays import Bools, Ints
from sublang.text.languages.grammar import HEAD_LAST, Grammar, grammar

if TYPE_CHECKING:
    from sublang.terms.variants.reading import Reading
    from sublang.terms.variants.vocabulary import Vocabulary
    from sublang.text.languages.language import Language

Mender = Callable[["Reading", Ints], None]  # changes the roles of a shard's tokens; workers get it pickled
Dictionary = Callable[[], pl.DataFrame]  # a phrase, in lower case and the singular, and numbers about it

NEVER = r"[^\s\S]"


def _empty(*columns: str) -> Dictionary:
    return lambda: pl.DataFrame(schema={"phrase": pl.String} | dict.fromkeys(columns, pl.Float64))


class Dictionaries(NamedTuple):
    scholarly_usage: Dictionary = _empty("rate")
    phrases: Dictionary = _empty("listed")
    words: Dictionary = _empty("senses", "concrete", "abstract", "relational")  # the last three are shares


@dataclass(frozen=True, eq=False)
class Phrasing:
    """The folder's lists belong here too: `general-nouns`, `general-modifiers`, `two-faced-nouns`, `empty-heads`."""

    grammar: Grammar = field(default_factory=lambda: grammar(HEAD_LAST))
    published_grammar: Grammar | None = None  # for the methods other than the default
    not_words: frozenset[str] = frozenset()  # bases that are never a noun, adjective or verb
    participle: str = r"(?:ée?s?|[ai]d[oa]s?|[aiu]t[oaie]|ende?[nrsm]?|[td]e[nrsm]?)$"  # a verb that can modify a noun
    article: str = r"^(?:the|l'|l[aeo]s?|el|il|[oa]s?|de[rnms]?|die|het)$"
    # Changes the table of roles (spelling × tag), given which spellings are words. The result mends single tokens.
    mending: "Callable[[Vocabulary, Ints, Bools], Mender | None] | None" = None

    short_word: str = r"^[a-z]{2}$"  # says too little to be a term
    technical_ending: str = NEVER
    adjective_ending: str = NEVER
    foreign_letter: str = NEVER
    are_compound_modifiers: Callable[[pl.Series], Bools] | None = None  # of labels
    # Columns that replace those of `word_facts`. It is given them, with `lower`, `base`, `noun_share` and `rate`.
    facts: "Callable[[Language, pl.DataFrame], pl.DataFrame] | None" = None
    # The rate of a word in lower case, from wordfreq's table, where that spells or cuts words in its own way.
    general_rate: Callable[[Mapping[str, float], str], float] | None = None
    dictionaries: Dictionaries = field(default_factory=Dictionaries)

    conjunction: str = " & "  # between the two terms of a cluster's name
    joining_words: frozenset[str] = frozenset()  # that names may share; the function words if none are given
    places: Callable[[], frozenset[str]] = frozenset  # in lower case, besides those of the list `places`
    place_name: str = NEVER  # the shape of a label that names a place, though no list has it
