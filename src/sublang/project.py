"""Inputs, options and a person's corrections, as one value that can run any analysis."""

import inspect
import os
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import sublang
from sublang.corpus import Corpus
from sublang.errors import OptionError
from sublang.formats.documents.reading import read_documents
from sublang.options.classifying import TrainOptions
from sublang.options.declaring import Options, declared
from sublang.options.groups import CompareOptions
from sublang.options.reading import LanguageOptions, ReadOptions
from sublang.options.terms import KwicOptions, TermOptions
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

    def unmerged(self) -> "Project":
        """With every record as it stands, so that classifying gives a row for each."""
        return replace(self, reading=replace(self.reading, keep_duplicates=True, keep_empty=True))

    def held_out(self, files: Sequence[Path], where: Mapping[str, object]) -> "Project | None":
        """The documents to test on: those of other files, or those of its own that have these values."""
        if files:
            return replace(self, inputs=tuple(files), reading=replace(self.reading, where=where, years=None))
        own = {**(self.reading.where or {}), **where}
        return replace(self, reading=replace(self.reading, where=own)) if where else None

    def documents(self, language: str | None = None, *, for_terms: bool = False) -> Corpus:
        """Translators' files are read in `language`, or else in that of the reading options.

        With `for_terms`, the dictionaries that terms are ranked by are loaded meanwhile.
        """
        language = language or self.reading.language
        reading = replace(self.reading, language=language, executor=self.executor, cache=self.cache)
        if for_terms:
            from sublang.terms.ranking.word_facts import load_dictionaries

            return read_documents(list(map(Path, self.inputs)), reading, load_dictionaries)
        return read_documents(list(map(Path, self.inputs)), reading)

    def run(self, options: Options | str, *arguments: object, corpus: Corpus | None = None) -> Any:
        """The analysis that these options belong to, or the one of this name with the options that it was given.

        `arguments` are what its function takes beside the documents, such as the term for `kwic`.
        """
        options = self.analyses[options] if isinstance(options, str) else options
        analysis, given = getattr(sublang, options.analysis), list(arguments)
        keywords = self.keywords(options)
        if is_of_one_language(options) and self.reading.language:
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
                keywords[option.name] = sublang.load(
                    path, kind=option.about.file, language=self._language_for(Path(path), options)
                )
        if takes_corrections(options) and (self.corrections.replacements or self.corrections.cluster_names):
            keywords["thesaurus"] = Thesaurus.of(keywords.get("thesaurus")).then(self.corrections)
        return keywords | {"executor": self.executor, "cache": self.cache}


def takes_corrections(options: Options) -> bool:
    """They are to terms, and leave single words and the names of authors and countries alone."""
    if isinstance(options, KwicOptions):
        return not options.exact
    return options.unit == "term" if isinstance(options, CompareOptions) else isinstance(options, TermOptions)


def is_of_one_language(options: Options) -> bool:
    """Keywords, and a search for an exact text, take the documents of every language."""
    takes_all = getattr(options, "keywords", False) or getattr(options, "exact", False)
    return isinstance(options, LanguageOptions) and not takes_all


def load_glossaries(files: Sequence[tuple[str | None, Path]], language: str | None, *, as_mapping: bool = False) -> Any:
    """One glossary for all groups, or else each under its group's name, or its file's."""
    loaded = [(name, sublang.load(path, kind="glossary", language=language)) for name, path in files]
    if len(loaded) == 1 and loaded[0][0] is None and not as_mapping:
        return loaded[0][1]
    named = {name or glossary.name: glossary for name, glossary in loaded}
    if len(named) < len(loaded):
        raise OptionError("Two glossaries have the same name. Name each one, as in NAME=FILE.")
    return named
