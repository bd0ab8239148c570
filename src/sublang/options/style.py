"""What a user can choose about authors' profiles."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING, Annotated, Literal

from sublang.options.declaring import About
from sublang.options.reading import LanguageOptions
from sublang.options.terms import Seed

if TYPE_CHECKING:
    from sublang.style.fields import Lexicon


@dataclass(frozen=True, kw_only=True)
class StyleOptions(LanguageOptions):
    analysis = "style_profile"

    senses: Annotated[
        Literal["usual", "all"],
        About("Count a word by its tag and usual sense, or in all its fields, as Pavlyshenko (2016) does."),
    ] = "usual"
    lexicon: Annotated[
        "Lexicon | Mapping[str, Collection[str]] | PathLike[str] | None",
        About("Fields of your own: columns 'field' and 'word'.", "FILE", file="lexicon"),
    ] = None
    seed: Seed = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.lexicon:
            self.refuse(["senses"], "applies to WordNet's fields, not to a `lexicon`.")
