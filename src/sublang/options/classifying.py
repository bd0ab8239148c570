"""What a user can choose about training, classifying and evaluating."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal

from sublang.errors import OptionError
from sublang.options.declaring import About, Options
from sublang.options.groups import LabelOptions
from sublang.options.terms import Seed

if TYPE_CHECKING:
    from sublang.corpus import Corpus

MethodName = Literal["default", "poisson", "poisson-1995", "kanji", "style", "delta", "semantic-fields"]
Variant = Literal["burrows", "equation-5"]
_METHOD_OF = {"burrows": "delta", "equation-5": "semantic-fields"}


@dataclass(frozen=True, kw_only=True)
class MethodOptions(Options):
    """The parameters of a `Classifier`, which a model's file holds."""

    method: Annotated[MethodName, About("The first four tell subjects apart, and the others authors.")] = "default"
    variant: Annotated[
        Variant | None, About("Burrows's Delta, or the 2016 paper's equation 5 for semantic-fields.", is_rare=True)
    ] = None
    kanji: Annotated[int, About("Kanji for each domain, for the kanji method.", "N", 1, is_rare=True)] = 200
    frequent_words: Annotated[
        int | None, About("The commonest words to use: 4000 for style, 2000 for delta.", "N", 1, 10_000, is_rare=True)
    ] = None
    seed: Seed = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.variant and self.method != _METHOD_OF[self.variant]:
            raise OptionError(f"The `variant` {self.variant} goes with the `method` {_METHOD_OF[self.variant]}.")


@dataclass(frozen=True, kw_only=True)
class TrainOptions(LabelOptions, MethodOptions):
    analysis = "train"

    work_column: Annotated[
        str | None, About("The column that says which texts are parts of one work.", "COLUMN", is_rare=True)
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.method != "kanji":
            self.refuse(["kanji"], "goes with the `method` kanji.")
        if self.method not in ("style", "delta"):
            self.refuse(["frequent_words"], "goes with the `method` style or delta.")


@dataclass(frozen=True, kw_only=True)
class EvaluateOptions(TrainOptions):
    analysis = "evaluate"

    folds: Annotated[int | None, About("Folds of cross-validation; 5, or 10 for authors.", "N", 2)] = None
    leave_one_out: Annotated[bool, About("Test each document, or work, on a model of all the others.")] = False
    test: "Corpus | None" = None
    part: Annotated[
        Literal["title", "abstract", "both", "all"], About("What to read of each; all compares the three.")
    ] = "both"
    sample_words: Annotated[int | None, About("Test on samples of this many words.", "N", 1, is_rare=True)] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.part == "all" and self.sample_words:
            raise OptionError("A title is too short to take samples from. Choose `part` all or `sample_words`.")
        if len(self.given().keys() & {"folds", "leave_one_out", "test"}) > 1:
            raise OptionError("Choose one of `folds`, `leave_one_out` and `test`.")


@dataclass(frozen=True, kw_only=True)
class PredictOptions(Options):
    analysis = "predict"

    sections: Annotated[bool, About("Classify long texts chapter by chapter, or part by part.")] = False
    section_words: Annotated[int | None, About("Cut sections of about this many words.", "N", 1)] = None
