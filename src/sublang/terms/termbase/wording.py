"""Tries a language's patterns on tagged words. `languages.wordings` has the notation."""

import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, bounds, ranges
from sublang.text.languages import language_of
from sublang.text.languages.wordings import PATTERN_WORD
from sublang.text.tags import Tag
from sublang.text.tokens import TaggedTokens

_LETTERS = [chr(ord("A") + tag) for tag in Tag]
# Runs are kept to ASCII, for which patterns compile several times faster.
_CLASSES = {"ANY": "[!-~]+", "INSIDE": r"[!-(*-\\^-~]+", "UNBROKEN": r"[!-+\--~]+"}
_CLASSES |= {tag.name: f"{_LETTERS[tag]}[!-~]+" for tag in Tag}
_MARKS = dict.fromkeys("'“”‘’", '"') | dict.fromkeys("–—•", "-")
_FIRST_UNSPACED = "\u3040"


def _escaped(letter: str) -> str:
    return letter if letter.isascii() else f"%{ord(letter):x};"


@cache
def _marks(language: str) -> dict[str, str]:
    cues = language_of(language).wordings.cues
    return _MARKS | dict(cues.marks if cues else {})


@cache
def _escapes(language: str) -> dict[str, str]:
    """For the letters beyond ASCII that the language's patterns have. No pattern tells the others apart."""
    letters = set(repr(language_of(language).wordings.cues))
    return {letter: _escaped(letter) for letter in letters if not letter.isascii()} | {"’": "'"}


@cache
def _spelt(word: str) -> str:
    """Segmenters differ in where they cut, so a token may end after any letter of an unspaced script."""
    cuts = ["(?: [A-Z])?" * (letter >= _FIRST_UNSPACED) for letter in word[:-1]]
    return "".join(re.escape(_escaped(letter)) + cut for letter, cut in zip(word, [*cuts, ""], strict=True))


def fits(column: str, pattern: str) -> pl.Expr:
    """Whether a column of worded runs has the pattern."""
    return pl.col(column).str.contains(_as_regex(pattern))


@cache
def _as_regex(pattern: str) -> str:
    def translated(part: re.Match[str]) -> str:
        word = part[0]
        if word.isspace():
            return ""
        if word.startswith("~"):
            return f"(?:[!-~]{{3,}}{_spelt(word[1:])} )"
        return f"(?:{_CLASSES[word] if word.isupper() else '[A-Z]' + _spelt(word.strip('`'))} )"

    return re.sub(rf"{PATTERN_WORD}|\s+", translated, pattern)


def wording_of(tokens: TaggedTokens) -> Callable[[Ints, Ints], pl.Series]:
    """What gives each run of tokens, from a start to a stop, as a string that patterns can be tried on."""
    spellings = tokens.spellings.str.to_lowercase().replace(_marks(tokens.language))
    # Each starts with a place for its tag.
    spellings = "_" + spellings.str.replace_many(_escapes(tokens.language)).str.replace_all("[^!-~]", "_") + " "
    letters = np.frombuffer(spellings.str.join().item().encode(), dtype=np.uint8)
    widths = spellings.str.len_bytes().to_numpy()
    firsts = bounds(widths)

    def worded(start: Ints, stop: Ints) -> pl.Series:
        lengths = np.maximum(stop - start, 0)
        at = ranges(start, lengths)
        word = tokens.word.take(at)
        written, edges = letters.take(ranges(firsts.take(word), widths.take(word))), bounds(widths.take(word))
        written[edges[:-1]] = ord("A") + tokens.tag.take(at)
        text, ends = written.tobytes().decode(), edges.take(bounds(lengths))
        return pl.Series([text[first:last] for first, last in pairwise(ends.tolist())], dtype=pl.String)

    return worded


def are_among(tokens: TaggedTokens, *lists: str) -> list[Bools]:
    """For up to eight lists and each token, whether it is one of the words; then False, for outside the text."""
    lower, found = tokens.spellings.str.to_lowercase(), np.zeros(len(tokens.spellings), dtype=np.uint8)
    for bit, words in enumerate(map(str.split, lists)):
        words += [mark for mark, plain in _marks(tokens.language).items() if plain in words]
        words += [word.replace("'", "’") for word in words if word[1:].endswith("'")]
        found[lower.is_in(words).to_numpy()] |= 1 << bit
    bits = np.append(found.take(tokens.word), np.uint8(0))
    return [bits & (1 << bit) > 0 for bit in range(len(lists))]
