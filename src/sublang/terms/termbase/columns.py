"""The columns that a termbase adds to a list of terms."""

import polars as pl

from sublang.corpus import Corpus
from sublang.corpus.columns import TITLE_OR_ID
from sublang.terms.termbase.broader import broader_terms
from sublang.terms.termbase.definitions import definitions
from sublang.text.languages import language_of
from sublang.text.languages.grammar import Shape
from sublang.text.uses import Uses

COLUMNS = ("definition", "definition_source", "broader")


def termbase_columns(clues: pl.DataFrame, uses: Uses, corpus: Corpus, language: str) -> pl.DataFrame:
    """A row for each row of `clues`, whose `uses` are numbered alike. A language with no cues gets empty cells."""
    empty = pl.DataFrame(schema=dict.fromkeys(COLUMNS, pl.String)).clear(len(clues))
    cues = language_of(language).wordings.cues
    if cues is None or clues.is_empty():
        return empty
    is_everyday = (clues["label_words"] == 1) & (clues["general_head"] | clues["empty_head"])
    if cues.defines_only_nouns:
        is_everyday |= clues["shape"] >= Shape.ADJECTIVE
    found = definitions(uses, cues, is_everyday.to_numpy())
    return pl.DataFrame(
        {
            "definition": empty["definition"].scatter(found["item"], found["definition"]),
            "definition_source": empty["definition_source"].scatter(found["item"], sources(corpus, found["document"])),
            "broader": broader_terms(clues, uses, cues, language),
        }
    )


def sources(corpus: Corpus, documents: pl.Series) -> pl.Series:
    """Each document's name: its title, or else its id."""
    return corpus.facts[documents].select(TITLE_OR_ID).to_series()
