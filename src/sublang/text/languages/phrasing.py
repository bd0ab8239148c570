"""How a language builds its terms, and what marks a word as general or technical."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Phrasing:
    pass
