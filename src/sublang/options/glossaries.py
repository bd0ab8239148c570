"""What a user can choose about the studies of glossaries."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING, Annotated

from sublang.errors import OptionError
from sublang.options.declaring import About, Options
from sublang.options.reading import LanguageOptions
from sublang.options.terms import Seed

if TYPE_CHECKING:
    from sublang.corpus import Corpus
    from sublang.glossaries.glossary import Glossary
    from sublang.text.tokens import TaggedTokens


@dataclass(frozen=True, kw_only=True)
class GlossaryOptions(LanguageOptions):
    by: Annotated[str | None, About("The column that says which group a document is in.", "COLUMN")] = None
    general: Annotated[
        "Glossary | PathLike[str] | None",
        About("A general dictionary to use in place of WordNet's word list.", "FILE", file="glossary", is_rare=True),
    ] = None


@dataclass(frozen=True, kw_only=True)
class CoverageOptions(GlossaryOptions):
    analysis = "coverage"

    sample: Annotated[
        int | None, About("Sample words evenly by frequency; Losee and Haas (1995) took 500.", "N", 1)
    ] = None


@dataclass(frozen=True, kw_only=True)
class DistinctivenessOptions(GlossaryOptions):
    analysis = "distinctiveness"

    corpus: "Corpus | TaggedTokens | None" = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.corpus is None) != (self.by is None):
            raise OptionError("`corpus` and `by` go together.")
        if self.corpus is None:
            self.refuse(["spacy_model"], "is for reading a `corpus`.")


@dataclass(frozen=True, kw_only=True)
class SheetOptions(LanguageOptions):
    analysis = "sense_sheet"

    words: Annotated[int, About("Words in each field's top band, and in its bottom one.", "N", 1)] = 10
    per_word: Annotated[int, About("The most occurrences of a word; more are sampled.", "N", 1)] = 20
    seed: Seed = 0


@dataclass(frozen=True, kw_only=True)
class ScoreOptions(Options):
    analysis = "score_senses"

    families: Mapping[str, Collection[str]] | None = None
    use_suggestions: Annotated[bool, About("For an estimate, count model-labelled codes where a person gave none.")] = (
        False
    )
