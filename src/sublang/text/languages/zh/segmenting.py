"""Chinese words from Jieba. Traditional characters are read as simplified ones, which is all its dictionary has."""

import gzip
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import accumulate, chain, pairwise

import msgpack
import polars as pl

from sublang.text.languages import unspaced

_TAGS = {
    "NOUN": "n ng nz vn an s t tg f q j l k g x zg",
    "PROPN": "nr nrt nrfg ns nt",
    "VERB": "v vd vg vi vq i",
    "ADJ": "a ad ag b z h",
    "ADV": "d df dg",
    "ADP": "p",
    "CCONJ": "c",
    "NUM": "m mq mg",
    "PRON": "r rr rz rg",
    "AUX": "ul uz ug",
    "PART": "u uj ud uv y e o",
}
_TAG_OF = {pos: tag for tag, all_pos in _TAGS.items() for pos in all_pos.split()}


@cache
def _simpler() -> dict[int, str]:
    packed = (files("wordfreq") / "data" / "_chinese_mapping.msgpack.gz").read_bytes()
    return dict(msgpack.unpackb(gzip.decompress(packed), strict_map_key=False))


def simplified(text: str) -> str:
    """Character for character."""
    return text.translate(_simpler())


def dictionary_words(passages: pl.Series) -> pl.DataFrame:
    jieba = unspaced.segmenter("rjieba", "Chinese")

    def cut(piece: str) -> Iterator[str]:
        simple = simplified(piece)
        # Jieba's guesses at unknown words glue function words to them, as in 向量|机和可|持续.
        words = jieba.cut(simple, False)
        if simple == piece:
            return iter(words)
        return (piece[start:stop] for start, stop in pairwise(accumulate(map(len, words), initial=0)))

    def describe(word: str) -> tuple[str, str, str, str]:
        lemma = simplified(word)
        pos = jieba.tag(lemma, False)[-1][1]
        return word, lemma, _TAG_OF.get(pos, "X"), pos

    return unspaced.token_table(chain.from_iterable(map(cut, unspaced.pieces(passages))), describe)


def segment(passages: pl.Series) -> pl.DataFrame:
    return unspaced.token_columns(passages, dictionary_words(passages))
