"""How well a dictionary covers a field's writing, what it lacks, and what is never used."""

from collections.abc import Mapping
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

import numpy as np
import polars as pl

from sublang import progress
from sublang.arrays import Ints
from sublang.corpus import Corpus
from sublang.errors import OptionError, TooLittleTextError
from sublang.glossaries.glossary import Glossary, by_group, general_dictionary
from sublang.groups import Groups
from sublang.keyness.units import words_of
from sublang.options.reading import LanguageOptions
from sublang.options.terms import TermOptions
from sublang.results import Outputs, Result
from sublang.tables import Sum
from sublang.terms.extraction import terms_of
from sublang.terms.ranking.termhood import STANDS_ALONE
from sublang.terms.termbase import termbase_entries
from sublang.terms.uses.phrases import Phrasebook
from sublang.text.lemmas import base_forms, noun_lemma
from sublang.text.pipeline import TaggedShards, refuse_unsplit, tagged_shards
from sublang.text.tokens import TaggedTokens, corpus_of

STATUSES = ("exact", "phrase-start", "variant", "absent")
_GAPS = 200


@dataclass(frozen=True, eq=False)
class Coverage(Result):
    """`table` has each `word`, its `frequency` and its `status`. Every table has the `group` too."""

    outputs = Outputs(report="pages.glossary_pages:coverage_report", files={".tbx": "formats.tbx:write_gaps"})

    table: pl.DataFrame
    shares: pl.DataFrame  # by status: types, tokens and mean frequency
    entries: pl.DataFrame  # how often each entry is used
    gaps: pl.DataFrame  # the best terms of the texts that the glossary lacks
    language: str
    settings: Mapping[str, object]
    notes: tuple[str, ...] = ()

    @property
    def unused(self) -> pl.DataFrame:
        return self.entries.filter(pl.col("frequency") == 0).select("group", "term")

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        return {
            "words": self.table,
            "shares": self.shares,
            "gaps": self.gaps,
            "entries": self.entries,
            "unused": self.unused,
        }


def coverage(
    corpus: Corpus | TaggedTokens,
    glossary: Glossary | Mapping[str, Glossary],
    *,
    by: str | None = None,
    sample: int | None = None,
    general: Glossary | None = None,
    language: str | None = None,
    spacy_model: str | None = None,
    executor: Executor | None = None,
    cache: bool = False,
) -> Coverage:
    """For one glossary, or with `by` one for each group. `sample` takes the paper's systematic sample of words."""
    documents = corpus_of(corpus)
    if by is None and isinstance(glossary, Mapping):
        raise OptionError("A glossary for each group needs --by, the column that holds the groups.")
    groups = Groups.by_column(documents, by, least=1) if by else Groups.of(["all"] * len(documents))
    glossaries = by_group(glossary, groups)
    tagging = LanguageOptions(language=language, spacy_model=spacy_model, executor=executor, cache=cache)
    everyday = (general or general_dictionary()).forms["lower"].implode()
    words, entries, gaps = [], [], []
    for number, own in progress.track(glossaries.items(), "Checking glossaries", len(glossaries)):
        with progress.listening(lambda *_: None):
            rows, group = groups.rows_of(number), pl.lit(groups.names[number]).alias("group")
            part = corpus.of_documents(rows) if isinstance(corpus, TaggedTokens) else corpus.of_rows(rows)
            tagged = tagged_shards(part, tagging, any_language=True)
            if tagged.language == "und":
                refuse_unsplit(corpus_of(part))
            words.append(
                word_statuses(tagged, own, sample).with_columns(group, in_general=pl.col("word").is_in(everyday))
            )
            used, lacking = _entries_and_gaps(part, tagged, tagging, own)
            entries.append(used.select(group, pl.all()))
            gaps.append(lacking.select(group, pl.all()))
    table = pl.concat(words)
    if table.is_empty():
        raise TooLittleTextError("The documents have no content words to look up. Check --text-column.")
    notes = groups.unlabelled_note()
    if bare := [name for number, name in enumerate(groups.names) if number not in glossaries]:
        notes += (f"Left out, having no glossary: {', '.join(bare[:20])}.",)
    if tagged.language == "und":
        notes += ("The texts are not in English, so no missing terms were sought. Name a --spacy-model for that.",)
    settings = {"glossaries": ", ".join(dict.fromkeys(own.name for own in glossaries.values()))}
    settings["words"] = f"a systematic sample of {sample}" if sample else "all content words"
    return Coverage(table, _shares(table), pl.concat(entries), pl.concat(gaps), tagged.language, settings, notes)


def word_statuses(tagged: TaggedShards, glossary: Glossary, sample: int | None = None) -> pl.DataFrame:
    """Content words, commonest first. The first status that fits is taken."""
    lemmas = Sum("word", "lemma").of(tagged.shards.map(_word_counts, step="Counting words"))
    table = lemmas.group_by("word").agg(pl.col("frequency").sum()).sort("frequency", "word", descending=[True, False])
    if sample and sample < table.height:
        table = table[(2 * np.arange(sample) + 1) * table.height // (2 * sample)]
    forms = glossary.forms["lower"]
    single, starts = set(forms.filter(~forms.str.contains(" "))), set(forms.str.extract(r"^(\S+?),? ").drop_nulls())
    if tagged.language == "en":
        bases = {base for word in single for base in _bases(word)}
        variants = {word for word in table["word"] if not bases.isdisjoint(_bases(word))}
    else:
        variants = set(lemmas.filter(pl.col("lemma").is_in(list(single)))["word"])
    status = (
        STATUSES[0 if word in single else 1 if word in starts else 2 if word in variants else 3]
        for word in table["word"]
    )
    return table.with_columns(status=pl.Series(status, dtype=pl.String))


def _word_counts(tokens: TaggedTokens) -> pl.DataFrame:
    """English words are looked up by their own base forms, so they need no lemma."""
    _, spans, names = words_of(tokens)
    lemma = tokens.lemmas[tokens.lemma_of(spans.start)] if tokens.given_lemmas else pl.lit("")
    counts = pl.DataFrame({"item": spans.item}).with_columns(lemma=lemma).group_by("item", "lemma").len()
    return counts.select("lemma", word=names[counts["item"]], frequency=pl.col("len").cast(pl.Int64))


@cache
def _bases(word: str) -> frozenset[str]:
    """The word, and whatever it may be an inflection of."""
    adjectives = base_forms(word, "a") if not base_forms(word, "n") else []
    return frozenset({word, noun_lemma(word, seen={}), *base_forms(word, "n"), *base_forms(word, "v"), *adjectives})


def _shares(table: pl.DataFrame) -> pl.DataFrame:
    every = table.select(pl.col("group").unique(maintain_order=True)).join(
        pl.DataFrame({"status": STATUSES}), how="cross", maintain_order="left_right"
    )
    counts = table.group_by("group", "status").agg(
        types=pl.len(), tokens=pl.col("frequency").sum(), mean_frequency=pl.col("frequency").mean()
    )
    return (
        every.join(counts, on=["group", "status"], how="left", maintain_order="left")
        .with_columns(pl.col("types", "tokens").fill_null(0))
        .with_columns(
            type_share=pl.col("types") / pl.col("types").sum().over("group"),
            token_share=pl.col("tokens") / pl.col("tokens").sum().over("group"),
        )
    )


def _entries_and_gaps(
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
            terms = terms_of(
                source, TermOptions(min_documents=2 if len(corpus_of(source)) >= 50 else 1, **vars(tagging))
            )
    phrasebook = terms.phrases.phrasebook if terms else Phrasebook.of(tagged.shards)
    if terms:
        has = np.isin(terms.clues["key"].to_numpy(), phrasebook.keys_of(glossary.forms["form"].to_list()))
        # A name of a person or place is no gap in a glossary; an acronym may be.
        is_name = (pl.col("capitalised") > 0.7) & ~pl.col("has_acronym")
        rows: Ints = np.flatnonzero(~has & terms.are(STANDS_ALONE & (pl.col("general_words") < 1) & ~is_name))[:_GAPS]
        found = termbase_entries(terms, rows).with_columns(terms.table["score", "frequency", "documents"][rows])
        gaps = found.select(gaps.columns).cast(gaps.schema)
    return _entry_uses(phrasebook, glossary), gaps


def _entry_uses(phrasebook: Phrasebook, glossary: Glossary) -> pl.DataFrame:
    found, item = phrasebook.find(glossary.forms["form"].to_list())
    forms = glossary.forms.with_columns(key=item.astype(np.int32))
    uses = found.positions().rename({"item": "key"})
    by_entry = uses.join(forms["key", "entry"].unique(), on="key").group_by("entry")
    counts = by_entry.agg(frequency=pl.struct("document", "start").n_unique(), documents=pl.col("document").n_unique())
    entries = pl.DataFrame({"term": [entry.term for entry in glossary.entries], "entry": np.arange(len(glossary))})
    table = entries.join(counts, on="entry", how="left", maintain_order="left").drop("entry").fill_null(0)
    return table.cast({"frequency": pl.Int64, "documents": pl.Int64}).sort(
        "frequency", descending=True, maintain_order=True
    )
