"""How well a dictionary covers a field's writing, what it lacks, and what is never used."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
import polars as pl

from sublang import progress
from sublang.corpus import Corpus
from sublang.errors import OptionError, TooLittleTextError
from sublang.glossaries.entries import entries_and_gaps
from sublang.glossaries.glossary import Glossary, by_group, general_or_default
from sublang.groups import Groups
from sublang.keyness.units import words_of
from sublang.options.declaring import takes_two
from sublang.options.glossaries import CoverageOptions
from sublang.results import Outputs, Result, counted
from sublang.tables import Sum
from sublang.text.languages import USUAL, Language, language_name, language_of
from sublang.text.languages.en.lemmas import base_forms, noun_lemma
from sublang.text.languages.identifying import UNKNOWN
from sublang.text.main_language import choose_language, in_main_language, naming_left_out, part_of
from sublang.text.pipeline import TaggedShards, refuse_unsplit, tagged_shards
from sublang.text.tokens import TaggedTokens, corpus_of

STATUSES = ("exact", "phrase-start", "variant", "absent")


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

    def summary(self) -> str:
        known = self.table.filter(pl.col("status") != "absent").height
        used = self.entries.height - self.unused.height
        words, entries = counted(self.table.height, "word"), counted(self.entries.height, "entry", "entries")
        return f"{known:,} of {words} covered, {used:,} of {entries} used"

    def preview(self) -> pl.DataFrame:
        return self.shares.head(12)


@takes_two(CoverageOptions)
def coverage(
    corpus: Corpus | TaggedTokens, glossary: Glossary | Mapping[str, Glossary], options: CoverageOptions
) -> Coverage:
    """For one glossary, or with `by` one for each group. `sample` takes so many words, evenly by frequency."""
    corpus = in_main_language(corpus, options)
    language = choose_language(corpus, options).language
    documents, by, sample = corpus_of(corpus), options.by, options.sample
    if by is None and isinstance(glossary, Mapping):
        raise OptionError("A glossary for each group needs `by`, the column that holds the groups.")
    groups = Groups.by_column(documents, by, least=1) if by else Groups.of(["all"] * len(documents))
    with naming_left_out(documents):
        glossaries = by_group(glossary, groups, language)
    everyday = general_or_default(options.general, language).forms["lower"].implode()
    words, entries, gaps = [], [], []
    for number, own in progress.track(glossaries.items(), "Checking glossaries", len(glossaries)):
        with progress.listening(lambda *_: None):
            rows, group = groups.rows_of(number), pl.lit(groups.names[number]).alias("group")
            part = part_of(corpus, rows, language)
            tagged = tagged_shards(part, options, any_language=True)
            if tagged.language == UNKNOWN:
                refuse_unsplit(corpus_of(part))
            words.append(
                word_statuses(tagged, own, language_of(language), sample).with_columns(
                    group, in_general=pl.col("word").is_in(everyday)
                )
            )
            used, lacking = entries_and_gaps(part, tagged, options, own)
            entries.append(used.select(group, pl.all()))
            gaps.append(lacking.select(group, pl.all()))
    table = pl.concat(words)
    if table.is_empty():
        raise TooLittleTextError("The documents have no content words to look up. Check `text_column`.")
    notes = documents.notes + groups.unlabelled_note()
    if bare := [name for number, name in enumerate(groups.names) if number not in glossaries]:
        notes += (f"Left out, having no glossary: {', '.join(bare[:20])}.",)
    if tagged.language == UNKNOWN:
        notes += (f"Texts in {language_name(language)} need a `spacy_model`, so no missing terms were sought.",)
    settings = {"glossaries": ", ".join(dict.fromkeys(own.name for own in glossaries.values()))}
    settings["words"] = f"a systematic sample of {sample}" if sample else "all content words"
    return Coverage(table, _shares(table), pl.concat(entries), pl.concat(gaps), tagged.language, settings, notes)


def word_statuses(
    tagged: TaggedShards, glossary: Glossary, language: Language, sample: int | None = None
) -> pl.DataFrame:
    """Content words, commonest first. The first status that fits is taken."""
    lemmas = Sum("word", "lemma").of(tagged.shards.map(partial(_word_counts, language), step="Counting words"))
    table = lemmas.group_by("word").agg(pl.col("frequency").sum()).sort("frequency", "word", descending=[True, False])
    if sample and sample < table.height:
        table = table[(2 * np.arange(sample) + 1) * table.height // (2 * sample)]
    forms = glossary.forms["lower"]
    single, starts = _words_and_first_words(forms, language)
    if language.code == USUAL:
        bases = {base for word in single for base in _bases(word)}
        variants = {word for word in table["word"] if not bases.isdisjoint(_bases(word))}
    else:
        singulars = language.inflection.singulars(pl.Series(list(single), dtype=pl.String))
        variants = set(lemmas.filter(pl.col("lemma").is_in([*single, *singulars]))["word"])
    status = (
        STATUSES[0 if word in single else 1 if word in starts else 2 if word in variants else 3]
        for word in table["word"]
    )
    return table.with_columns(status=pl.Series(status, dtype=pl.String))


def _words_and_first_words(forms: pl.Series, language: Language) -> tuple[set[str], set[str]]:
    if segment := language.writing.segment:
        words = segment(forms)["token_words"]
        return set(forms), set(words.filter(words.list.len() > 1).list.first())
    return set(forms.filter(~forms.str.contains(" "))), set(forms.str.extract(r"^(\S+?),? ").drop_nulls())


def _word_counts(language: Language, tokens: TaggedTokens) -> pl.DataFrame:
    """English words are looked up by their own base forms, so they need no lemma."""
    _, spans, names = words_of(language, tokens)
    lemma = tokens.lemmas[tokens.lemma_of(spans.start)] if language.code != USUAL else pl.lit("")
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
