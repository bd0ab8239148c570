"""Chinese words from Jieba. Traditional characters are read as simplified ones, which is all its dictionary has."""

from collections.abc import Iterator
from itertools import accumulate, chain, pairwise

import polars as pl

from sublang.text.languages import language_of, unspaced
from sublang.text.languages.unspaced import IS_NOUN, POS, SCRIPT, TAG, WORD, after, before, joined, retagged
from sublang.text.languages.zh.characters import simplified
from sublang.text.languages.zh.tagging import tagged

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
_LEMMA = pl.col("lemma")
_PREFIXES = list("非超微亚反抗半单双多高低自逆准副预跨大小无不弱强")
_DEGREES = list("较更最很越太极过偏之")
_SUFFIXES = list("性化率器机型式度法学者剂量值体物素酶症病组论仪图场区")
# After 可 these make an adjective, as in 可持续, where other verbs make a clause.
_ABLE = "持续 再生 编程 重构 穿戴 降解 扩展 解释 吸入 溶性 伸缩 移植 转换 支配 替代 分离 回收 调谐".split()
# With these a numeral names a kind, as in 三维, 二阶 and 2型.
_KINDS = list("维阶型元相轴价级")
_OPENINGS = "^(?:成纤|成骨|成肌|均方|本征|本构|等离|等温|等值|共沉|共培|二乘|上转换|内分|外周|正则)"
_NAMING_VERBS = "又称 也称 亦称 俗称 简称 统称 称为 称作 是指 又名 又叫 叫做".split()
_TAG_OF = {pos: tag for tag, all_pos in _TAGS.items() for pos in all_pos.split()}


def dictionary_words(passages: pl.Series) -> pl.DataFrame:
    jieba = unspaced.segmenter("rjieba", "Chinese")

    def cut(piece: str) -> Iterator[str]:
        simple = simplified(piece)
        # Jieba's guesses at unknown words glue function words to them, as in 向量|机和可|持续.
        words: list[str] = jieba.cut(simple, False)
        if simple == piece:
            return iter(words)
        return (piece[start:stop] for start, stop in pairwise(accumulate(map(len, words), initial=0)))

    def describe(word: str) -> tuple[str, str, str, str]:
        lemma = simplified(word)
        pos = jieba.tag(lemma, False)[-1][1]
        return word, lemma, _TAG_OF.get(pos, "X"), pos

    return unspaced.token_table(chain.from_iterable(map(cut, unspaced.pieces(passages))), describe)


def _with_sure_tags(tokens: pl.DataFrame) -> pl.DataFrame:
    """The tagger learned from little text, and guesses wildly at some words that the dictionary is sure of."""
    length = WORD.str.len_chars()
    return retagged(
        tokens,
        (_LEMMA.is_in(_NAMING_VERBS), "VERB"),
        (_LEMMA == "等", "PART"),
        (POS.is_in(["n", "nz", "nr", "ns"]) & (length > 2) & ~IS_NOUN, "NOUN"),
        ((POS == "b") & (length > 1), "ADJ"),
    )


def _with_numbers(tokens: pl.DataFrame) -> pl.DataFrame:
    is_number = (TAG == "NUM") & (SCRIPT != "letters")
    tokens = retagged(tokens, (_LEMMA.is_in(_KINDS) & before(is_number), "NOUN"))
    tokens = joined(tokens, _LEMMA.is_in(_KINDS) & before(is_number))
    is_measure = POS.is_in(["q", "m"]) | _LEMMA.is_in([*"例组周天代株份省市级期", "世纪", "年代", "小时", "分钟"])
    return joined(tokens, is_measure & before(is_number) & (TAG != "NUM"), like="first")


def _with_affixes(tokens: pl.DataFrame) -> pl.DataFrame:
    """Jieba leaves affixes, and the characters of words that it lacks, as words of one character."""
    language = language_of("zh")
    is_loose = _LEMMA.is_in(list(language.words("loose-words") | language.words("function-words")))
    is_single, is_open = WORD.str.len_chars() == 1, TAG.is_in(["NOUN", "PROPN", "VERB", "ADJ"])
    tokens = tokens.with_columns(
        stem=~is_loose & is_open & (~is_single | (SCRIPT == "letters")),
        lone=~is_loose & is_single & (SCRIPT == "native") & (TAG != "NUM") & ~POS.is_in(["p", "c", "r", "y", "u"]),
    )
    is_stem, is_lone = pl.col("stem"), pl.col("lone")
    is_prefix = _LEMMA.is_in(_PREFIXES) & after(is_stem | is_lone) & ~before(_LEMMA.is_in(_DEGREES) | (TAG == "NUM"))
    is_prefix &= (_LEMMA != "不") | after(TAG == "ADJ")
    is_prefix |= (_LEMMA == "可") & after(_LEMMA.is_in(_ABLE))
    # These are function words, but not straight after 的, nor in a few words that the dictionary lacks.
    is_prefix |= _LEMMA.is_in(list("成均本内外上下前后共正")) & before(_LEMMA == "的") & after(is_stem | is_lone)
    is_prefix |= (_LEMMA + _LEMMA.shift(-1, fill_value="")).str.contains(_OPENINGS) & is_single
    is_prefix |= (_LEMMA == "最小") & after(_LEMMA.str.starts_with("二"))
    # Characters in a row are a word of their own. One by itself ends the word before it, or else starts the next.
    is_alone = is_lone & ~before(is_lone) & ~after(is_lone)
    is_suffix = _LEMMA.is_in(_SUFFIXES) & before(is_stem)
    is_suffix |= _LEMMA.is_in(list("组法者率值")) & before(~is_single & (TAG == "VERB"))
    is_prefix |= is_alone & ~is_suffix & after(is_stem) & (~before(is_stem) | POS.is_in(["a", "b", "d", "h"]))
    is_suffix |= is_alone & before(is_stem) & ~is_prefix
    joins = is_suffix | before(is_prefix) | (is_lone & before(is_lone & ~is_suffix))
    joins |= is_lone & before(is_suffix) & ~after(is_lone)
    is_hyphen = (WORD == "-") & before(SCRIPT.is_in(["letters", "digits"])) & after(is_stem | is_lone)
    tokens = tokens.with_columns(joins=joins | is_hyphen | before(is_hyphen))
    is_last = pl.col("joins")
    tokens = retagged(tokens, (is_last & before(_LEMMA == "可"), "ADJ"), (is_last & is_single & ~IS_NOUN, "NOUN"))
    return joined(tokens, is_last)


def segment(passages: pl.Series) -> pl.DataFrame:
    tokens = _with_sure_tags(tagged(dictionary_words(passages)))
    return unspaced.token_columns(passages, _with_affixes(_with_numbers(tokens)))
