"""A term in its contexts."""

import re
from concurrent.futures import Executor
from dataclasses import dataclass

import polars as pl

from sublang.corpus import TITLE_BREAK, Corpus, passage
from sublang.errors import OptionError
from sublang.terms.uses.phrases import Phrasebook
from sublang.text import concordance
from sublang.text.pipeline import tagged_if_english
from sublang.text.scripts import UNSPACED
from sublang.text.tokens import TaggedTokens, corpus_of

SORTS = ("document", "left", "right", "match")


@dataclass(frozen=True, eq=False)
class Concordance:
    """`table` has `id`, `left`, `match` and `right`."""

    term: str
    table: pl.DataFrame
    notes: tuple[str, ...] = ()


def kwic(
    term: str,
    corpus: Corpus | TaggedTokens,
    *,
    sort: str = "document",
    width: int = 80,
    exact: bool = False,
    executor: Executor | None = None,
) -> Concordance:
    """Every use of a word or phrase, in any variant unless `exact`, with `width` characters on each side."""
    if sort not in SORTS:
        raise OptionError(f"Lines cannot be sorted by '{sort}'. Choose from: {', '.join(SORTS)}.")
    if not term.strip():
        raise OptionError("The term to look for is empty.")
    documents, notes = corpus_of(corpus), tuple[str, ...]()
    is_unspaced = pl.Series([term]).str.contains(UNSPACED).item()
    if exact or is_unspaced:
        places = _literal_places(term, documents, whole_words=not is_unspaced)
    else:
        tokens = tagged_if_english(corpus, executor=executor)
        places, notes = _variants(term, tokens)
    # A line stays within the title, or within the text.
    title = documents.table["title"].str.len_chars().cast(pl.Int64).gather(places["document"])
    in_title = pl.col("start") < title
    places = places.with_columns(
        opening=pl.when(in_title | (title == 0)).then(0).otherwise(title + len(TITLE_BREAK)),
        closing=pl.when(in_title).then(title).otherwise(2**62),
    )
    lines = concordance.in_context(documents, places, width)
    lines = lines.select(documents.table["id"].gather(lines["document"]), "left", "match", "right")
    words = {side: pl.col(side).str.to_lowercase().str.extract_all(r"\w+") for side in SORTS[1:]}
    # The left context is read from the match outwards.
    order = {"left": words["left"].list.reverse(), "right": words["right"], "match": words["match"]}
    return Concordance(
        term, lines.sort(order[sort].list.join(" "), maintain_order=True) if sort in order else lines, notes
    )


def _variants(term: str, tokens: TaggedTokens) -> tuple[pl.DataFrame, tuple[str, ...]]:
    phrasebook = Phrasebook.of(tokens)
    places = phrasebook.find([term])[0].positions()
    readings = phrasebook.readings_of([term])
    if others := readings.filter(pl.col("key") != phrasebook.keys_of([term])[0])["count"].sum():
        return places, (
            f"'{term}' is written {others:,} more times, where it may mean something else. --exact shows all.",
        )
    return places, ()


def _literal_places(term: str, corpus: Corpus, *, whole_words: bool) -> pl.DataFrame:
    body = r"\s+".join(map(re.escape, term.split()))
    pattern = re.compile(rf"(?<!\w){body}(?!\w)" if whole_words else body, re.IGNORECASE)
    passages = corpus.table.select(passage()).to_series()
    rows = [(row, *found.span()) for row, text in enumerate(passages) for found in pattern.finditer(text)]
    return pl.DataFrame(rows, dict.fromkeys(("document", "start", "end"), pl.Int64), orient="row")
