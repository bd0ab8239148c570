"""Which spellings of a language are one word, and which of them labels it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np
import polars as pl

from sublang.arrays import Bools
from sublang.text.spelling import folded


def _none(words: pl.Series) -> Bools:
    return np.zeros(len(words), dtype=bool)


def _unchanged(words: pl.Series) -> pl.Series:
    return words


@dataclass(frozen=True, eq=False)
class Inflection:
    """Strings are regular expressions. The defaults suit a language whose lemmas come with its tags.

    A *census* has a row for each `spelling`: its `lower` case, its `count`, its uses where case is `telling`, and
    its uses as `nouns`, `adjectives` and `names`.
    """

    # For each word as `written`, with its lower-case `word`, its `kind` and its `count`.
    lemmas: Callable[[pl.DataFrame], pl.Series] = lambda pairs: pairs["word"]
    # The lower-case lemma of each written word, taken for a noun.
    singulars: Callable[[pl.Series], pl.Series] = folded
    # For each spelling of a census, whatever its tags. `is_caseless` is false where capitals make another word.
    bases: Callable[[pl.DataFrame], pl.Series] = lambda census: census["lower"]
    # Every base that some census could give a lower-case word. Without it, `kwic` must tag every document.
    possible_bases: Callable[[str], set[str]] | None = None
    # The base of words that a user types, given the census with its `base`.
    typed_bases: Callable[[pl.Series, pl.DataFrame], pl.Series] = lambda typed, _: folded(typed)
    # The bases in such a census that never join the next word: "soziale Arbeit" is not "Sozialarbeit".
    free_bases: Callable[[pl.DataFrame], pl.Series] = lambda census: census["base"].clear()
    respelt: Callable[[pl.Series], pl.Series] = _unchanged  # in one of the spellings of a word

    # These take words in lower case.
    are_common: Callable[[pl.Series], Bools] = _none  # an ordinary word in any inflection, not a name or an acronym
    look_common: Callable[[pl.Series], Bools] = _none  # likely to be one
    are_modifiers: Callable[[pl.Series], Bools] = _none  # a prefix, or mostly an adjective or adverb
    are_uncapitalised: Callable[[pl.Series], Bools] = _none  # has a capital only by its place in a list
    capitalises_nouns: bool = False

    # Where words agree: by how many doublings a rival must be rarer for a form with this word to be the label.
    # It is given the word, its base, and the phrase's head and the head's base (None for the head itself).
    handicap: Callable[[str, str, tuple[str, str] | None], float] | None = None
    fixed_phrases: Callable[[], pl.Series] = lambda: pl.Series(dtype=pl.String)  # labels even in the plural
    relatives: tuple[str, ...] = ()  # the head of a phrase comes before these

    modifying_ending: str | None = None  # is parted from its word, as in "blockchain-based"
    participle: str | None = None  # a verb that may modify the next word or take it as its object
    # Plurals of two nouns. The first is taken unless the word before is seen only with the second.
    two_singulars: Mapping[str, tuple[str, str]] = field(default_factory=dict)

    # Long forms of one acronym that differ only in such endings mean the same.
    derivation: str = r"(?<=\w{6})\w{1,3}$"
    quotes_long_forms: bool = True  # of English acronyms, often inside the brackets: (Internet of Things, IoT)
    initials: Callable[[pl.Series], pl.Series] = _unchanged  # the letters that a lower-case acronym stands for
