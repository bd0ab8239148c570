"""What a user can choose about the names of authors, institutions, countries, sources and references."""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING, Annotated

from sublang.options.declaring import About, Options

if TYPE_CHECKING:
    from sublang.terms.thesaurus import Thesaurus


@dataclass(frozen=True, kw_only=True)
class NameOptions(Options):
    thesaurus: Annotated[
        "Thesaurus | Mapping[str, str] | PathLike[str] | None",
        About("Columns 'label' and 'replace by'; empty drops a name.", "FILE", file="thesaurus"),
    ] = None
    keep_variants: Annotated[bool, About("Merge no names: count each as it is written.", is_rare=True)] = False
