"""What a user can choose about terms."""

from collections.abc import Collection
from dataclasses import dataclass

from sublang.errors import OptionError

PUBLISHED_METHODS = ("plsa", "documents", "frequency")
METHODS = ("default", "c-value-keyness", *PUBLISHED_METHODS)
_PUBLISHED_MIN_FREQUENCY = 10
MIN_UNITHOOD = 30.0


@dataclass(frozen=True)
class TermOptions:
    method: str = "default"
    min_frequency: int | None = None
    min_documents: int = 1
    min_words: int = 1
    max_words: int | None = None
    no_merge: Collection[str] = ()
    keep_apart: Collection[str] = ()
    topics: int = 10
    unithood: float = MIN_UNITHOOD
    seed: int = 0

    def __post_init__(self) -> None:
        if self.method not in METHODS:
            raise OptionError(f"There is no method '{self.method}'. The methods are: {', '.join(METHODS)}.")
        if self.max_words is not None and self.max_words < self.min_words:
            raise OptionError("--max-words is below --min-words, so no term could be kept.")

    @property
    def is_published(self) -> bool:
        return self.method in PUBLISHED_METHODS

    @property
    def least_uses(self) -> int:
        return self.min_frequency or (_PUBLISHED_MIN_FREQUENCY if self.is_published else 1)
