"""Which documents to read, and how."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from sublang.options.declaring import About, Options

Language = Annotated[str | None, About("Take the documents in this language. By default, the commonest.", "CODE")]
YearRange = Annotated[
    tuple[int | None, int | None] | int | str | None, About("Only these years: 2015-2020, 2015- or 2018.", "FROM-TO")
]


@dataclass(frozen=True, kw_only=True)
class ReadOptions(Options):
    text_column: Annotated[str | None, About("A table's column of texts, if the guess is wrong.", "COLUMN")] = None
    title_column: Annotated[str | None, About("A table's column of titles.", "COLUMN")] = None
    where: Annotated[Mapping[str, object] | None, About("Only documents with this value.", "COLUMN=VALUE")] = None
    years: YearRange = None
    keep_duplicates: Annotated[bool, About("Do not merge records of one paper.", is_rare=True)] = False
    clean: Annotated[bool, About("Keep copyright lines, section labels and markup.", is_rare=True)] = True
    keep_empty: bool = False
    language: Language = None


@dataclass(frozen=True, kw_only=True)
class LanguageOptions(Options):
    language: Language = None
    spacy_model: Annotated[
        str | None, About("Tag with this spaCy model, as for Polish or Russian.", "NAME", is_rare=True)
    ] = None
