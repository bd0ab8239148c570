"""Inputs, options and a person's corrections, as one value that can run any analysis."""

import os
from collections.abc import Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import sublang
from sublang.corpus import Corpus
from sublang.files import load
from sublang.formats.documents.reading import read_documents
from sublang.options.declaring import Options, declared
from sublang.options.reading import ReadOptions
from sublang.options.terms import TermOptions
from sublang.terms.thesaurus import Thesaurus


@dataclass(frozen=True)
class Project:
    """Each run reuses what earlier ones left in the cache, so a change of one option repeats little."""

    inputs: tuple[Path, ...]
    reading: ReadOptions = field(default_factory=ReadOptions)
    analyses: Mapping[str, Options] = field(default_factory=dict)  # by the name of their function
    corrections: Thesaurus = field(default_factory=lambda: Thesaurus({}))  # these apply to every analysis of terms
    executor: Executor | None = field(default=None, compare=False)
    cache: bool = field(default=True, compare=False)

    def with_options(self, options: Options) -> "Project":
        return replace(self, analyses={**self.analyses, options.analysis: options})

    def documents(self) -> Corpus:
        return read_documents(
            list(map(Path, self.inputs)), replace(self.reading, executor=self.executor, cache=self.cache)
        )

    def run(self, options: Options | str, *before: object, corpus: Corpus | None = None) -> Any:
        """The analysis that these options belong to, or the one of this name with the options that it was given.

        `before` is what its function takes before the documents, such as the term for `kwic`.
        """
        options = self.analyses[options] if isinstance(options, str) else options
        keywords = self.keywords(options)
        return getattr(sublang, options.analysis)(*before, corpus or self.documents(), **keywords)

    def keywords(self, options: Options) -> dict[str, Any]:
        """The options as the library takes them, with their files loaded."""
        keywords = options.given()
        for option in declared(type(options)):
            if option.about.file and isinstance(path := keywords.get(option.name), str | os.PathLike):
                keywords[option.name] = load(path, kind=option.about.file)
        if isinstance(options, TermOptions) and self.corrections.replacements:
            keywords["thesaurus"] = Thesaurus.of(keywords.get("thesaurus")).then(self.corrections)
        return keywords | {"executor": self.executor, "cache": self.cache}
