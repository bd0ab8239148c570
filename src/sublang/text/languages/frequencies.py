"""wordfreq's lists, read from its files: importing it, with its tokeniser, takes longer than reading a list."""

import gzip
from functools import cache
from importlib.util import find_spec
from itertools import chain, repeat
from pathlib import Path
from typing import Any

import msgpack


@cache
def _folder() -> Path:
    package = find_spec("wordfreq")
    assert package and package.origin
    return Path(package.origin).with_name("data")


def wordfreq_data(name: str) -> Any:
    packed = (_folder() / f"{name}.msgpack.gz").read_bytes()
    return msgpack.unpackb(gzip.decompress(packed), strict_map_key=False)


def word_bands(code: str, size: str = "small") -> list[list[str]]:
    """Band n has the words whose rate is n centibels below 1. There are none if the language has no such list."""
    is_listed = (_folder() / f"{size}_{code}.msgpack.gz").is_file()
    return list(wordfreq_data(f"{size}_{code}")[1:]) if is_listed else []


def common_words(code: str) -> list[str]:
    """Those used once in a million words or more, commonest first."""
    return list(chain.from_iterable(word_bands(code)))


@cache
def word_rates(code: str) -> dict[str, float]:
    rates: dict[str, float] = {}
    for rarity, band in enumerate(word_bands(code, "large") or word_bands(code)):
        rates.update(zip(band, repeat(10 ** (-rarity / 100))))
    return rates
