"""What a user can choose about distances between texts."""

from dataclasses import dataclass
from typing import Annotated, Literal

from sublang.errors import OptionError
from sublang.options.declaring import About, Options

Distance = Literal["cosine", "burrows", "eder"]
_LEAST_TREES, _MOST_TREES = 3, 100


@dataclass(frozen=True, kw_only=True)
class DistanceOptions(Options):
    analysis = "distances"

    by: Annotated[
        str | None, About("The column of authors. Otherwise names such as Author_Title.txt, or folders.", "COLUMN")
    ] = None
    frequent_words: Annotated[int, About("The most frequent words (MFW) to use.", "N", 2, 10_000)] = 1000
    culling: Annotated[float, About("Use only words that this percentage of the texts have.", "PERCENT", 0, 100)] = 0
    distance: Annotated[Distance, About("Cosine, Burrows's or Eder's Delta.")] = "cosine"
    unit: Annotated[Literal["word", "character"], About("What to count.", is_rare=True)] = "word"
    ngram: Annotated[int, About("Count runs of this many words or characters.", "N", 1, 6, is_rare=True)] = 1
    sample_words: Annotated[int | None, About("Cut each text into samples of this many words.", "N", 1)] = None
    samples: Annotated[int | None, About("Take at most so many from a text, evenly spread.", "N", 1)] = None
    consensus_from: Annotated[
        int | None, About("The words of the consensus's first tree. Otherwise one step.", "N", 2, is_rare=True)
    ] = None
    consensus_step: Annotated[
        int | None, About("The words that each further tree adds. Otherwise a tenth of all.", "N", 1, is_rare=True)
    ] = None
    consensus_strength: Annotated[
        float, About("The share of the trees that must have a branch.", "SHARE", 0.5, 1, is_rare=True)
    ] = 0.5

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.sample_words is None:
            self.refuse(["samples"], "goes with `sample_words`.")
        self.consensus_sizes(self.frequent_words)

    def consensus_sizes(self, words: int) -> list[int]:
        """How many words each tree is made from, when there are so many in all."""
        if self.consensus_from is None and self.consensus_step is None:
            return sorted({max(words * tenths // 10, 2) for tenths in range(1, 11)})
        step = self.consensus_step or max(words // 10, 1)
        sizes = range(self.consensus_from or max(step, 2), words + 1, step)
        if not _LEAST_TREES <= len(sizes) <= _MOST_TREES:
            raise OptionError(
                f"A consensus takes {_LEAST_TREES} to {_MOST_TREES} trees, but from {sizes.start:,} to {words:,} words "
                f"in steps of {step:,} gives {len(sizes):,}. "
                "Change `consensus_from`, `consensus_step` or `frequent_words`."
            )
        return list(sizes)
