"""The occurrences to code, for the study of whether terms are used in their technical sense."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import encode
from sublang.corpus import Corpus
from sublang.errors import TooLittleTextError
from sublang.glossaries.glossary import Glossary, by_group
from sublang.groups import Groups
from sublang.keyness.units import words_of
from sublang.options.declaring import takes_three
from sublang.options.glossaries import SheetOptions
from sublang.results import Outputs, Result, counted
from sublang.stats.keyness import poisson_surprise
from sublang.text import concordance
from sublang.text.concordance import Spans
from sublang.text.languages import language_of
from sublang.text.main_language import choose_language, in_main_language, naming_left_out
from sublang.text.sources import word_tokens
from sublang.text.spelling import folded
from sublang.text.tokens import Tokens, corpus_of

CODES = {
    "SSL": "the dictionary's sense, specialised",
    "SG": "the dictionary's sense, general",
    "DSL": "another sense, specialised",
    "DG": "another sense, general",
}
BANDS = ("top", "bottom")
SUGGESTION = "model_labelled_code"


@dataclass(frozen=True, eq=False)
class SenseSheet(Result):
    """`table` has `field`, `band`, `term`, `definition`, `left`, `match`, `right` and an empty `code`."""

    outputs = Outputs(page="pages.coding_page:coding_page", files={".xlsx": "formats.sheet_files:write_sheet_workbook"})

    table: pl.DataFrame
    name: str = "sheet"
    notes: tuple[str, ...] = ()

    def summary(self) -> str:
        coded = (self.table["code"].cast(pl.String).str.strip_chars() != "").sum() if "code" in self.table else 0
        return f"{counted(self.table.height, 'occurrence')}, {coded:,} of them coded"

    def preview(self) -> pl.DataFrame:
        shown = ("field", "band", "term", "left", "match", "right", "code")
        return self.table.select(name for name in shown if name in self.table).head(10)


@takes_three(SheetOptions)
def sense_sheet(
    corpus: Corpus | Tokens, by: str, glossaries: Glossary | Mapping[str, Glossary], options: SheetOptions
) -> SenseSheet:
    """Each field's top and bottom `words` headwords by Poisson percentile, with up to `per_word` occurrences each."""
    corpus = in_main_language(corpus, options)
    documents, words, language = corpus_of(corpus), options.words, choose_language(corpus, options).language
    with naming_left_out(documents):
        groups = Groups.by_column(documents, by)
        own_glossaries = by_group(glossaries, groups, language)
    tokens = word_tokens(corpus, options)
    (_, uses, names), word_of = (
        words_of(language_of(language), tokens),
        encode(folded(tokens.spellings))[0][tokens.word],
    )
    counts_by_document = tokens.count_matrix(uses.start, uses.item, len(names))
    counts = sparse.csr_array(groups.members.T @ counts_by_document)
    sizes = np.maximum(counts.sum(axis=1), 1)
    means = (sizes.mean() / sizes) @ counts / len(groups)
    parts, notes = [], documents.notes + groups.unlabelled_note()
    for number, glossary in own_glossaries.items():
        field, own = groups.names[number], counts[[number]].toarray()[0]
        exact = np.flatnonzero((own > 0) & names.is_in(glossary.forms["lower"].implode()).to_numpy())
        surprise = poisson_surprise(own[exact] * sizes.mean() / sizes[number], means[exact])
        ranked = exact[np.argsort(-surprise.round(9), kind="stable")]
        top = ranked[: min(words, (len(ranked) + 1) // 2)]
        bands = {"top": top, "bottom": ranked[len(top) :][::-1][:words]}
        if len(ranked) < 2 * words:
            notes += (f"{field} has only {len(ranked)} headwords in its texts, which its two bands share out.",)
        in_field = np.flatnonzero(
            np.repeat(groups.has(np.full(len(documents), number)), np.diff(tokens.document_bounds))
            & np.isin(word_of, exact)
        )
        for band, chosen in bands.items():
            for word in chosen.tolist():
                term, start = names[word], in_field[word_of[in_field] == word]
                # A word's sample does not depend on which other words and fields are in the sheet.
                random = np.random.default_rng([options.seed, zlib.crc32(f"{field} {term}".encode())])
                taken = np.sort(random.permutation(start)[: options.per_word])
                lines = concordance.sentences(tokens, Spans(taken, np.ones_like(taken), taken))
                parts.append(
                    lines.select(
                        field=pl.lit(field),
                        band=pl.lit(band),
                        term=pl.lit(term),
                        definition=pl.lit(" | ".join(glossary.definitions_of(term))),
                        left="left",
                        match="match",
                        right="right",
                        code=pl.lit(""),
                        id=documents.facts["id"].gather(lines["document"]),
                        occurrences=pl.lit(len(start)),
                    )
                )
    if not parts:
        raise TooLittleTextError("No single-word headword occurs in its field's texts. Check which glossary is whose.")
    return SenseSheet(pl.concat(parts), notes=notes)
