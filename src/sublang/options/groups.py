"""What a user can choose about analyses of groups of documents."""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING, Annotated, Literal

from sublang.options.declaring import About, Options
from sublang.options.reading import LanguageOptions

if TYPE_CHECKING:
    from sublang.terms.thesaurus import Thesaurus

Measure = Literal["log-likelihood", "log-ratio", "chi-square", "simple-maths", "poisson", "poisson-1995"]


@dataclass(frozen=True, kw_only=True)
class LabelOptions(Options):
    merge_labels: Annotated[
        Mapping[str, str] | PathLike[str] | None,
        About("Two columns: each fine label and its coarse one.", "FILE", file="labels", is_rare=True),
    ] = None
    label_digits: Annotated[
        int | None, About("Cut decimal codes to this many digits: 913.6 to 91.", "N", 1, is_rare=True)
    ] = None


@dataclass(frozen=True, kw_only=True)
class CompareOptions(LabelOptions, LanguageOptions):
    analysis = "compare"

    unit: Annotated[Literal["word", "term", "kanji"] | None, About("Kanji for Japanese and Chinese, else word.")] = None
    measure: Annotated[Measure | None, About("What to rank by.")] = None
    keep_stop_words: Annotated[bool, About("Count function words too.", is_rare=True)] = False
    thesaurus: Annotated[
        "Thesaurus | Mapping[str, str] | PathLike[str] | None",
        About("For terms: columns 'label' and 'replace by'; empty drops one.", "FILE", file="thesaurus", is_rare=True),
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.unit != "term":
            self.refuse(["thesaurus"], "goes with the `unit` term.")
        if self.unit in ("term", "kanji"):
            self.refuse(["keep_stop_words"], "goes with the `unit` word.")
