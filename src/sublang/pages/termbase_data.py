"""What the review of terms needs beyond their table."""

import hashlib
from typing import Any

import numpy as np
import polars as pl

from sublang.arrays import encode
from sublang.corpus import Corpus
from sublang.pages.reports import MOST_ROWS, document_names
from sublang.pages.wording import sentences
from sublang.terms.result import Terms

TERMS_WITH_EXAMPLES = 10_000
_COLLOCATIONS_WITH_LINES = 8_000
_LINES_EACH = 3
_CONTEXT = 60  # characters on each side


def termbase_data(terms: Terms, with_quotes: bool) -> dict[str, Any]:
    rows = terms.table.head(MOST_ROWS).select("term").with_row_index("row")
    collocations = terms.collocations.join(rows, on="term", maintain_order="left")
    quoted = min(collocations.height, _COLLOCATIONS_WITH_LINES) if with_quotes else 0
    caps = [f"The review has the first {MOST_ROWS:,} terms."] if len(terms) > MOST_ROWS else []
    if with_quotes and len(terms) > TERMS_WITH_EXAMPLES:
        caps.append(f"The first {TERMS_WITH_EXAMPLES:,} terms have examples.")
    if quoted:
        caps.append(f"A word sketch lists the words used with a term: click one for up to {_LINES_EACH} lines.")
    if 0 < quoted < collocations.height:
        caps.append(f"The first {collocations['row'][quoted]:,} terms have those lines; a concordance has any term's.")
    return {
        "key": _fingerprint(terms.corpus),
        "withQuotes": with_quotes,
        "caps": sentences(*caps),
        "collocations": collocations.select("row", "relation", "word", "count", "score").rows(),
        "synonyms": terms.synonyms.select("term", "other", "reason").rows(),
        **(_lines(terms, quoted) if quoted else {"lines": [], "sources": []}),
    }


def _lines(terms: Terms, collocations: int) -> dict[str, Any]:
    lines = terms.collocation_lines(_LINES_EACH, np.arange(collocations))
    source, names = encode(document_names(terms.corpus).gather(lines["document"]))
    left = pl.col("left").str.replace(rf"(?s)^.+\s(.{{{_CONTEXT},}})$", "…${1}")
    right = pl.col("right").str.replace(rf"(?s)^(.{{{_CONTEXT},}}?)\s.+$", "${1}…")
    return {
        "lines": lines.select("collocation", left, "match", right, pl.Series("source", source)).rows(),
        "sources": names.to_list(),
    }


def _fingerprint(corpus: Corpus) -> str:
    """Of the documents alone, so that a review outlives a new run with other options."""
    first = corpus.of_rows(np.arange(min(len(corpus), 5))).table["text"]
    parts = pl.concat([corpus.facts["id"], corpus.facts["title"], first]).drop_nulls()
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]
