"""The default ranking: a sum of six parts, each of which a reader can check against the texts.

The weights are round numbers, chosen and not fitted. On their scale, 1 roughly triples the odds of being a term.
"""

import polars as pl
from polars import col

from sublang.terms.patterns import Shape

_IS_PHRASE = col("words") > 1
_IS_WORD = ~_IS_PHRASE
_IS_NOMINAL = col("shape") < Shape.ADJECTIVE


def _per_use(count: str) -> pl.Expr:
    return col(count) / col("frequency")


def _is(shape: Shape) -> pl.Expr:
    return col("shape") == shape


# A noun phrase that is neither a fragment of one longer phrase nor a term with a writer's remark before it.
STANDS_ALONE = (
    _IS_NOMINAL
    & (col("trapped") <= 0.75 * col("frequency"))
    & (~col("general_modifier") | col("has_acronym") | col("listed"))
)

# A word that is general elsewhere is a term here as far as it is used much more here.
_ORDINARINESS = ((4 - col("head_keyness")) / 2).clip(0.3, 1)

PARTS = {
    # That a phrase recurs says more than that a word does. A term also builds longer terms.
    "recurrence": (0.2 + 0.7 * _IS_PHRASE) * col("spread").log() + 0.5 * col("containers").log1p(),
    "specificity": 0.25 * col("keyness") + 0.1 * col("least_keyness") * _IS_PHRASE + 0.3 * col("rarity"),
    "wholeness": pl.when(_IS_NOMINAL).then(0.6 * _per_use("alone") + 0.5 * _per_use("ending")).otherwise(0.5)
    - (0.4 + 0.6 * _IS_PHRASE) * _per_use("trapped")
    # However often "signal strength indicator" occurs, it is only ever the end of a longer term.
    - 0.7 * _IS_PHRASE * (col("frequency") / (1 + col("frequency") - col("trapped"))).log(),
    "form": -0.4 * (col("words") - 2).clip(0)
    - 0.5 * _is(Shape.LOOSE)
    - 1.6 * _is(Shape.LINKED)
    - (1.0 - 0.8 * col("technical")) * _is(Shape.ADJECTIVE)
    - 1.3 * _is(Shape.VERB)
    - 2.5 * col("letters")
    - 0.7 * col("has_digit"),
    "generality": -1.8 * col("general_modifier")
    - (0.7 + 1.3 * _IS_WORD) * col("general_head") * _ORDINARINESS
    - (0.3 + 0.7 * _IS_WORD) * col("two_faced_head") * _ORDINARINESS
    - 0.25 * col("senses").log1p() * _IS_WORD
    + 0.3 * (col("concrete") - col("abstract")),
    # Writers define, capitalise and put in titles what matters to them.
    "marking": 1.3 * col("has_acronym")
    + 1.0 * col("listed") * _IS_PHRASE
    + (0.5 + 0.6 * _IS_WORD) * col("capitalised")
    + 0.8 * col("titles") / (col("documents") + 1)
    + 0.4 * col("repeating") / (col("documents") + 1),
}


def default_scores(clues: pl.DataFrame) -> pl.DataFrame:
    parts = clues.select(**{name: part.cast(pl.Float64) for name, part in PARTS.items()})
    return parts.select(pl.sum_horizontal(*PARTS).alias("score"), *PARTS).with_columns(clues["c_value", "keyness"])


def c_value_keyness_scores(clues: pl.DataFrame) -> pl.DataFrame:
    """log(1 + C-value) × keyness^1.5, with keyness measured against general language alone."""
    keyness = col("plain_keyness").alias("keyness")
    return clues.select((col("c_value").log1p() * keyness.clip(0) ** 1.5).alias("score"), "c_value", keyness)


def reasons_to_drop() -> pl.Expr:
    """The wider patterns match much that is plainly no term."""
    is_name = col("capitalised") > 0.5
    return (
        pl.when(_is(Shape.LINKED) & (col("frequency") == 1) & ~is_name & ~col("listed") & ~col("has_acronym"))
        .then(pl.lit("a phrase with a preposition counts only if it recurs, is a name or is in the dictionary"))
        .when(~_IS_NOMINAL & ((col("keyness") < 1.5) | col("general_modifier")))
        .then(pl.lit("an adjective or verb counts only if it is much commoner here than elsewhere"))
    )
