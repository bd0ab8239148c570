"""Phrases as runs of a lexicon's rows."""

from dataclasses import dataclass

import numpy as np

from sublang.arrays import Ints, bounds, ranges


@dataclass(frozen=True, eq=False)
class Wordings:
    """Wording `i` has the `rows` from `edges[i]` up to `edges[i + 1]`."""

    rows: Ints
    edges: Ints

    @classmethod
    def joined(cls, *parts: "Wordings") -> "Wordings":
        lengths = np.concatenate([np.diff(part.edges) for part in parts])
        return cls(np.concatenate([part.rows for part in parts]), bounds(lengths))

    def __len__(self) -> int:
        return len(self.edges) - 1

    def take(self, numbers: Ints) -> "Wordings":
        lengths = np.diff(self.edges)[numbers]
        return Wordings(self.rows[ranges(self.edges[numbers], lengths)], bounds(lengths))

    def replaced(self, places: Ints, others: "Wordings") -> "Wordings":
        """With one of the `others` for the word at each of these places in `rows`."""
        starts, lengths = np.arange(len(self.rows)), np.ones(len(self.rows), dtype=np.intp)
        starts[places], lengths[places] = len(self.rows) + others.edges[:-1], np.diff(others.edges)
        return Wordings(np.append(self.rows, others.rows)[ranges(starts, lengths)], bounds(lengths)[self.edges])
