"""Inputs, options and a person's corrections, as one value that can run any analysis."""

import inspect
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
from sublang.options.classifying import TrainOptions
from sublang.options.declaring import Options, declared
from sublang.options.reading import LanguageOptions, ReadOptions
from sublang.options.terms import TermOptions
from sublang.terms.thesaurus import Thesaurus
from sublang.text.main_language import choose_language

_TERMBASES = (".tbx", ".ttl", ".rdf", ".xml")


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

    def documents(self, language: str | None = None) -> Corpus:
        """Translators' files are read in `language`, or else in that of the reading options."""
        reading = replace(self.reading, language=language or self.reading.language)
        return read_documents(list(map(Path, self.inputs)), replace(reading, executor=self.executor, cache=self.cache))

    def run(self, options: Options | str, *arguments: object, corpus: Corpus | None = None) -> Any:
        """The analysis that these options belong to, or the one of this name with the options that it was given.

        `arguments` are what its function takes beside the documents, such as the term for `kwic`.
        """
        options = self.analyses[options] if isinstance(options, str) else options
        analysis, given = getattr(sublang, options.analysis), list(arguments)
        keywords = self.keywords(options)
        if isinstance(options, LanguageOptions) and self.reading.language:
            keywords.setdefault("language", self.reading.language)
        parameters = inspect.signature(analysis).parameters.values()
        for place, parameter in enumerate(own for own in parameters if own.kind is not own.KEYWORD_ONLY):
            if parameter.name in ("corpus", "source"):
                given.insert(place, self.documents(keywords.get("language")) if corpus is None else corpus)
        return analysis(*given, **keywords)

    def _language_for(self, path: Path, options: Options) -> str | None:
        """Of a termbase in several languages, the terms in that of the documents are wanted."""
        if isinstance(options, TermOptions) and path.suffix.lower() in _TERMBASES:
            language = options.language or self.reading.language
            choosing = LanguageOptions(language=language, executor=self.executor, cache=self.cache)
            return choose_language(self.documents(language), choosing).language
        return getattr(options, "language", self.reading.language if isinstance(options, TrainOptions) else None)

    def __repr__(self) -> str:
        return f"<Project: {len(self.inputs)} inputs, {len(self.corrections.replacements)} corrections>"

    def keywords(self, options: Options) -> dict[str, Any]:
        """The options as the library takes them, with their files loaded."""
        keywords = options.given()
        for option in declared(type(options)):
            if option.about.file and isinstance(path := keywords.get(option.name), str | os.PathLike):
                keywords[option.name] = load(
                    path, kind=option.about.file, language=self._language_for(Path(path), options)
                )
        if isinstance(options, TermOptions) and self.corrections.replacements:
            keywords["thesaurus"] = Thesaurus.of(keywords.get("thesaurus")).then(self.corrections)
        return keywords | {"executor": self.executor, "cache": self.cache}
