"""Patterns over tagged words, such as `^ DET? (is | are) (a | an) ADJ* NOUN`.

A word in lower case or a mark in backticks stands for itself, a tag for any word with that tag, ANY for any token,
INSIDE for any but a closing bracket, UNBROKEN for any but a comma and ~ing for any word with that ending. All quotation
marks are `"`, and all dashes and bullets are `-`. The rest is as in a regular expression.
"""

import re
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, bounds, ranges
from sublang.text.tags import Tag
from sublang.text.tokens import TaggedTokens

_LETTERS = [chr(ord("A") + tag) for tag in Tag]
# Runs are kept to ASCII, for which patterns compile several times faster.
_CLASSES = {"ANY": "[!-~]+", "INSIDE": r"[!-(*-\\^-~]+", "UNBROKEN": r"[!-+\--~]+"}
_CLASSES |= {tag.name: f"{_LETTERS[tag]}[!-~]+" for tag in Tag}
_MARKS = dict.fromkeys("'“”‘’", '"') | dict.fromkeys("–—•", "-")


@dataclass(frozen=True)
class Frame:
    """What stands `before` and `after` a term in a sentence that defines it."""

    strength: int
    before: str
    after: str
    unless_before: str = ""
    unless_after: str = ""
    suits_any_word: bool = False  # "the result is a model that" defines no "result"


def any_of(words: str) -> str:
    return f"({'|'.join(words.split())})"


def fits(column: str, pattern: str) -> pl.Expr:
    """Whether a column of `worded` runs has the pattern."""

    def translated(part: re.Match[str]) -> str:
        word = part[0]
        if word.isspace():
            return ""
        if word.startswith("~"):
            return f"(?:[!-~]{{3,}}{word[1:]} )"
        return f"(?:{_CLASSES[word] if word.isupper() else '[A-Z]' + re.escape(word.strip('`'))} )"

    return pl.col(column).str.contains(re.sub(r"`[^`]+`|~?[^\W\d][\w-]*|\s+", translated, pattern))


def worded(tokens: TaggedTokens, start: Ints, stop: Ints) -> pl.Series:
    """Each run of tokens as a string that patterns can be tried on."""
    lengths = np.maximum(stop - start, 0)
    at = ranges(start, lengths)
    used, word = np.unique(tokens.word[at], return_inverse=True)
    spellings = tokens.spellings.gather(used).str.to_lowercase().replace(_MARKS).str.replace_all("[^!-~]", "_")
    words = pl.Series(_LETTERS).gather(tokens.tag[at]) + spellings.gather(word) + " "
    text, ends = words.str.join("").item(), bounds(words.str.len_bytes().to_numpy())[bounds(lengths)]
    return pl.Series([text[first:last] for first, last in pairwise(ends.tolist())], dtype=pl.String)


def are_among(tokens: TaggedTokens, *lists: str) -> list[Bools]:
    """For up to eight lists and each token, whether it is one of the words; then False, for outside the text."""
    lower, found = tokens.spellings.str.to_lowercase(), np.zeros(len(tokens.spellings), dtype=np.uint8)
    for bit, words in enumerate(map(str.split, lists)):
        words += [mark for mark, plain in _MARKS.items() if plain in words]
        found[lower.is_in(words).to_numpy()] |= 1 << bit
    bits = np.append(found.take(tokens.word), np.uint8(0))
    return [bits & (1 << bit) > 0 for bit in range(len(lists))]
