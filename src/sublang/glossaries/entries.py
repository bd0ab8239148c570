"""How often a glossary's entries are used, and which terms of the texts it lacks."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np
import polars as pl

from sublang.arrays import Ints
from sublang.corpus import Corpus
from sublang.corpus.texts import BYTES_IN_MEMORY
from sublang.errors import TooLittleTextError
from sublang.glossaries.glossary import Glossary
from sublang.options.reading import LanguageOptions
from sublang.options.terms import TermOptions
from sublang.tables import Sum
from sublang.terms.extraction import terms_of
from sublang.terms.ranking.termhood import STANDS_ALONE
from sublang.terms.result import Terms
from sublang.terms.termbase.entries import plain_entries
from sublang.terms.uses.phrases import Phrasebook
from sublang.text.pipeline import TaggedShards, in_memory
from sublang.text.tokens import TaggedTokens, corpus_of
from sublang.text.uses import Located

MOST_GAPS = 200


def entries_and_gaps(
    source: Corpus | TaggedTokens, tagged: TaggedShards, tagging: LanguageOptions, glossary: Glossary
) -> tuple[pl.DataFrame, pl.DataFrame]:
    listed = ("acronyms", "variants")
    schema = {
        "term": pl.String,
        "score": pl.Float64,
        "frequency": pl.Int64,
        "documents": pl.Int64,
        "example": pl.String,
    }
    gaps = pl.DataFrame(schema={**schema, "part_of_speech": pl.String, **dict.fromkeys(listed, pl.List(pl.String))})
    terms = None
    if tagged.language != "und":
        with suppress(TooLittleTextError):
            terms = _terms(source, tagged, tagging)
    phrasebook = terms.phrases.phrasebook if terms else Phrasebook.of(tagged.shards)
    if terms:
        has = np.isin(terms.clues["key"].to_numpy(), phrasebook.keys_of(glossary.forms["form"].to_list()))
        # A name of a person or place is no gap in a glossary; an acronym may be.
        is_name = (pl.col("capitalised") > 0.7) & ~pl.col("has_acronym")
        rows: Ints = np.flatnonzero(~has & terms.are(STANDS_ALONE & (pl.col("general_words") < 1) & ~is_name))[
            :MOST_GAPS
        ]
        found = plain_entries(terms, rows).with_columns(terms.ranked["score", "frequency", "documents"][rows])
        gaps = found.select(gaps.columns).cast(gaps.schema)
    return _entry_uses(phrasebook, glossary), gaps


def _terms(source: Corpus | TaggedTokens, tagged: TaggedShards, tagging: LanguageOptions) -> Terms:
    options = TermOptions(
        min_documents=2 if len(corpus_of(source)) >= 50 else 1, executor=tagging.executor, cache=tagging.cache
    )
    is_tagged_once = isinstance(source, TaggedTokens) or (tagging.cache and not tagging.spacy_model)
    corpus = corpus_of(source)
    if not (is_tagged_once or tagging.executor) and corpus.store.index["size"].cast(pl.Int64).sum() <= BYTES_IN_MEMORY:
        return terms_of(in_memory(corpus, tagged), options)
    return terms_of(source, replace(options, language=tagging.language, spacy_model=tagging.spacy_model))


def _entry_uses(phrasebook: Phrasebook, glossary: Glossary) -> pl.DataFrame:
    found, item = phrasebook.find(glossary.forms["form"].to_list())
    forms = glossary.forms.with_columns(key=item.astype(np.int32))
    count = partial(_entry_counts, forms["key", "entry"].unique())
    counts = Sum("entry").of(found.shards.map(count, step="Counting entries"))
    entries = pl.DataFrame({"term": [entry.term for entry in glossary.entries], "entry": np.arange(len(glossary))})
    table = entries.join(counts, on="entry", how="left", maintain_order="left").drop("entry").fill_null(0)
    return table.cast({"frequency": pl.Int64, "documents": pl.Int64}).sort(
        "frequency", descending=True, maintain_order=True
    )


def _entry_counts(entries: pl.DataFrame, shard: Located) -> pl.DataFrame:
    """Two forms of an entry that start at one place are one use."""
    tokens, spans = shard
    uses = pl.DataFrame(
        {"key": spans.item.astype(np.int32), "start": spans.start, "document": tokens.document_of(spans.start)}
    )
    by_entry = uses.join(entries, on="key").group_by("entry")
    return by_entry.agg(
        frequency=pl.col("start").n_unique().cast(pl.Int64), documents=pl.col("document").n_unique().cast(pl.Int64)
    )
