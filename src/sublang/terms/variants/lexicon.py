"""Which spellings are the same word."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from sublang.arrays import Bools, Index, Ints, find, matches
from sublang.terms.variants.census import Census
from sublang.terms.variants.common_words import are_common
from sublang.terms.variants.keys import Keys
from sublang.terms.variants.letter_case import cased_words, usual_spellings, with_lower_case
from sublang.terms.variants.other_wordings import TWO_SINGULARS
from sublang.terms.variants.spellings import key_letters, with_twins_joined
from sublang.text.languages import Language, language_of
from sublang.text.languages.en import packaged
from sublang.text.languages.en.lemmas import noun_lemma
from sublang.text.spelling import folded, plain

_MAY_BE_PLURAL = r"(?:s|[ai]|ae|en|im|ice|eet|eeth|ese)$"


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

    @property
    def is_english(self) -> bool:
        return self.language.code == "en"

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
        is_name[is_name] = ~are_common(self.table["lower"].filter(is_name))
        return is_name

    def are_general(self, kind: str) -> Bools:
        """For each spelling, whether it is one of the `nouns` or `modifiers` that every field uses."""
        # English adjectives do not agree with their nouns, and are listed as they are written.
        words = self.table["lower" if (kind, self.language.code) == ("modifiers", "en") else "base"]
        return words.is_in(list(self.language.words(f"general-{kind}"))).to_numpy()

    def typed(self, spellings: pl.Series, *, all_capitals: bool) -> tuple[Ints, Keys]:
        """Words as a user typed them: the row of each (-1 for a new one) and its key.

        One that the corpus never writes in that case is taken for the commonest spelling of its letters.
        """
        lower = folded(spellings)
        like = self.table.with_row_index("row").filter(pl.col("lower").is_in(lower.implode()), self._is_in_use[:-1])
        commonest = like.sort("telling", "count", "spelling").unique("lower", keep="last")
        row = self.index.find(spellings)
        # WHO is not "who", unless the whole list is typed in capitals.
        is_acronym = matches(spellings, r"^\p{Lu}{2,4}$") & are_common(lower) & (not all_capitals)
        nearest = np.append(commonest["row"].to_numpy(), -1)[find(lower, commonest["lower"])]
        row = np.where(self._is_in_use[row] | is_acronym, row, nearest)
        guessed = _singulars(plain(spellings), {}) if self.is_english and "plurals" in self.merging else lower
        guessed = spellings.zip_with(pl.Series(is_acronym), guessed)
        new = Keys.of(key_letters(guessed, self.merging, is_english=self.is_english))
        # The singular of a plural that is never used, or the reverse, is keyed as the corpus has it.
        row_of_base = np.where(row < 0, self.index.find(guessed), row)
        return row, self.keys.followed_by(new)[np.where(row_of_base >= 0, row_of_base, len(self) + np.arange(len(new)))]

    @cached_property
    def _is_in_use(self) -> Bools:
        """Whether any token is read as each spelling. A last False stands for a word that is not there."""
        telling, count = self.table["telling"].to_numpy(), self.table["count"].to_numpy()
        is_in_use = np.append(telling > 0, False)
        is_in_use[self.usual[telling < count]] = True
        return is_in_use


def build_lexicon(census: Census, merging: Collection[str]) -> CorpusLexicon:
    is_english = census.language == "en"
    table = with_lower_case(census.words)
    usual = usual_spellings(table, is_english=is_english)
    table = table.with_columns(lower=folded(table["spelling"]))
    cased = cased_words(table, census.definitions["short"], is_english=is_english)
    if "plurals" not in merging:
        bases = plain(table["spelling"]).zip_with(cased.is_not_null(), table["lower"])
    else:
        bases = cased.fill_null(
            _english_bases(table, cased.is_null()) if is_english else _given_bases(table, census.lemmas)
        )
    table = table.with_columns(base=_with_cased_parts(table, bases, cased))
    letters = key_letters(table["base"], merging, is_english=is_english)
    if "spacing" in merging:
        letters = with_twins_joined(table["base"], letters, table["count"])
    return CorpusLexicon(
        table, usual, Keys.of(letters), language_of(census.language), frozenset(merging), census.documents
    )


def _english_bases(table: pl.DataFrame, is_caseless: pl.Series) -> pl.Series:
    """The singular of each spelling, whatever its tags. Spellings that differ only in case share one."""
    seen = dict(table.filter(pl.col("nouns") > 0).group_by("lower").agg(pl.col("nouns").sum()).iter_rows())
    # But AIs is not AIS.
    is_acronyms = pl.col("spelling").str.contains(r"\p{Lu}\w*[\p{Lu}\d]s$")
    is_grammar = pl.col("lower").is_in(list(packaged.word_list("function-words")))
    plurals = table.filter(pl.col("lower").str.contains(_MAY_BE_PLURAL), ~is_acronyms, ~is_grammar, is_caseless)
    usual = plurals.sort("telling", "count", "spelling").unique("lower", keep="last")
    # Capitals that are never seen in the middle of a sentence do not make a name.
    written = plain(usual["spelling"]).zip_with(usual["telling"] > 0, usual["lower"])
    base = pl.col("lower").replace(usual["lower"], _singulars(written, seen))
    return table.select(pl.when(is_acronyms).then(pl.col("lower").str.head(-1)).otherwise(base)).to_series()


def _singulars(written: pl.Series, seen: Mapping[str, int]) -> pl.Series:
    singulars = (
        TWO_SINGULARS[word.lower()][0] if word.lower() in TWO_SINGULARS else noun_lemma(word, seen=seen)
        for word in written
    )
    return pl.Series(singulars, dtype=pl.String)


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
