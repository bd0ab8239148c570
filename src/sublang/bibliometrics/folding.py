"""The spelling by which names are compared."""

import re
import unicodedata
from functools import lru_cache

_LETTERS = str.maketrans({"ø": "o", "ł": "l", "\u0131": "i", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe", "þ": "th"})
_MARKS = re.compile("[\u0300-\u036f'\u2019`\u02bc]")
_WORD = re.compile(r"[^\W_]+")
SMALL_WORDS = frozenset(re.findall(r"\w+", "the of and for in on at de del della degli di du des da do der fur y et"))


@lru_cache(maxsize=1 << 16)
def words_of(text: str) -> tuple[str, ...]:
    """Without case, accents or punctuation."""
    return tuple(_WORD.findall(_MARKS.sub("", unicodedata.normalize("NFKD", text.casefold())).translate(_LETTERS)))


def folded(text: str) -> str:
    return " ".join(words_of(text))
