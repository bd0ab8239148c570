"""The language that a corpus is analysed in, and which of its documents are in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar, cast
from weakref import WeakKeyDictionary

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints
from sublang.corpus import Corpus
from sublang.errors import LanguageError, SublangError
from sublang.options.reading import LanguageOptions
from sublang.shards.sharded import Workplace
from sublang.text.detection import corpus_languages
from sublang.text.languages import USUAL, known_codes, language_code, language_name
from sublang.text.languages.identifying import UNKNOWN, identified_as
from sublang.text.spacy_tokens import load_model
from sublang.text.tokens import TaggedTokens, Tokens, corpus_of

Source = TypeVar("Source", bound=Corpus | Tokens)
_MOST_NAMED = 5
_detected: WeakKeyDictionary[Corpus, pl.DataFrame] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Choice:
    language: str
    is_kept: Bools
    others: tuple[tuple[str, int], ...] = ()  # each language that is left out, with its number of documents

    @property
    def left_out(self) -> int:
        return int((~self.is_kept).sum())

    @property
    def notes(self) -> tuple[str, ...]:
        if not self.others:
            return ()
        are, were = ("is", "was") if self.left_out == 1 else ("are", "were")
        return (
            f"{self.left_out:,} of {len(self.is_kept):,} documents {are} not in {language_name(self.language)} and "
            f"{were} left out: {_listed(self.others)}.{self.how_to_choose}",
        )

    @property
    def how_to_choose(self) -> str:
        codes = [code for code, _ in self.others if code != UNKNOWN]
        if not codes:
            return ""
        code = min(codes, key=lambda code: code not in known_codes())
        return f" To take those in {language_name(code)} instead, set `language` to {code}."


def in_main_language(source: Source, options: LanguageOptions) -> Source:
    """Without the documents in other languages. The `notes` of its corpus say what was left out."""
    choice = choose_language(source, options)
    if not choice.left_out or type(source) is Tokens:
        return source
    kept = part_of(cast(Corpus | TaggedTokens, source), np.flatnonzero(choice.is_kept), choice.language)
    corpus_of(kept).notes = choice.notes
    return cast(Source, kept)


def part_of(source: Corpus | TaggedTokens, rows: Ints, language: str) -> Corpus | TaggedTokens:
    """These documents, which are taken to be in this language from now on."""
    part = source.of_documents(rows) if isinstance(source, TaggedTokens) else source.of_rows(rows)
    code = identified_as(language) or language
    _detected[corpus_of(part)] = pl.select(language=pl.repeat(code, len(rows)), fits=pl.repeat(code, len(rows)))
    return part


@contextmanager
def naming_left_out(source: Corpus | Tokens) -> Iterator[None]:
    """Too few documents or groups may be left, and then the error says why."""
    try:
        yield
    except SublangError as error:
        error.args = (" ".join([str(error), *corpus_of(source).notes]),)
        raise


def choose_language(source: Corpus | Tokens, options: LanguageOptions) -> Choice:
    """The `language` that was asked for, or that of the spaCy model, or that of most documents."""
    corpus, asked = corpus_of(source), language_code(options.language) if options.language else None
    if isinstance(source, TaggedTokens):
        if asked not in (None, source.language):
            options.refuse(["language"], "comes too late: these tokens are tagged already.")
        options.refuse(["spacy_model"], "comes too late: these tokens are tagged already.")
        return _choice(_languages(corpus, options), source.language)
    found, model = _languages(corpus, options), options.spacy_model
    main = _main(found)
    choice = _choice(found, asked or (load_model(model).lang if model else main))
    if model and (lang := identified_as(load_model(model).lang)):
        wanted = asked or (main if 2 * choice.left_out > len(corpus) else lang)
        if identified_as(wanted) != lang and (asked or wanted != UNKNOWN):
            raise LanguageError(
                f"The spaCy model '{model}' is for {language_name(lang)}, but "
                + (f"`language` is {asked}." if asked else f"these documents are in {language_name(wanted)}.")
                + " Name a model for their language, or leave out `spacy_model`."
            )
    if 2 * choice.left_out > len(corpus) and not (found["language"] == identified_as(choice.language)).any():
        raise LanguageError(
            f"No document is in {language_name(choice.language)}: there are {_listed(choice.others)}. "
            "Set `language` to one of those, or leave it out."
        )
    return choice


def _languages(corpus: Corpus, options: LanguageOptions) -> pl.DataFrame:
    if corpus not in _detected:
        place = Workplace(options.executor, options.cache)
        finding = partial(corpus_languages, corpus.store, place)
        _detected[corpus] = place.remembered(lambda: ("languages", corpus.digest), finding)
    return _detected[corpus]


def _fit(code: str) -> pl.Expr:
    return pl.col("fits").cast(pl.String).str.contains(rf"\b{code}\b")


def _main(found: pl.DataFrame) -> str:
    """Of the languages that most documents may be in, the usual one, or else one that has a folder."""
    counts = _counted(found)
    if not counts:
        return USUAL
    # A short text counts for every language that it fits.
    ways = found.group_by("language", "fits").len()
    best = max(dict(counts), key=lambda code: ways.filter(_fit(code) | (pl.col("language") == code))["len"].sum())
    theirs = found.filter(pl.col("language") == best)
    for code in (USUAL, *(() if best in known_codes() else known_codes())):
        if theirs.select(_fit(code).all()).item():
            return code
    return best


def _choice(found: pl.DataFrame, language: str) -> Choice:
    code = identified_as(language)
    if code is None:
        return Choice(language, np.ones(found.height, dtype=bool))
    is_kept = found.select(_fit(code).fill_null(True)).to_series()
    return Choice(language, is_kept.to_numpy(), _counted(found.filter(~is_kept)))


def _counted(found: pl.DataFrame) -> tuple[tuple[str, int], ...]:
    counts = found["language"].drop_nulls().value_counts().rows()
    return tuple(sorted(counts, key=lambda own: (-own[1], own[0] != USUAL, own[0] not in known_codes(), own[0])))


def _listed(counts: tuple[tuple[str, int], ...]) -> str:
    named = [(code, count) for code, count in counts if code != UNKNOWN][:_MOST_NAMED]
    parts = [f"{count:,} in {language_name(code)}" for code, count in named]
    if rest := sum(count for _, count in counts) - sum(count for _, count in named):
        parts.append(f"{rest:,} in other languages")
    return ", ".join(parts)
