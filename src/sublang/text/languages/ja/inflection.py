"""Japanese lemmas come from the segmenter. This covers the loanwords that its dictionary lacks."""

import polars as pl

from sublang.text.languages.inflection import Inflection

_SOUNDS = {"ヴァ": "バ", "ヴィ": "ビ", "ヴェ": "ベ", "ヴォ": "ボ", "ヴ": "ブ"}


def _respelt(words: pl.Series) -> pl.Series:
    """A long word may drop its last long vowel, as エンコーダー does. カバー is not カバ."""
    return words.str.replace_many(_SOUNDS, leftmost=True).str.replace_all(r"([ァ-ヺー]{3})ー($|[^ァ-ヺ])", "${1}${2}")


INFLECTION = Inflection(respelt=_respelt)
