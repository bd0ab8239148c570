"""Patterns over tagged words, such as `^ DET? (is | are) (a | an) ADJ* NOUN`.

A word in lower case or a mark in backticks stands for itself, a tag for any word with that tag, ANY for any token and
INSIDE for any but a closing bracket. The rest is as in a regular expression.
"""

import re

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, ranges
from sublang.text.tags import Tag
from sublang.text.tokens import TaggedTokens

_LETTERS = [chr(ord("A") + tag) for tag in Tag]
_CLASSES = {"ANY": "[^ ]+", "INSIDE": r"[^ )\]]+"} | {tag.name: f"{_LETTERS[tag]}[^ ]+" for tag in Tag}


def fits(column: str, pattern: str) -> pl.Expr:
    """Whether a column of `worded` runs has the pattern."""

    def translated(part: re.Match[str]) -> str:
        word = part[0]
        if word.isspace():
            return ""
        return f"(?:{_CLASSES[word] if word.isupper() else '[A-Z]' + re.escape(word.strip('`'))} )"

    return pl.col(column).str.contains(re.sub(r"`[^`]+`|[^\W\d][\w-]*|\s+", translated, pattern))


def worded(tokens: TaggedTokens, start: Ints, stop: Ints) -> pl.Series:
    """Each run of tokens as a string that patterns can be tried on."""
    lengths = np.maximum(stop - start, 0)
    at = ranges(start, lengths)
    words = (
        pl.Series(_LETTERS).gather(tokens.tag[at]) + tokens.spellings.str.to_lowercase().gather(tokens.word[at]) + " "
    )
    runs = pl.DataFrame({"run": np.repeat(np.arange(len(start)), lengths), "word": words}).set_sorted("run")
    joined = runs.group_by("run").agg(pl.col("word").str.join(""))
    return pl.repeat("", len(start), dtype=pl.String, eager=True).scatter(joined["run"], joined["word"])


def is_among(tokens: TaggedTokens, words: str) -> Bools:
    """For each token, whether it is one of the words; then False, for the place just outside the text."""
    is_wanted = tokens.spellings.str.to_lowercase().is_in(words.split()).to_numpy()
    return np.append(is_wanted[tokens.word], False)
