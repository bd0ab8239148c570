"""The default ranking: a sum of six parts, each of which a reader can check against the texts.

The weights are round numbers, chosen and not fitted. On their scale, 1 roughly triples the odds of being a term.
"""

import polars as pl
from polars import col

from sublang.text.languages.grammar import Shape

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
_IS_NEVER_ALONE = _IS_NOMINAL & (col("alone") == 0)
# Where the work was done may be a term, but not a leading one. "Monte Carlo" mostly modifies, so it is no place.
_IS_PLACE = col("is_place") & (_per_use("ending") >= 0.5)
_MOST_FOR_A_PLACE = 5  # a little over an even chance; a tenth of the rest counts

PARTS = {
    # That a phrase recurs says more than that a word does. A term also builds longer terms.
    "recurrence": (0.2 + 0.7 * _IS_PHRASE) * col("spread").log()
    + 0.15 * col("documents").log()
    + 0.5 * col("containers").log1p(),
    "specificity": 0.3 * col("keyness")
    + 0.3 * col("rarity")
    - 0.1 * _IS_PHRASE * (col("head_keyness") - 2).clip(0)
    - 0.7 * col("scholarly_share"),
    "wholeness": pl.when(_IS_NOMINAL).then(0.8 * _per_use("alone") + 0.5 * _per_use("ending")).otherwise(0.7)
    + 0.2 * col("alone").log1p()
    + 0.4 * _IS_PHRASE * col("cohesion")
    - (0.4 + 0.6 * _IS_PHRASE) * _per_use("trapped")
    # A part that is never used by itself is no term, unless it is a word that builds several.
    - _IS_NEVER_ALONE * pl.when(_IS_PHRASE).then(1.0).otherwise(0.7 * (col("containers") < 2))
    # However often "signal strength indicator" occurs, it is only ever the end of a longer term.
    - 0.7 * _IS_PHRASE * (col("frequency") / (1 + col("frequency") - col("trapped"))).log(),
    "form": -0.2 * (col("words") - 2).clip(0)
    - 0.5 * _is(Shape.LOOSE)
    - (2.1 - 0.3 * col("cohesion")) * _is(Shape.LINKED)
    - (2.8 - 0.8 * col("cohesion")) * _is(Shape.SET)
    - (0.8 - 0.8 * col("technical")) * _is(Shape.ADJECTIVE)
    - 1.3 * _is(Shape.VERB)
    - 2.5 * col("letters")
    - 1.2 * col("has_digit")
    - 0.25 * col("term").str.contains("-", literal=True)
    - 1.0 * col("foreign"),
    "generality": -1.8 * col("general_modifier")
    - (0.5 + 1.5 * _IS_WORD) * col("general_head") * _ORDINARINESS
    - (0.1 + 0.9 * _IS_WORD) * col("two_faced_head") * _ORDINARINESS
    + 0.5 * col("concrete")
    - 0.3 * col("abstract"),
    # Writers define, capitalise and put in titles what matters to them.
    "marking": 2.3 * col("has_acronym")
    + 1.5 * col("listed") * _IS_PHRASE
    + (0.5 + 0.6 * _IS_WORD) * col("capitalised")
    + 0.8 * col("titles") / (col("documents") + 1)
    + 0.4 * col("repeating") / (col("documents") + 1),
}


def default_scores(clues: pl.DataFrame) -> pl.DataFrame:
    parts = clues.select(**{name: part.cast(pl.Float64) for name, part in PARTS.items()})
    excess = (pl.sum_horizontal(*PARTS) - _MOST_FOR_A_PLACE).clip(0)
    parts = parts.with_columns(col("generality") - 0.9 * excess * clues.select(_IS_PLACE).to_series())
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
        .when(
            _is(Shape.SET) & ((col("frequency") < 2) | (col("cohesion") < 0.15)) & ~col("listed") & ~col("has_acronym")
        )
        .then(pl.lit("a phrase with such a preposition or a possessive counts only as a set phrase"))
        .when(~_IS_NOMINAL & ((col("keyness") < 1.5) | col("general_modifier")))
        .then(pl.lit("an adjective or verb counts only if it is much commoner here than elsewhere"))
    )
