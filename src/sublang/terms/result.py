"""The terms of a corpus, with the way back to the texts."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints
from sublang.corpus import Corpus
from sublang.options.terms import TermOptions
from sublang.results import Outputs, Result, counted
from sublang.tables import LazyTables
from sublang.terms.passes import Candidates, Phrases
from sublang.terms.ranking.verdicts import reviewed, with_own_definitions
from sublang.terms.termbase.collocations import Sketches
from sublang.terms.termbase.columns import termbase_columns
from sublang.terms.termbase.synonyms import suggest_synonyms
from sublang.terms.thesaurus import Thesaurus
from sublang.terms.variants.spellings import respelt
from sublang.text.spelling import folded, unaccented
from sublang.text.tokens import title_ends
from sublang.text.uses import Uses


@dataclass(frozen=True, eq=False)
class Terms(Result):
    """`table` has `term`, `forms`, `score`, `frequency`, `documents` and the score's parts, best first."""

    outputs = Outputs(
        report="pages.termbase_page:terms_report",
        files={
            ".tbx": "formats.tbx:write_terms",
            ".ttl": "formats.skos:write_turtle",
            ".rdf": "formats.skos:write_rdf_xml",
        },
    )

    quoting = ("definition", "definition_source", "example", "example_source", "source")

    ranked: pl.DataFrame  # every candidate, listed or not. A `row` is a place in this table.
    clues: pl.DataFrame  # for each row
    dropped: pl.DataFrame  # `term`, `key`, `frequency`, `reason`
    phrases: Phrases
    candidates: Candidates
    corpus: Corpus
    thesaurus: Thesaurus  # with the stop terms
    options: TermOptions
    settings: Mapping[str, object]
    ranking_notes: tuple[str, ...] = ()
    unlisted: int = 0  # the last rows of `ranked`, which are below the cut

    def __len__(self) -> int:
        return self.ranked.height - self.unlisted

    @property
    def notes(self) -> tuple[str, ...]:
        cut = f"Less likely candidates are not listed: {self.unlisted:,} of {self.ranked.height:,}. `all` lists them."
        return self.ranking_notes + (cut,) * (self.unlisted > 0)

    def reaching(self, rows: int) -> "Terms":
        unlisted = max(self.ranked.height - rows, 0)
        return replace(self, unlisted=unlisted) if unlisted < self.unlisted else self

    @cached_property
    def table(self) -> pl.DataFrame:
        """The listed terms, which are the first rows of `ranked`, with their definitions and broader terms."""
        uses = self.uses_of(np.arange(len(self)))
        columns = termbase_columns(self.clues.head(len(self)), uses, self.corpus, self.language)
        keys, verdicts = self.clues["key"].head(len(self)), reviewed(self.options)
        columns = with_own_definitions(columns, keys, self.phrases.phrasebook, self.candidates.edits, verdicts)
        return self.ranked.head(len(self)).hstack(columns)

    @property
    def language(self) -> str:
        return self.phrases.vocabulary.lexicon.language.code

    def are(self, condition: pl.Expr) -> Bools:
        """For each row, whether its clues meet the condition."""
        return self.clues.select(condition).to_series().to_numpy()

    def uses_of(self, rows: Ints, *, but_hidden: bool = False) -> Uses:
        """Numbered by their place in `rows`; `but_hidden` leaves out those inside a term that the user dropped."""
        return self.candidates.uses_of(self.clues["item"][rows], but_hidden=but_hidden)

    @cached_property
    def coverage(self) -> float | None:
        """For `plsa`: the share of documents that have a selected term."""
        if "selected" not in self.ranked:
            return None
        counts = self.uses_of(self.ranked["selected"].arg_true().to_numpy()).counts()
        return float(np.mean(np.diff(counts.indptr) > 0))

    @cached_property
    def positions(self) -> pl.DataFrame:
        """Every use of every term: `term`, the document's `id`, the `field` (title or text), `start`, `end`."""
        places = self.uses_of(np.arange(len(self))).positions()
        title_end = title_ends(self.corpus.facts["title"])[places["document"].to_numpy()]
        in_title = places["start"].to_numpy() < title_end
        shift = pl.Series(title_end * ~in_title)
        return places.select(
            term=self.ranked["term"].gather(places["item"]),
            id=self.corpus.facts["id"].gather(places["document"]),
            field=pl.Series(["text", "title"]).gather(in_title.astype(int)),
            start=pl.col("start") - shift,
            end=pl.col("end") - shift,
        )

    @cached_property
    def merges(self) -> pl.DataFrame:
        """Each `form` that was counted under a listed `term` spelt otherwise, with its `count` and the `reason`."""
        return self.merges_of(np.arange(len(self)))

    def merges_of(self, rows: Ints) -> pl.DataFrame:
        forms, edits = self.candidates.forms, self.candidates.edits
        terms = self.clues["item", "term", "key", "named"][rows].cast({"item": forms["item"].dtype})
        table = terms.join(forms, on="item", maintain_order="left_right")
        table = table.with_columns(own=pl.col("literal").filter(pl.col("form") == pl.col("term")).first().over("item"))
        table = table.filter(pl.col("form").str.to_lowercase() != pl.col("term").str.to_lowercase())
        form, term = (folded(table[name]).str.replace_all(r"[\s-]|'s?", "") for name in ("form", "term"))
        is_renamed = pl.col("literal").is_in(pl.Series(edits.renames.old).implode()) | pl.col("own").is_null()
        is_other_plural = (form.str.head(-2) == term.str.head(-2)) & form.str.ends_with("es")
        language = self.phrases.vocabulary.lexicon.language
        reason = (
            pl.when(form == term).then(pl.lit("spacing"))
            .when(unaccented(respelt(form, language)) == unaccented(respelt(term, language))).then(pl.lit("spelling"))
            .when(is_renamed).then(pl.lit("thesaurus"))
            .when((pl.col("literal") != pl.col("own")) & ~is_other_plural).then(pl.lit("acronyms"))
            .otherwise(pl.lit("plurals"))
        )  # fmt: skip
        return table.select("term", "form", "count", reason=reason)

    @cached_property
    def _sketches(self) -> Sketches:
        listed = np.arange(len(self))
        return Sketches(self.ranked["term"][listed], self.uses_of(listed))

    @property
    def collocations(self) -> pl.DataFrame:
        """For each `term` and `relation`, the best few of each `word`, with their `count` and logDice `score`."""
        return self._sketches.table

    def collocation_lines(self, most: int | None = 3, rows: Ints | None = None) -> pl.DataFrame:
        """`collocation` (a row of `collocations`), `document`, `left`, `match` and `right`.

        Up to `most` lines for each of these `rows`; None stands for all.
        """
        return self._sketches.lines(most, rows)

    @cached_property
    def synonyms(self) -> pl.DataFrame:
        """Each `term` and an `other` that may mean the same, with the `reason`, the surest first."""
        uses = self.uses_of(np.arange(self.ranked.height))
        return suggest_synonyms(self.clues, uses, self.language, listed=len(self))

    @property
    def tables(self) -> Mapping[str, pl.DataFrame]:
        return LazyTables(
            {
                "terms": lambda: self.table,
                "merges": lambda: self.merges,
                "collocations": lambda: self.collocations,
                "synonyms": lambda: self.synonyms,
            }
        )

    def summary(self) -> str:
        return f"{counted(len(self), 'term')} from {counted(len(self.corpus), 'document')}"
