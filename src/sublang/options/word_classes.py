"""What a user can choose about word classes."""

from dataclasses import dataclass
from typing import Annotated, Literal

from sublang.errors import LimitError, OptionError
from sublang.options.declaring import About
from sublang.options.reading import LanguageOptions

THRESHOLD = 0.07
FREQUENT_WORDS = 500
MOST_FREQUENT_WORDS = 5_000
MAX_CLASSES = 1_000


@dataclass(frozen=True, kw_only=True)
class LikeOptions(LanguageOptions):
    analysis = "like_words"

    unit: Annotated[Literal["word", "term"], About("With term, a multiword term counts as one word.")] = "word"


@dataclass(frozen=True, kw_only=True)
class ClassOptions(LikeOptions):
    analysis = "word_classes"

    classes: Annotated[int | None, About("How many classes. By default it grows with the corpus.", "K", 2)] = None
    method: Annotated[
        Literal["default", "abstraction"], About("abstraction is the 1993 thesis's procedure.", is_rare=True)
    ] = "default"
    threshold: Annotated[float, About("The similarity that groups two words in abstraction.", "X", is_rare=True)] = (
        THRESHOLD
    )
    frequent_words: Annotated[int, About("The commonest words to use, for abstraction.", "N", 2, is_rare=True)] = (
        FREQUENT_WORDS
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.method == "abstraction":
            self.refuse(
                ["classes"], "goes with the default `method`. Abstraction finds its own number, by `threshold`."
            )
        else:
            self.refuse(["threshold", "frequent_words"], "goes with the `method` abstraction.")
        if not 0 < self.threshold <= 1:
            raise OptionError(f"`threshold` must be above 0 and up to 1, not {self.threshold}.")
        if (self.classes or 0) > MAX_CLASSES or self.frequent_words > MOST_FREQUENT_WORDS:
            raise LimitError(f"The limits are {MAX_CLASSES:,} classes and {MOST_FREQUENT_WORDS:,} frequent words.")
