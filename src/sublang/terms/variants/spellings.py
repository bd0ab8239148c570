"""The letters that make a word's key: the same for its British and American, hyphenated and solid spellings."""

import unicodedata
from collections.abc import Collection

import polars as pl

from sublang.text.languages.en.packaged import word_list

_OUR = "arm|behavi|col|endeav|fav|flav|harb|hon|hum|lab|neighb|od|rig|rum|sav|tum|vap|vig"
_BRITISH = [
    (r"([a-z]{3})is(e|es|ed|er|ers|ing|able|ation|ations|ational)(?-u:\b)", "${1}iz${2}"),
    (r"lys(e|ed|er|ers|ing)(?-u:\b)", "lyz${1}"),
    (rf"({_OUR})our", "${1}or"),
    (r"(cent|met|lit|fib|theat|calib|tit)re(s?)(?-u:\b)", "${1}er${2}"),
    (r"(model|label|signal|travel|tunnel|channel|fuel|level|cancel|counsel|panel)l(ed|ing|er|or)", "${1}${2}"),
    (r"(h|p|an|c|f|gyn|pal|arch|(?-u:\b))ae(m|d|sth|sar|cal|ces|co|o|tio)", "${1}e${2}"),
    (r"aemi([ac])", "emi${1}"),
    (r"oe(dem|soph|str|liac)|(rrh|pn)oe(a)|(?-u:\b)(f)oe(t)", "${2}${4}e${1}${3}${5}"),
    (r"(catal|dial|anal|homol)ogue", "${1}og"),
    (r"(def|off|lic)ence", "${1}ense"),
    (r"(?-u:\b)grey", "gray"),
    (r"(?-u:\b)tyre(s?)(?-u:\b)", "tire${1}"),
]
_WHOLE_WORDS = {
    "programme": "program", "sulph": "sulf", "aluminium": "aluminum", "ageing": "aging", "artefact": "artifact",
    "mould": "mold", "plough": "plow", "judgement": "judgment", "sceptic": "skeptic", "centred": "centered",
    "manoeuvre": "maneuver", "aeroplane": "airplane", "aerofoil": "airfoil", "leucocyt": "leukocyt",
}  # fmt: skip
_GREEK = {
    letter: unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")
    for letter in "αβγδεζηθκλμξπρσστφχψω"
}
# Not inside a Greek word.
_LONE_GREEK = r"^\P{Greek}*(?:\p{Greek}{1,2}(?:\P{Greek}+|$))+$"


def american(words: pl.Series) -> pl.Series:
    """Only ever compared with itself, so it does no harm that "exercise" becomes "exercize"."""
    rows = words.str.contains("|".join([*(pattern for pattern, _ in _BRITISH), *_WHOLE_WORDS])).arg_true()
    respelt = words.gather(rows).str.replace_many(_WHOLE_WORDS)
    for pattern, replacement in _BRITISH:
        respelt = respelt.str.replace_all(pattern, replacement)
    return words.clone().scatter(rows, respelt)


def respelt(words: pl.Series, *, is_english: bool) -> pl.Series:
    """In one spelling of several: IL-1β as IL-1beta, and in English tumour as tumor."""
    rows = words.str.contains(_LONE_GREEK).arg_true()
    words = words.clone().scatter(rows, words.gather(rows).str.replace_many(_GREEK))
    return american(words).replace("&", "and") if is_english else words


def key_letters(bases: pl.Series, merging: Collection[str], *, is_english: bool) -> pl.Series:
    """Without hyphens and spaces, so that "data set" meets "dataset".

    Function words and lone letters keep their spaces, or "a symmetry" would meet "asymmetry".
    """
    if "spelling" in merging:
        bases = respelt(bases, is_english=is_english)
    if "spacing" not in merging:
        return bases + " "
    part = pl.element()
    stands_alone = part.is_in(list(word_list("function-words"))) | part.str.contains(r"^[A-Za-z]$")
    spaced = pl.when(stands_alone & is_english).then(" " + part + " ").otherwise(part)
    # A hyphen between digits is a range or a code.
    parts = bases.str.replace_all(r"(\d)-(\d)", "${1}–${2}").str.replace_all(" ", "-", literal=True).str.split("-")
    letters = parts.list.eval(spaced).list.join("")
    # Nor is "in-port" any "in port", though "in-vitro" is "in vitro".
    is_prefixed = bases.str.contains("^[a-z]{2,}-") & ~bases.is_in(list(word_list("latin-phrases")))
    letters = letters.str.replace(r"^ (\w+) ", "${1}").zip_with(is_prefixed, letters)
    return letters.zip_with(~bases.str.contains("^-+$"), bases)


def with_twins_joined(bases: pl.Series, letters: pl.Series, counts: pl.Series) -> pl.Series:
    """Where a word is written both solid and with hyphens (on-line, IL6), the commoner gives the letters of both."""
    solid, count, is_hyphenated = pl.col("solid"), pl.col("count"), pl.col("is_hyphenated")
    table = pl.DataFrame({"base": bases, "letters": letters, "count": counts}).with_row_index()
    table = table.with_columns(
        solid=pl.col("letters").str.replace_all(" ", "", literal=True).str.to_lowercase(),
        is_hyphenated=pl.col("base").str.contains(".-."),
    )
    # A word that keeps its capitals is no twin: PE is not P-E.
    is_whole = ~pl.col("base").str.contains(r"\p{Lu}") & ~pl.col("letters").str.contains(" ", literal=True)
    twins = table.filter(solid.is_in(solid.filter(is_hyphenated).implode()), is_hyphenated | is_whole)
    twins = twins.filter((~is_hyphenated).any().over("solid")).with_columns(count.sum().over("solid", "letters"))
    usual = pl.col("letters").sort_by("count", "letters").last().over("solid")
    return letters.clone().scatter(twins["index"], twins.select(usual).to_series())
