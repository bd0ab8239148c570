"""What a user can choose about training, classifying and evaluating."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from os import PathLike
from typing import TYPE_CHECKING, Annotated, Literal

from sublang.errors import OptionError
from sublang.options.declaring import About, Options
from sublang.options.groups import LabelOptions
from sublang.options.terms import Seed

if TYPE_CHECKING:
    from sublang.classify.vocabulary import Vocabulary
    from sublang.corpus import Corpus

MethodName = Literal[
    "default", "semantic", "subjects", "poisson", "poisson-1995", "kanji", "style", "delta", "semantic-fields"
]
Variant = Literal["burrows", "equation-5"]
_METHOD_OF = {"burrows": "delta", "equation-5": "semantic-fields"}
ModelFolder = Annotated[
    str | None,
    About("For the semantic method: the encoder's folder, so that nothing is downloaded.", "DIR", is_rare=True),
]


@dataclass(frozen=True, kw_only=True)
class MethodOptions(Options):
    """The parameters of a `Classifier`, which a model's file holds, but for the folder."""

    method: Annotated[
        MethodName,
        About(
            "For authors: style, delta or semantic-fields. For many labels: subjects. "
            "For a few examples: semantic, which downloads a 90 MB encoder from the Hugging Face hub once."
        ),
    ] = "default"
    variant: Annotated[
        Variant | None, About("Burrows's Delta, or Pavlyshenko's (2016) equation 5 for semantic-fields.", is_rare=True)
    ] = None
    kanji: Annotated[int, About("Kanji for each domain, for the kanji method.", "N", 1, is_rare=True)] = 200
    frequent_words: Annotated[
        int | None, About("The commonest words to use: 4000 for style, 2000 for delta.", "N", 1, 10_000, is_rare=True)
    ] = None
    model_folder: ModelFolder = None
    seed: Seed = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.method != "semantic":
            self.refuse(["model_folder"], "goes with the `method` semantic.")
        if self.variant and self.method != _METHOD_OF[self.variant]:
            raise OptionError(f"The `variant` {self.variant} goes with the `method` {_METHOD_OF[self.variant]}.")


@dataclass(frozen=True, kw_only=True)
class TrainOptions(LabelOptions, MethodOptions):
    analysis = "train"

    vocabulary: Annotated[
        "Vocabulary | Mapping[str, str | Sequence[str]] | PathLike[str] | None",
        About("The subjects and their names, as SKOS or a table. Uses the subjects method.", "FILE", file="vocabulary"),
    ] = None
    work_column: Annotated[
        str | None, About("The column that says which texts are parts of one work.", "COLUMN", is_rare=True)
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.method != "kanji":
            self.refuse(["kanji"], "goes with the `method` kanji.")
        if self.method not in ("style", "delta"):
            self.refuse(["frequent_words"], "goes with the `method` style or delta.")
        if self.method not in ("default", "subjects"):
            self.refuse(["vocabulary"], "goes with the `method` subjects.")


@dataclass(frozen=True, kw_only=True)
class CutOptions(Options):
    """Where a document's list of labels ends."""

    labels: Annotated[
        int | None, About("Give each document up to this many labels; 5 for subjects.", "N", 1, 1_000)
    ] = None
    threshold: Annotated[float | None, About("Give the labels that score this or more.", "SCORE", 0, 1)] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.labels is not None and not isinstance(self.labels, Integral):
            raise OptionError(f"`labels` takes a whole number, not {self.labels}.")

    @property
    def asks_for_lists(self) -> bool:
        return self.labels is not None or self.threshold is not None

    @property
    def most_labels(self) -> int:
        return self.labels or (5 if self.threshold is None else 100)


@dataclass(frozen=True, kw_only=True)
class EvaluateOptions(CutOptions, TrainOptions):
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
        if self.asks_for_lists:
            self.refuse_unless_for_lists()

    def refuse_unless_for_lists(self) -> None:
        self.refuse(["sample_words"], "does not go with lists of labels.")
        if self.part == "all":
            raise OptionError("Lists of labels are tested on one `part` at a time: title, abstract or both.")


@dataclass(frozen=True, kw_only=True)
class PredictOptions(CutOptions):
    analysis = "predict"

    sections: Annotated[bool, About("Classify long texts chapter by chapter, or part by part.")] = False
    section_words: Annotated[int | None, About("Cut sections of about this many words.", "N", 1)] = None
    model_folder: ModelFolder = None
