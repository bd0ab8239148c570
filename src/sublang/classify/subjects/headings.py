"""A controlled vocabulary of subjects."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Headings:
    """One entry in each list for each subject."""

    ids: Sequence[str]
    names: Sequence[str]
    alternatives: Sequence[Sequence[str]]  # other names, in any language

    @classmethod
    def of_labels(cls, labels: Sequence[str]) -> "Headings":
        """Without a vocabulary, each label is its own name."""
        return cls(labels, labels, [()] * len(labels))

    def __len__(self) -> int:
        return len(self.ids)
