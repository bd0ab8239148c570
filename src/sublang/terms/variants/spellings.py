"""The letters that make a word's key: the same for its regional, hyphenated and solid spellings."""

import string
import unicodedata
from collections.abc import Collection

import polars as pl

from sublang.text.languages import Language

_GREEK = {
    letter: unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")
    for letter in "αβγδεζηθκλμξπρσστφχψω"
}
# Not inside a Greek word.
_LONE_GREEK = r"^\P{Greek}*(?:\p{Greek}{1,2}(?:\P{Greek}+|$))+$"


def respelt(words: pl.Series, language: Language) -> pl.Series:
    """In one spelling of several: IL-1β as IL-1beta, and in English tumour as tumor."""
    rows = words.str.contains(_LONE_GREEK).arg_true()
    words = words.clone().scatter(rows, words.gather(rows).str.replace_many(_GREEK))
    return language.inflection.respelt(words)


def key_letters(bases: pl.Series, merging: Collection[str], language: Language) -> pl.Series:
    """Without hyphens and spaces, so that "data set" meets "dataset".

    Function words and lone letters keep their spaces, or "a symmetry" would meet "asymmetry".
    """
    if "spelling" in merging:
        bases = respelt(bases, language)
    if "spacing" not in merging:
        return bases + " "
    rows = bases.str.contains("[- ]").arg_true()
    letters = bases.to_frame("base").select(_spaced(pl.col("base"), language)).to_series()
    return letters.scatter(rows, _joined_letters(bases.gather(rows), language))


def _spaced(part: pl.Expr, language: Language) -> pl.Expr:
    stands_alone = part.is_in([*language.words("function-words"), *string.ascii_letters])
    return pl.when(stands_alone & language.writing.is_spaced).then(" " + part + " ").otherwise(part)


def _joined_letters(bases: pl.Series, language: Language) -> pl.Series:
    # A hyphen between digits is a range or a code.
    parts = bases.str.replace_all(r"(\d)-(\d)", "${1}–${2}").str.replace_all(" ", "-", literal=True).str.split("-")
    letters = parts.list.eval(_spaced(pl.element(), language)).list.join("")
    # Nor is "in-port" any "in port", though "in-vitro" is "in vitro".
    is_prefixed = bases.str.contains("^[a-z]{2,}-") & ~bases.is_in(list(language.words("latin-phrases")))
    letters = letters.str.replace(r"^ (\w+) ", "${1}").zip_with(is_prefixed, letters)
    # The "Wind-" of "Wind- und Wasserkraft" is no use of "Wind".
    letters = (letters + "-").zip_with(bases.str.ends_with("-"), letters)
    return letters.zip_with(~bases.str.contains("^-+$"), bases)


def with_twins_joined(bases: pl.Series, letters: pl.Series, counts: pl.Series) -> pl.Series:
    """Where a word is written both solid and with hyphens (on-line, IL6), the commoner gives the letters of both."""
    count, is_hyphenated = pl.col("count"), pl.col("is_hyphenated")
    table = pl.DataFrame({"base": bases, "letters": letters, "count": counts}).with_row_index()
    table = table.with_columns(
        solid=pl.col("letters").str.replace_all(" ", "", literal=True).str.to_lowercase().hash(),
        is_hyphenated=pl.col("base").str.contains(".-."),
    )
    # A word that keeps its capitals is no twin: PE is not P-E.
    is_whole = ~pl.col("base").str.contains(r"\p{Lu}") & ~pl.col("letters").str.contains(" ", literal=True)
    whole = table.filter(~is_hyphenated).join(table.filter(is_hyphenated), on="solid", how="semi").filter(is_whole)
    twins = pl.concat([whole, table.filter(is_hyphenated).join(whole, on="solid", how="semi")])
    twins = twins.with_columns(count.sum().over("solid", "letters"))
    usual = pl.col("letters").sort_by("count", "letters").last().over("solid")
    return letters.clone().scatter(twins["index"], twins.select(usual).to_series())
