"""Which terms can stand for what documents are about, as those on a map must, and how well."""

import polars as pl
from polars import col

from sublang.terms.ranking.termhood import STANDS_ALONE
from sublang.text.languages.grammar import Shape
from sublang.text.scripts import UNSPACED

_IS_WORD = col("label_words") == 1
_IS_NAME = col("capitalised") > 0.5
_HAS_TITLES = col("titles").max() > 0
_TOO_SHORT = rf"^[\p{{L}}--{UNSPACED}]{{1,2}}$|^\d+ \S+$"


def _share(count: str) -> pl.Expr:
    return col(count) / col("frequency")


def _is_dwelt_on(keyness: float, repeating: float, titles: float) -> pl.Expr:
    """Commoner here than elsewhere, repeated within documents, and put in titles."""
    return (
        (col("head_keyness") > keyness)
        & (col("repeating") > repeating * col("documents"))
        & ((col("titles") > titles * col("documents")) | ~_HAS_TITLES)
    )


# Not "vitro", "area network" or "short-term", which lean on other words, nor "accounting for" and "in port".
_IS_WHOLE = (
    STANDS_ALONE
    & (_share("nominal") >= 0.6)
    & (_share("alone") >= pl.when(col("alone") >= 50).then(0.04).otherwise(0.08))
    & (_share("bare") >= pl.when(col("bare") >= 25).then(0.02).otherwise(0.04))
    & (_share("ending") >= pl.when(_IS_NAME | col("has_acronym")).then(0.1).otherwise(0.25))
    & ~col("is_modifier")
    & ~col("leans")
    & (~col("is_compound") | (_share("bare") >= 0.45))
    & (~(_IS_WORD & col("is_adjective")) | (_share("ending") >= 0.5))
    # "North" and "Park" are parts of names.
    & (~(_IS_WORD & _IS_NAME & col("is_common")) | (_share("alone") >= 0.4) | (col("head_keyness") > 2.5))
)
# A symbol, or a short form where it could not be read, is several things at once.
_IS_ONE_THING = ~col("unread") & ~(_IS_WORD & (col("letters") > 0)) & ~col("term").str.contains(_TOO_SHORT)
_IS_SPECIFIC_WORD = (
    pl.when(col("general_words") >= 1).then(_is_dwelt_on(4, 0.5, 0.45))
    .when(~col("is_common") | _IS_NAME).then(True)
    .when(col("two_faced_head")).then(_is_dwelt_on(2.5, 0.45, 0.35))
    .when(col("scholarly_share") > 0.5).then(_is_dwelt_on(0.7, 0.33, 0.18))
    .otherwise(_is_dwelt_on(1, 0.3, 0.15) | _is_dwelt_on(2.2, 0.25, 0.08) | (col("head_keyness") > 4 - col("concrete")))
)  # fmt: skip
_IS_SPECIFIC_PHRASE = col("has_acronym") | (
    (col("general_words") < 1)
    & (~col("general_head") | ((col("scholarly_share") < 0.25) & (col("modifier_keyness") > 2)))
    & (~col("empty_head") | _IS_NAME | col("listed") | col("is_set"))
    & ((col("shape") < Shape.LINKED) | col("listed") | ((col("cohesion") > 0.3) & ~col("general_head")))
)

IS_SUBJECT = _IS_WHOLE & _IS_ONE_THING & pl.when(_IS_WORD).then(_IS_SPECIFIC_WORD).otherwise(_IS_SPECIFIC_PHRASE)

_IS_PHRASE = col("words") > 1
# Documents put in titles, repeat and abbreviate what they are about.
MERIT = (
    col("documents").log()
    + 0.7 * ((col("titles") + 0.3) / (col("documents") + 5)).log() * _HAS_TITLES
    + 0.7 * ((col("repeating") + 0.5) / (col("documents") + 5)).log()
    + 0.2 * col("keyness").clip(upper_bound=4)
    + _IS_PHRASE * (1.2 + 0.2 * col("cohesion").log())
    + 0.7 * col("has_acronym") * (_IS_PHRASE | ~col("is_common"))
    + 0.7 * (_share("alone") - _share("trapped"))
    - 0.6 * col("general_head")
    - 0.2 * col("two_faced_head") * _IS_PHRASE
    - 0.6 * col("holds_short_form")
    - 1.0 * col("scholarly_share")
    - 0.3 * col("senses").log1p() * ~_IS_PHRASE
    - 0.7 * (col("shape") > Shape.PLAIN) * ~col("has_acronym")
)
