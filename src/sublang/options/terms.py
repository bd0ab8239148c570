"""What a user can choose about terms and concordances."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING, Annotated, Literal

from sublang.errors import OptionError
from sublang.options.declaring import About
from sublang.options.reading import LanguageOptions

if TYPE_CHECKING:
    from sublang.corpus import Corpus
    from sublang.terms.ranking.reference import Reference
    from sublang.terms.ranking.verdicts import Verdicts
    from sublang.terms.thesaurus import Thesaurus

Method = Literal["default", "c-value-keyness", "plsa", "documents", "frequency"]
Seed = Annotated[int, About("The same seed gives the same result.", "N", 0, 2**31, is_rare=True)]
_PUBLISHED_MIN_FREQUENCY = 10


@dataclass(frozen=True, kw_only=True)
class TermOptions(LanguageOptions):
    """A file's path in place of its content is for a `Project`, which loads it."""

    analysis = "extract_terms"

    method: Annotated[Method, About("How to rank; the last three are Van Eck et al.'s (2010).", is_rare=True)] = (
        "default"
    )
    thesaurus: Annotated[
        "Thesaurus | Mapping[str, str] | PathLike[str] | None",
        About("Columns 'label' and 'replace by'; empty drops a term.", "FILE", file="thesaurus"),
    ] = None
    stop_terms: Annotated[
        Collection[str] | PathLike[str], About("Terms to leave out, one on each line.", "FILE", file="terms")
    ] = ()
    min_words: Annotated[int, About("The fewest words in a term.", "N", 1)] = 1
    max_words: Annotated[int | None, About("The most words in a term.", "N", 1, is_rare=True)] = None
    min_frequency: Annotated[
        int | None,
        About("The fewest uses of a term: 1, more in a large corpus, or 10 for Van Eck et al.'s methods.", "N", 1),
    ] = None
    min_documents: Annotated[int | None, About("The fewest documents that have a term.", "N", 1)] = None
    reference: Annotated[
        "Reference | Corpus | Mapping[str, float] | PathLike[str] | None",
        About("Documents or a frequency list to use in place of general language.", "PATH", file="reference"),
    ] = None
    learn_from: Annotated[
        "Verdicts | Collection[str] | PathLike[str] | None",
        About("Terms that you accepted or rejected, to re-rank by.", "FILE", file="verdicts"),
    ] = None
    accepted: Annotated[bool, About("List only the terms accepted in --learn-from, with its edits.")] = False
    no_merge: Annotated[
        Collection[str], About("Do not merge plurals, spacing, spelling or acronyms.", "KIND", is_rare=True)
    ] = ()
    keep_apart: Annotated[Collection[str], About("Merge this form with no other.", "FORM", is_rare=True)] = ()
    topics: Annotated[int, About("Topics for plsa.", "N", 2, 500, is_rare=True)] = 10
    unithood: Annotated[
        float, About("The least -ln λ of a phrase in Van Eck et al.'s (2010) methods.", "X", is_rare=True)
    ] = 30.0
    seed: Seed = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.max_words is not None and self.max_words < self.min_words:
            raise OptionError("`max_words` is below `min_words`, so no term could be kept.")
        if self.learn_from is None:
            self.refuse(["accepted"], "needs your verdicts. Give them with `learn_from`.")
        if self.method != "plsa":
            self.refuse(["topics"], "goes with the `method` plsa.")
        if not self.is_published:
            self.refuse(["unithood"], "goes with the `method` plsa, documents or frequency.")
        if self.method != "default":
            self.refuse(["learn_from"], "re-ranks the default method. Leave out `method`.")

    @property
    def is_published(self) -> bool:
        return self.method in ("plsa", "documents", "frequency")

    def least_uses(self, tokens: int) -> int:
        """Most phrases occur once or twice, and in a large corpus so many would only fill the memory."""
        return self.min_frequency or max(_PUBLISHED_MIN_FREQUENCY * self.is_published, 1 + tokens // 4_000_000)


@dataclass(frozen=True, kw_only=True)
class TermListOptions(TermOptions):
    all: Annotated[bool, About("List every candidate, not only the likely terms.")] = False


@dataclass(frozen=True, kw_only=True)
class KwicOptions(LanguageOptions):
    analysis = "kwic"

    sort: Annotated[Literal["document", "left", "right", "match"], About("The order of the lines.")] = "document"
    width: Annotated[int, About("Characters of context on each side.", "N", 1, 10_000)] = 80
    exact: Annotated[bool, About("Only this spelling, in any letter case.")] = False
    collocate: Annotated[
        str | None, About("Only the uses that go with this word of the `collocations` table.", "WORD")
    ] = None
    thesaurus: Annotated[
        "Thesaurus | Mapping[str, str] | PathLike[str] | None",
        About("Also find what this thesaurus merges with the term.", "FILE", file="thesaurus", is_rare=True),
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.collocate is not None and not self.collocate.strip():
            self.refuse(["collocate"], "is empty.")
        if self.exact:
            self.refuse(["language", "spacy_model", "thesaurus"], "is for finding variants, which `exact` does not do.")
