"""Traditional and simplified characters."""

import gzip
from functools import cache
from importlib.resources import files

import msgpack
import polars as pl


@cache
def _simpler() -> dict[int, str]:
    packed = (files("wordfreq") / "data" / "_chinese_mapping.msgpack.gz").read_bytes()
    return dict(msgpack.unpackb(gzip.decompress(packed), strict_map_key=False))


def simplified(text: str) -> str:
    """Character for character."""
    return text.translate(_simpler())


def all_simplified(words: pl.Series) -> pl.Series:
    return words.str.replace_many(list(map(chr, _simpler())), list(_simpler().values()))
