"""How a language is cut into words and sentences, and how its words are tagged."""

from collections.abc import Callable
from dataclasses import dataclass

import polars as pl


@dataclass(frozen=True, eq=False)
class Writing:
    # Gives the token columns (`TOKEN_COLUMNS`) for passages of a language that is written without spaces.
    segment: Callable[[pl.Series], pl.DataFrame] | None = None

    @property
    def is_spaced(self) -> bool:
        return self.segment is None
