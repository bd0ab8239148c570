"""Which spellings are the same word."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import polars as pl

from sublang.arrays import Bools, Index, Ints, find, matches
from sublang.parallel import together
from sublang.terms.variants.census import Census
from sublang.terms.variants.keys import Keys
from sublang.terms.variants.letter_case import cased_words, usual_spellings, with_lower_case
from sublang.terms.variants.spellings import key_letters, with_twins_joined
from sublang.text.languages import Language, language_of
from sublang.text.spelling import folded, plain
from sublang.text.tags import Kind


@dataclass(frozen=True, eq=False)
class CorpusLexicon:
    """A corpus's spellings, in an order that does not depend on the documents'. A row's number is the word's."""

    table: pl.DataFrame  # the census of words, with each one's `lower` case and its `base`
    usual: Ints  # the spelling that it stands for where its case says nothing
    keys: Keys
    language: Language
    merging: frozenset[str]
    documents: int

    def __len__(self) -> int:
        return self.table.height

    @cached_property
    def tokens(self) -> int:
        return int(self.table["count"].sum())

    @cached_property
    def index(self) -> Index:
        return Index(self.table["spelling"])

    @cached_property
    def same_word(self) -> Ints:
        """For each spelling, a number that it shares with its variants."""
        return np.unique(self.keys.hash, return_inverse=True)[1].astype(np.int32)

    @cached_property
    def is_plural(self) -> Bools:
        return (self.table["base"].str.to_lowercase() != self.table["lower"]).to_numpy()

    @cached_property
    def is_name(self) -> Bools:
        """Capitalised, and no common word."""
        is_name = self.table["spelling"].str.contains(r"^\p{Lu}.*\p{Ll}").to_numpy(writable=True)
        if self.language.inflection.capitalises_nouns:
            is_name &= (2 * self.table["names"] > self.table["count"]).to_numpy()
        else:
            is_name[is_name] = ~self.language.inflection.are_common(self.table["lower"].filter(is_name))
        return is_name

    def are_general(self, kind: str) -> Bools:
        """For each spelling, whether it is one of the `nouns` or `modifiers` that every field uses."""
        listed = list(self.language.words(f"general-{kind}"))
        as_written, as_base = (self.table[name].is_in(listed).to_numpy() for name in ("lower", "base"))
        if kind == "nouns":
            return as_base
        if self.language.inflection.handicap is None:
            return as_written
        # An adjective that agrees may be keyed in its feminine, if that is also a noun.
        is_general: Bools = as_written | as_base
        is_general[~is_general] = self._are_forms_of(listed, ~is_general)
        return is_general

    def _are_forms_of(self, adjectives: list[str], rows: Bools) -> Bools:
        words = self.table.filter(rows).select(written="lower", word="lower", kind=pl.lit(int(Kind.ADJECTIVE)))
        is_near = words["word"].str.head(3).is_in([word[:3] for word in adjectives]).to_numpy(writable=True)
        is_near &= self.table["adjectives"].filter(rows).to_numpy() > 0
        is_near[is_near] = self.language.inflection.lemmas(words.filter(is_near)).is_in(adjectives).to_numpy()
        return is_near

    def typed(self, spellings: pl.Series, lemmas: pl.Series | None, *, all_capitals: bool) -> tuple[Ints, Keys]:
        """Words as a user typed them: the row of each (-1 for a new one) and its key.

        One that the corpus never writes in that case is taken for the commonest spelling of its letters.
        `lemmas` are those that a segmenter gave.
        """
        lower = folded(spellings)
        like = self.table.with_row_index("row").filter(pl.col("lower").is_in(lower.implode()), self._is_in_use[:-1])
        commonest = like.sort("telling", "count", "spelling").unique("lower", keep="last")
        row = self.index.find(spellings)
        # WHO is not "who", unless the whole list is typed in capitals.
        is_acronym = (
            matches(spellings, r"^\p{Lu}{2,4}$") & self.language.inflection.are_common(lower) & (not all_capitals)
        )
        nearest = np.append(commonest["row"].to_numpy(), [-1])[find(lower, commonest["lower"])]
        row = np.where(self._is_in_use[row] | is_acronym, row, nearest)
        guessed, unknown = lower.clone(), np.flatnonzero(row < 0)
        if "plurals" in self.merging and len(unknown):
            typed_bases = self.language.inflection.typed_bases
            guessed.scatter(unknown, typed_bases(spellings[unknown], self.table) if lemmas is None else lemmas[unknown])
        guessed = spellings.zip_with(pl.Series(is_acronym), guessed)
        new = Keys.of(key_letters(guessed, self.merging, self.language))
        # The singular of a plural that is never used, or the reverse, is keyed as the corpus has it.
        row_of_base = np.where(row < 0, self.index.find(guessed), row)
        if self.language.inflection.handicap:
            bases = self.table["base"].arg_unique()
            of_base = np.append(bases.to_numpy(), [-1])[find(guessed, self.table["base"][bases])]
            row_of_base = np.where((row < 0) & (of_base >= 0), of_base, row_of_base)
        return row, self.keys.followed_by(new)[np.where(row_of_base >= 0, row_of_base, len(self) + np.arange(len(new)))]

    @cached_property
    def _is_in_use(self) -> Bools:
        """Whether any token is read as each spelling. A last False stands for a word that is not there."""
        telling, count = self.table["telling"].to_numpy(), self.table["count"].to_numpy()
        is_in_use = np.append(telling > 0, False)
        is_in_use[self.usual[telling < count]] = True
        return is_in_use


def build_lexicon(census: Census, merging: Collection[str]) -> CorpusLexicon:
    language = language_of(census.language)
    table = with_lower_case(census.words)
    with_bases = partial(_with_bases, table, census, merging, language)
    usual, based = together(partial(usual_spellings, table, language), with_bases)
    table, keys = based
    return CorpusLexicon(table, usual, keys, language, frozenset(merging), census.documents)


def _with_bases(
    table: pl.DataFrame, census: Census, merging: Collection[str], language: Language
) -> tuple[pl.DataFrame, Keys]:
    table = table.with_columns(lower=folded(table["spelling"]))
    cased = cased_words(table, census.definitions["short"], language)
    if "plurals" not in merging:
        bases = plain(table["spelling"]).zip_with(cased.is_not_null(), table["lower"])
    elif census.lemmas.height:
        bases = cased.fill_null(_given_bases(table, census.lemmas))
    else:
        bases = cased.fill_null(language.inflection.bases(table.with_columns(is_caseless=cased.is_null())))
    table = table.with_columns(base=_with_cased_parts(table, bases, cased))
    letters = key_letters(table["base"], merging, language)
    if "spacing" in merging:
        letters = with_twins_joined(table["base"], letters, table["count"])
        if len(free := language.inflection.free_bases(table)):
            letters = (letters + " ").zip_with(letters.is_in(key_letters(free, merging, language).implode()), letters)
    return table, Keys.of(letters)


def _given_bases(table: pl.DataFrame, lemmas: pl.DataFrame) -> pl.Series:
    lemmas = lemmas.with_columns(lower=folded(lemmas["spelling"])).group_by("lower", "lemma").agg(pl.col("count").sum())
    usual = lemmas.sort("count", "lemma").unique("lower", keep="last")
    return table["lower"].replace(usual["lower"], usual["lemma"])


def _with_cased_parts(table: pl.DataFrame, bases: pl.Series, cased: pl.Series) -> pl.Series:
    """GaN-based is not GAN-based."""
    rows = table["spelling"].str.contains(r"[\p{L}\d]\p{Lu}.*[-‐‑–]|[-‐‑–].*[\p{L}\d]\p{Lu}").arg_true()
    rows = rows.filter(2 * table["telling"][rows] > table["count"][rows])
    parts = pl.DataFrame({"row": rows, "written": plain(table["spelling"][rows]), "base": bases[rows]})
    parts = parts.with_columns(pl.col("written", "base").str.split("-"))
    parts = parts.filter(pl.col("written").list.len() == pl.col("base").list.len()).explode("written", "base")
    is_cased = cased.is_not_null() & table["spelling"].str.contains(r".\p{Lu}")
    own = pl.col("written").replace_strict(
        table["spelling"].filter(is_cased), cased.filter(is_cased), default=pl.col("base"), return_dtype=pl.String
    )
    joined = parts.group_by("row").agg(own.str.join("-"))
    return bases.clone().scatter(joined["row"], joined["written"])
