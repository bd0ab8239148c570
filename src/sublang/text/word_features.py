"""What every tagger sees of a word, whatever its language and context."""

import polars as pl

from sublang.arrays import Index, encode
from sublang.text.spelling import plain

# Marks what is known only of the last part of a word.
HYPHENATED = pl.when(pl.col("head") != pl.col("word")).then(pl.lit("-")).otherwise(pl.lit(""))


def word_forms(spellings: pl.Series) -> pl.DataFrame:
    """Each word as `written`, as a lower-case `word`, its `head` and its `shape`."""
    spellings = plain(spellings)
    outline, shapes = encode(spellings.str.replace_all(r"\p{Ll}+", "x"))
    for pattern, mark in ((r"\p{Lu}{2,}", "XX"), (r"\d+", "d"), (r"\p{Lu}", "X")):
        shapes = shapes.str.replace_all(pattern, mark)
    word = spellings.str.to_lowercase().str.replace_all(r"\d", "0")
    shape = shapes.str.slice(0, 7).gather(outline)
    return pl.DataFrame({"written": spellings, "word": word, "head": last_parts(word), "shape": shape})


def last_parts(words: pl.Series) -> pl.Series:
    """The last part of a hyphenated word says most about the whole."""
    return words.str.replace(r"^.+-(.)", "${1}")


def affixes() -> list[pl.Expr]:
    word = pl.col("word")
    suffixes = [word.str.tail(length).alias(f"suffix{length}") for length in (1, 2, 3, 4, 5)]
    return suffixes + [word.str.head(length).alias(f"prefix{length}") for length in (1, 2, 3)]


def look_up(words: pl.Series, index: Index, facts: pl.Series) -> pl.Series:
    return facts.gather(pl.Series(index.find(words)).replace(-1, None)).fill_null("")
