"""A term in its contexts."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import polars as pl

from sublang.corpus import Corpus, passage
from sublang.corpus.texts import Texts
from sublang.errors import OptionError, SublangError
from sublang.options.declaring import takes_two
from sublang.options.terms import KwicOptions
from sublang.results import Outputs, Result, counted
from sublang.terms.narrowing import narrowed
from sublang.terms.termbase.collocations import uses_with
from sublang.terms.thesaurus import Thesaurus, edits_for
from sublang.terms.uses.phrases import Phrasebook
from sublang.text import concordance
from sublang.text.languages import USUAL, language_of
from sublang.text.languages.identifying import UNKNOWN
from sublang.text.main_language import choose_language, in_main_language
from sublang.text.pipeline import tagged_shards, workplace
from sublang.text.scripts import UNSPACED
from sublang.text.tokens import TaggedTokens, corpus_of, title_ends
from sublang.text.uses import Located

_Found = tuple[pl.DataFrame, tuple[str, ...]]  # lines, and notes on them


@dataclass(frozen=True, eq=False)
class Concordance(Result):
    """`table` has `id`, `left`, `match` and `right`."""

    outputs = Outputs(report="pages.term_pages:concordance_report", has_chart=False)

    term: str
    table: pl.DataFrame
    notes: tuple[str, ...] = ()
    language: str = USUAL

    def summary(self) -> str:
        documents = counted(self.table["id"].n_unique(), "document")
        return f"{counted(self.table.height, 'use')} of '{self.term}' in {documents}"


@takes_two(KwicOptions)
def kwic(term: str, corpus: Corpus | TaggedTokens, options: KwicOptions) -> Concordance:
    """Every use of a word or phrase, in any variant unless `exact`, with `width` characters on each side."""
    if not term.strip():
        raise OptionError("The term to look for is empty.")
    language = choose_language(corpus, options).language
    is_unspaced = pl.Series([term]).str.contains(UNSPACED).item()
    if options.exact or (is_unspaced and not options.collocate):
        lines, notes = _exact_uses(term, corpus_of(corpus), options, is_unspaced=is_unspaced), tuple[str, ...]()
        if not options.exact and not language_of(language).writing.is_spaced:
            lines, notes = _as_a_word(term, corpus, options, lines)
    else:
        lines, notes = _uses(term, corpus, options)
    words = {side: pl.col(side).str.to_lowercase().str.extract_all(r"\w+") for side in ("left", "right", "match")}
    # The left context is read from the match outwards.
    order = words | {"left": words["left"].list.reverse()}
    if options.sort in order:
        lines = lines.sort(order[options.sort].list.join(" "), maintain_order=True)
    return Concordance(term, lines, notes, language)


def _exact_uses(term: str, corpus: Corpus, options: KwicOptions, *, is_unspaced: bool) -> pl.DataFrame:
    options.refuse(["collocate"], "needs parts of speech, which a search for the exact text does not have.")
    body = r"\s+".join(map(re.escape, term.split()))
    pattern = re.compile(body if is_unspaced else rf"(?<!\w){body}(?!\w)", re.IGNORECASE)
    texts = corpus.store.cut().at(workplace(options))
    return _with_ids(corpus, texts.map(partial(_literal_lines, pattern, options.width), step="Finding uses"))


def _as_a_word(term: str, source: Corpus | TaggedTokens, options: KwicOptions, exact: pl.DataFrame) -> _Found:
    """As `terms` counts it. What is never a word, or cannot be split without an extra, is found as text."""
    try:
        lines, notes = _uses(term, source, options)
    except SublangError as error:
        return exact, (f"These are all the places with these characters, inside longer words too. {error}",)
    if lines.is_empty():
        return exact, ()
    more = exact.height - lines.height
    return lines, notes + (f"'{term}' is written {more:,} more times, as in longer words. `exact` shows all.",) * (
        more > 0
    )


def _uses(term: str, source: Corpus | TaggedTokens, options: KwicOptions) -> _Found:
    source = in_main_language(source, options)
    notes = corpus_of(source).notes
    source, phrasebook = _narrowed(term, source, options) or (source, _phrasebook(source, options))
    # A term that was dropped can still be looked up.
    merged = {label: new for label, new in Thesaurus.of(options.thesaurus).replacements.items() if new}
    found, others = phrasebook.find_one(term, edits_for(phrasebook, Thesaurus(merged))[0])
    if phrasebook.vocabulary.lexicon.language.code == UNKNOWN:
        options.refuse(["collocate"], "needs parts of speech, and these documents could not be tagged.")
    uses = found.shards.view(partial(uses_with, options.collocate, term)) if options.collocate else found.shards
    if others:
        notes += (f"'{term}' is written {others:,} more times, where it may mean something else. `exact` shows all.",)
    return _with_ids(corpus_of(source), uses.map(partial(_lines_of_uses, options.width), step="Finding uses")), notes


def _with_ids(corpus: Corpus, found: Iterable[pl.DataFrame]) -> pl.DataFrame:
    lines = pl.concat(found)
    return lines.select(corpus.facts["id"].gather(lines["document"]), "left", "match", "right")


def _narrowed(term: str, source: Corpus | TaggedTokens, options: KwicOptions) -> tuple[Corpus, Phrasebook] | None:
    if isinstance(source, TaggedTokens) or options.spacy_model or options.thesaurus or options.collocate:
        return None
    return narrowed(term, source, options)


def _phrasebook(source: Corpus | TaggedTokens, options: KwicOptions) -> Phrasebook:
    def inputs() -> object:
        return (
            None
            if isinstance(source, TaggedTokens) or options.spacy_model
            else ("readings", source.digest, options.language)
        )

    return workplace(options).remembered(
        inputs, lambda: Phrasebook.of(tagged_shards(source, options, any_language=True).shards)
    )


def _lines_of_uses(width: int, shard: Located) -> pl.DataFrame:
    tokens, spans = shard
    return _lines(Texts(tokens.first_document, tokens.corpus.table), concordance.positions(tokens, spans), width)


def _literal_lines(pattern: re.Pattern[str], width: int, texts: Texts) -> pl.DataFrame:
    passages = texts.table.select(passage()).to_series()
    rows = [(row, *found.span()) for row, text in enumerate(passages) for found in pattern.finditer(text)]
    return _lines(texts, pl.DataFrame(rows, dict.fromkeys(("document", "start", "end"), pl.Int64), orient="row"), width)


def _lines(texts: Texts, places: pl.DataFrame, width: int) -> pl.DataFrame:
    """A line stays within the title, or within the text."""
    title = texts.table["title"].gather(places["document"])
    in_title = pl.col("start") < title.str.len_chars()
    places = places.with_columns(
        opening=pl.when(in_title).then(0).otherwise(pl.Series(title_ends(title), dtype=pl.Int64)),
        closing=pl.when(in_title).then(title.str.len_chars().cast(pl.Int64)).otherwise(2**62),
    )
    return concordance.in_context(Corpus(texts.table), places, width).with_columns(pl.col("document") + texts.first)
