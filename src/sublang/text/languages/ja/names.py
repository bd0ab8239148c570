"""People's names."""

import polars as pl

from sublang.text.languages.ja.segmenting import dictionary


def are_half_names(words: pl.Series) -> pl.Series:
    """Surnames, and given names such as 家康 that end another of the words. 空海 is a whole name."""
    tokenizer = dictionary().tokenizer("A")
    endings = {word[cut:] for word in words for cut in (1, 2, 3, 4)}

    def is_half(word: str) -> bool:
        units = tokenizer.tokenize(word)
        kind = units[0].part_of_speech()[2:4] if len(units) == 1 else ()
        return kind == ("人名", "姓") or (kind == ("人名", "名") and word in endings)

    return pl.Series([len(word) <= 4 and is_half(word) for word in words], dtype=pl.Boolean)
