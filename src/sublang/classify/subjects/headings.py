"""A controlled vocabulary of subjects."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Headings:
    """One entry in each list for each subject."""

    ids: Sequence[str]
    names: Sequence[str]
    alternatives: Sequence[Sequence[str]]  # other names, in any language

    def __len__(self) -> int:
        return len(self.ids)
