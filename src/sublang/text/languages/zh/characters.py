"""Traditional and simplified characters."""

from functools import cache

import polars as pl

from sublang.text.languages.frequencies import wordfreq_data


@cache
def _simpler() -> dict[int, str]:
    return dict(wordfreq_data("_chinese_mapping"))


def simplified(text: str) -> str:
    """Character for character."""
    return text.translate(_simpler())


def all_simplified(words: pl.Series) -> pl.Series:
    return words.str.replace_many(list(map(chr, _simpler())), list(_simpler().values()))
