"""How a language words a definition, and the relations between terms."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Wordings:
    pass
