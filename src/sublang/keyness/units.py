"""The words, terms or kanji of a corpus, counted by document."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Ints, bounds, encode, matches, owners
from sublang.corpus import Corpus, passage
from sublang.errors import OptionError
from sublang.shards.sharded import Sharded
from sublang.terms.extraction import extract_terms
from sublang.terms.ranking.termhood import STANDS_ALONE
from sublang.text import concordance
from sublang.text.concordance import Spans
from sublang.text.packaged import word_list
from sublang.text.pipeline import spaced_words
from sublang.text.scripts import IDEOGRAPH
from sublang.text.spelling import folded
from sublang.text.tokens import TaggedTokens, Tokens, corpus_of
from sublang.text.uses import Uses

# Given units, the documents to look in and how many to find for each: `item`, `document`, `left`, `match`, `right`.
Quoter = Callable[[Ints, Ints, int], pl.DataFrame]


@dataclass(frozen=True, eq=False)
class Units:
    names: pl.Series
    counts: sparse.csr_array  # document × unit
    quote: Quoter


def count_units(
    source: Corpus | Tokens, unit: str, *, keep_stop_words: bool, executor: Executor | None = None, **tagging: Any
) -> Units:
    if unit == "kanji":
        return _kanji(corpus_of(source))
    if unit == "word":
        return words_of(spaced_words(source, executor), keep_stop_words)
    if unit != "term":
        raise OptionError(f"The unit is word, term or kanji, not '{unit}'.")
    documents = source if isinstance(source, Corpus | TaggedTokens) else source.corpus
    terms = extract_terms(documents, min_documents=2, executor=executor, **tagging)
    rows = np.flatnonzero(terms.are(STANDS_ALONE & (pl.col("general_words") < 1)))
    return _from_uses(terms.table["term"][rows], terms.uses_of(rows).kept())


def words_of(tokens: Tokens, keep_stop_words: bool = False) -> Units:
    """Word forms in lower case. Numbers and punctuation are not words."""
    number, names = encode(folded(tokens.spellings))
    is_word = matches(names, r"\p{L}") & ~matches(names, r"://|@")
    if not keep_stop_words:
        is_word &= ~names.is_in(list(word_list("function-words"))).to_numpy()
    start = np.flatnonzero(is_word[number][tokens.word]).astype(np.int32)
    spans = Spans(start, np.ones(len(start), dtype=np.uint8), number[tokens.word[start]])
    return _from_uses(names, Uses(Sharded.of([(tokens, spans)]), len(names)))


def _from_uses(names: pl.Series, uses: Uses) -> Units:
    counts = uses.counts()

    def quote(units: Ints, documents: Ints, most: int) -> pl.DataFrame:
        lines = uses.of_items(units).in_documents(np.isin(np.arange(counts.shape[0]), documents)).kept().examples(most)
        return lines.with_columns(item=units[lines["item"].to_numpy()])

    return Units(names, counts, quote)


def _kanji(corpus: Corpus) -> Units:
    passages = corpus.table.select(passage()).to_series().str.normalize("NFKC")
    found = passages.str.extract_all(IDEOGRAPH)
    number, names = encode(found.explode(empty_as_null=False))
    document = owners(bounds(found.list.len().to_numpy()))
    counts = sparse.coo_array((np.ones(len(number), np.int32), (document, number)), (len(corpus), len(names))).tocsr()
    normalised = Corpus.from_texts(passages.to_list())

    def quote(units: Ints, documents: Ints, most: int) -> pl.DataFrame:
        places = []
        for unit, column in zip(units.tolist(), counts[documents][:, units].T.tocsr(), strict=True):
            for row in documents[column.indices[np.argsort(-column.data, kind="stable")[:most]]].tolist():
                text = passages[row]
                start = text.rindex(names[unit], 0, max(text.index(names[unit]) + 1, len(text) // 2))
                opening = max(text.rfind(mark, 0, start) for mark in "。\n") + 1
                places.append((unit, row, start, start + 1, opening, text.find("。", start) + 1 or len(text)))
        schema = dict.fromkeys(("item", "document", "start", "end", "opening", "closing"), pl.Int64)
        table = pl.DataFrame(places, schema, orient="row")
        return concordance.in_context(normalised, table, 50, ellipsis="…").with_columns(table["item"])

    return Units(names, counts, quote)
