"""Which spellings of a language are one word, and which of them labels it."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Inflection:
    pass
