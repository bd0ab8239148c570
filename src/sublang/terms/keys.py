"""Keys that are equal for phrases which differ only in hyphens, spaces, case, number or national spelling.

A key is a polynomial hash of a phrase's letters, so that the key of a phrase follows from those of its words
by array arithmetic, and no phrase has to be built as a string in order to be counted.
"""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import polars as pl

from sublang.arrays import Hashes, Ints, bounds, owners

_BASE = np.uint64(0x9E3779B97F4A7C15)
_OUR = "arm|behavi|col|endeav|fav|flav|harb|hon|hum|lab|neighb|od|rig|rum|sav|tum|vap|vig"
_BRITISH = [
    (r"([a-z]{3})is(e|es|ed|er|ers|ing|able|ation|ations|ational)(?-u:\b)", "${1}iz${2}"),
    (r"lys(e|ed|er|ers|ing)(?-u:\b)", "lyz${1}"),
    (rf"({_OUR})our", "${1}or"),
    (r"(cent|met|lit|fib|theat|calib|tit)re(s?)(?-u:\b)", "${1}er${2}"),
    (r"(model|label|signal|travel|tunnel|channel|fuel|level|cancel|counsel|panel)l(ed|ing|er|or)", "${1}l${2}"),
    (r"(h|p|an|c|f|gyn|pal|arch|(?-u:\b))ae(m|d|sth|sar|cal|ces|co|o|tio)", "${1}e${2}"),
    (r"aemi([ac])", "emi${1}"),
    (r"oe(dem|soph|str|liac)|(rrh|pn)oe(a)|(?-u:\b)(f)oe(t)", "${2}${4}e${1}${3}${5}"),
    (r"(catal|dial|anal|homol)ogue", "${1}og"),
    (r"(def|off|lic)ence", "${1}ense"),
    (r"(?-u:\b)grey", "gray"),
    (r"(?-u:\b)tyre(?-u:\b)", "tire"),
]
_WHOLE_WORDS = {
    "programme": "program", "sulph": "sulf", "aluminium": "aluminum", "ageing": "aging", "artefact": "artifact",
    "mould": "mold", "plough": "plow", "judgement": "judgment", "sceptic": "skeptic", "centred": "centered",
    "manoeuvre": "maneuver", "aeroplane": "airplane", "aerofoil": "airfoil", "leucocyt": "leukocyt",
}  # fmt: skip


def american(words: pl.Series) -> pl.Series:
    """Only ever compared with itself, so it does no harm that "exercise" becomes "exercize"."""
    rows = words.str.contains("|".join([*(pattern for pattern, _ in _BRITISH), *_WHOLE_WORDS])).arg_true()
    respelt = words.gather(rows).str.replace_many(_WHOLE_WORDS)
    for pattern, replacement in _BRITISH:
        respelt = respelt.str.replace_all(pattern, replacement)
    return words.clone().scatter(rows, respelt)


@dataclass(frozen=True, eq=False)
class WordKeys:
    """For each of some words, its `hash` and the `shift` that makes room for it after another."""

    hash: Hashes
    shift: Hashes

    @classmethod
    def of(cls, words: pl.Series, *, ignoring: Collection[str] = ("spacing",)) -> "WordKeys":
        if "spacing" in ignoring:
            # A hyphen between digits is a range or a code.
            words = words.str.replace_all(r"(\d)-(\d)", "${1}–${2}").str.replace_all(r"[- ]", "")
        else:
            words = words + " "
        edges = bounds(words.str.len_bytes().to_numpy())
        letters = np.frombuffer(words.str.join("").item().encode(), dtype=np.uint8)
        longest = int(np.diff(edges).max(initial=0))
        powers = np.concatenate([[np.uint64(1)], np.cumprod(np.full(longest, _BASE))])
        to_the_end = edges[1:][owners(edges)] - np.arange(len(letters))
        running = np.concatenate([[np.uint64(0)], np.cumsum(letters * powers[to_the_end])])
        return cls(np.diff(running[edges]), powers[np.diff(edges)])

    def extended(self, key: Hashes, word: Ints) -> Hashes:
        return key * self.shift[word] + self.hash[word]

    def of_spans(self, word: Ints, start: Ints, length: Ints) -> "WordKeys":
        """The key of each run of words, and its shift, so that it can stand in for a word."""
        key, shift = self.hash[word[start]], self.shift[word[start]]
        for step in range(1, int(length.max(initial=0))):
            longer = np.flatnonzero(length > step)
            following = word[start[longer] + step]
            key[longer] = self.extended(key[longer], following)
            shift[longer] *= self.shift[following]
        return WordKeys(key, shift)

    def followed_by(self, more: "WordKeys") -> "WordKeys":
        return WordKeys(np.concatenate([self.hash, more.hash]), np.concatenate([self.shift, more.shift]))
