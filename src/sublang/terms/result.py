"""The terms of a corpus, with the way back to the texts."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import polars as pl

from sublang.arrays import Bools, Hashes
from sublang.terms.candidates import Edits
from sublang.terms.keys import american
from sublang.terms.thesaurus import Thesaurus
from sublang.terms.vocabulary import Vocabulary
from sublang.text import concordance
from sublang.text.concordance import Spans
from sublang.text.tokens import TaggedTokens


@dataclass(frozen=True, eq=False)
class Terms:
    """`table` has `term`, `forms`, `score`, `frequency`, `documents` and the score's parts, best first."""

    table: pl.DataFrame
    occurrences: Spans  # `item` is the row in `table`
    vocabulary: Vocabulary
    keys: Hashes  # for each row
    clues: pl.DataFrame  # for each row
    spellings: pl.DataFrame  # `row`, `form`, `count`, and a place where it is used
    dropped: pl.DataFrame  # `key`, `term`, `frequency`, `reason`
    edits: Edits
    thesaurus: Thesaurus  # with the stop terms
    hidden: Spans  # uses of the terms that it drops
    settings: Mapping[str, object]
    coverage: float | None = None  # for `plsa`: the share of documents that have a selected term
    notes: tuple[str, ...] = ()

    def __len__(self) -> int:
        return self.table.height

    @property
    def tokens(self) -> TaggedTokens:
        return self.vocabulary.tokens

    def are(self, condition: pl.Expr) -> Bools:
        """For each row, whether its clues meet the condition."""
        return self.clues.select(condition).to_series().to_numpy()

    @cached_property
    def positions(self) -> pl.DataFrame:
        """Every use of every term: `term`, the document's `id`, the `field` (title or text), `start`, `end`."""
        tokens, spans = self.tokens, self.occurrences
        places = concordance.positions(tokens, spans)
        in_title = tokens.in_title(spans.start)
        shift = tokens.title_ends[places["document"].to_numpy()] * ~in_title
        return places.select(
            term=self.table["term"].gather(spans.item),
            id=tokens.corpus.table["id"].gather(places["document"]),
            field=pl.Series(["text", "title"]).gather(in_title.astype(int)),
            start=pl.col("start") - pl.Series(shift),
            end=pl.col("end") - pl.Series(shift),
        )

    @cached_property
    def merges(self) -> pl.DataFrame:
        """Each `form` that was counted under a `term` spelt otherwise, with its `count` and the `reason`."""
        vocabulary, forms = self.vocabulary, self.spellings
        places = Spans(forms["start"].to_numpy(), forms["length"].to_numpy(), forms["row"].to_numpy())
        own_key = vocabulary.span_keys(places)
        literal_key = vocabulary.keys.of_spans(self.tokens.word, places.start, places.length).hash
        table = forms.select("form", "count", term=self.table["term"].gather(forms["row"])).with_columns(
            is_renamed=pl.Series(own_key).is_in(pl.Series(list(self.edits.renames), dtype=pl.UInt64).implode()),
            is_acronym=(literal_key != own_key) | (own_key != self.keys[places.item]),
        )
        form, term = (table[name].str.to_lowercase().str.replace_all(r"[\s‐‑–-]", "") for name in ("form", "term"))
        is_short = pl.col("term").str.len_chars() * 2 < pl.col("form").str.len_chars()
        reason = (
            pl.when("is_renamed").then(pl.lit("thesaurus"))
            .when(form == term).then(pl.lit("spacing"))
            .when(american(form) == american(term)).then(pl.lit("spelling"))
            .when(pl.col("is_acronym") | is_short).then(pl.lit("acronyms"))
            .otherwise(pl.lit("plurals"))
        )  # fmt: skip
        differs = pl.col("form").str.to_lowercase() != pl.col("term").str.to_lowercase()
        return table.with_columns(reason=reason).filter(differs).select("term", "form", "count", "reason")

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        return {"terms": self.table, "merges": self.merges}
