"""A term in its contexts."""

import re
from dataclasses import dataclass
from functools import partial

import polars as pl

from sublang.corpus import Corpus, passage
from sublang.corpus.texts import Texts
from sublang.errors import OptionError
from sublang.options.declaring import takes_two
from sublang.options.terms import KwicOptions
from sublang.results import Outputs, Result
from sublang.terms.termbase.collocations import uses_with
from sublang.terms.uses.phrases import Phrasebook
from sublang.text import concordance
from sublang.text.pipeline import tagged_shards, workplace
from sublang.text.scripts import UNSPACED
from sublang.text.tokens import TaggedTokens, corpus_of, title_ends
from sublang.text.uses import Located


@dataclass(frozen=True, eq=False)
class Concordance(Result):
    """`table` has `id`, `left`, `match` and `right`."""

    outputs = Outputs(report="pages.term_pages:concordance_report", has_chart=False)

    term: str
    table: pl.DataFrame
    notes: tuple[str, ...] = ()

    def summary(self) -> str:
        return f"{self.table.height:,} uses of '{self.term}' in {self.table['id'].n_unique():,} documents"


@takes_two(KwicOptions)
def kwic(term: str, corpus: Corpus | TaggedTokens, options: KwicOptions) -> Concordance:
    """Every use of a word or phrase, in any variant unless `exact`, with `width` characters on each side."""
    sort, width = options.sort, options.width
    if not term.strip():
        raise OptionError("The term to look for is empty.")
    documents, notes = corpus_of(corpus), tuple[str, ...]()
    is_unspaced = pl.Series([term]).str.contains(UNSPACED).item()
    if options.exact or is_unspaced:
        options.refuse(["collocate"], "needs parts of speech, which a search for the exact text does not have.")
        body = r"\s+".join(map(re.escape, term.split()))
        pattern = re.compile(body if is_unspaced else rf"(?<!\w){body}(?!\w)", re.IGNORECASE)
        found = (
            documents.store.cut()
            .at(workplace(options))
            .map(partial(_literal_lines, pattern, width), step="Finding uses")
        )
    else:
        phrasebook = _phrasebook(corpus, options)
        uses = phrasebook.find([term])[0].shards
        if phrasebook.vocabulary.lexicon.language.code == "und":
            options.refuse(["collocate"], "needs parts of speech, and these documents could not be tagged.")
        if options.collocate:
            uses = uses.view(partial(uses_with, options.collocate, term))
        found = uses.map(partial(_lines_of_uses, width), step="Finding uses")
        if (
            others := phrasebook.readings_of([term])
            .filter(pl.col("key") != phrasebook.keys_of([term])[0])["count"]
            .sum()
        ):
            notes = (
                f"'{term}' is written {others:,} more times, where it may mean something else. `exact` shows all.",
            )
    lines = pl.concat(found)
    lines = lines.select(documents.facts["id"].gather(lines["document"]), "left", "match", "right")
    words = {side: pl.col(side).str.to_lowercase().str.extract_all(r"\w+") for side in ("left", "right", "match")}
    # The left context is read from the match outwards.
    order = words | {"left": words["left"].list.reverse()}
    return Concordance(
        term, lines.sort(order[sort].list.join(" "), maintain_order=True) if sort in order else lines, notes
    )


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
