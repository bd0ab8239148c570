"""Japanese words from Sudachi's short units. An affix is one word with its stem, and so is a full name or a date."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

import polars as pl

from sublang.text.languages import unspaced
from sublang.text.languages.unspaced import IS_NOUN, POS, SCRIPT, TAG, WORD, after, before, joined, retagged

# The longest start of a UniDic part of speech that is here gives the tag and a short name.
_PARTS = {
    "名詞": ("NOUN", "noun"),
    "名詞-普通名詞-サ変可能": ("NOUN", "action"),
    "名詞-普通名詞-サ変形状詞可能": ("NOUN", "action"),
    "名詞-普通名詞-形状詞可能": ("NOUN", "quality"),
    "名詞-普通名詞-副詞可能": ("NOUN", "time"),
    "名詞-普通名詞-助数詞可能": ("NOUN", "unit"),
    "名詞-固有名詞": ("PROPN", "name"),
    "名詞-固有名詞-人名": ("PROPN", "person"),
    "名詞-数詞": ("NUM", "numeral"),
    "名詞-助動詞語幹": ("AUX", ""),
    "代名詞": ("PRON", ""),
    "形状詞": ("ADJ", "quality"),
    "形状詞-助動詞語幹": ("AUX", ""),
    "連体詞": ("ADJ", "adnominal"),
    "副詞": ("ADV", ""),
    "接続詞": ("CCONJ", ""),
    "感動詞": ("INTJ", ""),
    "動詞": ("VERB", "verb"),
    "形容詞": ("ADJ", "adjective"),
    "助動詞": ("AUX", ""),
    "助詞": ("ADP", ""),
    "助詞-接続助詞": ("SCONJ", ""),
    "助詞-準体助詞": ("SCONJ", ""),
    "助詞-終助詞": ("PART", ""),
    "接頭辞": ("NOUN", "prefix"),
    "接尾辞": ("PART", "ending"),
    "接尾辞-名詞的": ("NOUN", "suffix"),
    "接尾辞-名詞的-副詞可能": ("NOUN", "time suffix"),
    "接尾辞-名詞的-助数詞": ("NOUN", "unit"),
    "接尾辞-形状詞的": ("ADJ", "suffix"),
    "記号": ("NOUN", "noun"),
    "補助記号": ("SYM", ""),
    "補助記号-句点": ("PUNCT", ""),
    "補助記号-読点": ("PUNCT", ""),
    "補助記号-括弧開": ("PUNCT", ""),
    "補助記号-括弧閉": ("PUNCT", ""),
    "空白": ("X", ""),
}
_LEMMA = pl.col("lemma")
_LIGHT_VERBS = "する できる 出来る いたす 致す なさる".split()
_DEMONSTRATIVES = "この その あの どの".split()
# Affixes that belong to the sentence and not to the word: 各大学, 学生ら, 細胞内.
_LOOSE_PREFIXES = "各 同 約 全 当 諸 計 翌 現 故 該 両".split()
_OPENING_KANJI = list("大小少左右")
_LOOSE_SUFFIXES = """
    ら 等 たち 達 ども 共 さん 様 君 ちゃん ごと 毎 頃 ごろ 内 外 間 後 前 中 上 下 時 側 付き 向け 以来 以降 以前
    事 為 際 他 旨 以後 以外 以上 以下 自体 自身 あたり 当たり 沿い 済み 寄り
""".split()
# With these a number names a kind, as in 二次電池 and 3次元.
_KINDS = "次 次元 重 相 元 型 価 軸 輪 極 項 面 塩基".split()
# These make one name with の and the word before, as in 応仁の乱 and ベイズの定理.
_EVENTS = "乱 変 役 陣".split()
_NAMED_THINGS = "戦い 合戦 改革 改新 大火 大獄 飢饉 定理 法則 原理 公式 補題 方程式 不等式 パラドックス".split()
_DATED = "年 年間 年度 年代 年中 元年 期 初年 末年".split()
_ERAS = "明治 大正 昭和 平成 令和 西暦 紀元前".split()


@cache
def _dictionary() -> Any:
    unspaced.segmenter("sudachidict_small", "Japanese")
    # Left to itself, Sudachi makes a reading in brackets part of the word before it.
    plugins = {"inputTextPlugin": [{"class": "com.worksap.nlp.sudachi.DefaultInputTextPlugin"}]}
    return unspaced.segmenter("sudachipy", "Japanese").Dictionary(config=json.dumps(plugins), dict="small")


@cache
def _part(levels: tuple[str, ...]) -> tuple[str, str]:
    return _PARTS.get("-".join(levels)) or (_part(levels[:-1]) if levels else ("X", ""))


def short_units(passages: pl.Series) -> pl.DataFrame:
    # Threads can share a dictionary, but not a tokenizer.
    tokenizer = _dictionary().tokenizer("A", fields={"pos", "normalized_form", "dictionary_form"})
    morpheme: Any = None

    def keys() -> Iterator[tuple[str, int]]:
        nonlocal morpheme
        for piece in unspaced.pieces(passages):
            for morpheme in tokenizer.tokenize(piece):
                yield morpheme.raw_surface(), morpheme.word_id()

    def describe(key: tuple[str, int]) -> tuple[str, str, str, str]:
        tag, pos = _part(morpheme.part_of_speech()[:3])
        # The normal form makes one word of コンピュータ and コンピューター, but also of two people's names.
        is_normalised = tag == "NOUN" or pos == "quality"
        return key[0], morpheme.normalized_form() if is_normalised else morpheme.dictionary_form(), tag, pos

    return _in_context(unspaced.token_table(keys(), describe))


def _in_context(tokens: pl.DataFrame) -> pl.DataFrame:
    is_light, is_action = _LEMMA.is_in(_LIGHT_VERBS), POS == "action"
    is_kana = WORD.str.contains(r"^[\p{Hiragana}ー・ 、]+$")
    # The reading in 菩提寺（ぼだいじ） is cut into words that mean nothing there.
    opener = pl.when(~is_kana).then(WORD.is_in(["（", "("])).forward_fill()
    closer = pl.when(~is_kana).then(WORD.is_in(["）", ")"]) | before(WORD == "、")).backward_fill()
    return retagged(
        tokens,
        (is_kana & opener & closer & (SCRIPT == "native"), "X"),
        (is_action & after(is_light), "VERB"),
        (is_light & before(is_action), "AUX"),
        ((POS == "quality") & after(WORD == "な"), "ADJ"),
        ((POS == "adnominal") & WORD.is_in(_DEMONSTRATIVES), "DET"),
        ((_LEMMA == "ない") & (POS == "adjective") & (before(WORD == "で") | before(WORD == "で", 2)), "AUX"),
    )


def _with_numbers(tokens: pl.DataFrame) -> pl.DataFrame:
    is_number = TAG == "NUM"
    tokens = joined(tokens, is_number & before(is_number | (WORD == "第")))
    # 八 is part of the word in 八部衆, and no count.
    is_plain_noun = POS.is_in(["noun", "name", "action"]) & ~WORD.is_in(["世紀", "年代", "か月", "ヶ月", "種類"])
    is_named = before(is_number) & (WORD.is_in(_KINDS) | (before(POS == "numeral") & is_plain_noun))
    is_rank = (WORD == "位") & before(is_number) & before(WORD.is_in(["正", "従"]), 2)
    is_rank |= before(is_rank) & WORD.is_in(["上", "下"])
    tokens = tokens.with_columns(ends=is_named | is_rank, joins=is_named | is_rank | after(is_rank))
    tokens = tokens.with_columns(pos=pl.when("ends").then(pl.lit("noun")).otherwise(POS))
    tokens = joined(tokens, pl.col("joins"))
    is_counter = POS.is_in(["unit", "suffix", "time suffix"]) | WORD.is_in(["世紀", "年代", "か月", "ヶ月", "種類"])
    is_era = (POS.is_in(["name", "person"]) | WORD.is_in(_ERAS) | (IS_NOUN & (WORD.str.len_chars() == 2))) & (
        after(WORD.is_in(["元年", "年間"])) | (after(is_number) & after(WORD == "年", 2))
    )
    is_era |= WORD.is_in(_ERAS) & after(WORD.is_in(_DATED) | is_number)
    tokens = retagged(tokens, (is_era | (before(is_era) & WORD.is_in(_DATED)), "NUM"))
    counts = is_counter & (before(is_number) | (before(is_counter) & before(is_number, 2) & (POS != "unit")))
    return joined(tokens, counts, like="first")


def _with_affixes(tokens: pl.DataFrame) -> pl.DataFrame:
    is_person, is_native = POS == "person", SCRIPT == "native"
    is_katakana = WORD.str.contains(r"^[\p{Katakana}ー]+$") & is_native
    is_gap = (WORD == " ") & before(is_person) & after(is_person)
    is_gap |= (
        WORD.is_in(list("・･=＝")) & before(is_katakana) & after(is_katakana) & (before(is_person) | after(is_person))
    )
    tokens = tokens.with_columns(lemma=pl.when(is_gap).then(pl.lit("")).otherwise(_LEMMA))
    tokens = joined(tokens, is_gap | before(is_gap) | (is_person & before(is_person) & IS_NOUN & before(IS_NOUN)))

    is_loose = ((POS == "prefix") & WORD.is_in(_LOOSE_PREFIXES)) | (WORD.is_in(_LOOSE_SUFFIXES) & before(IS_NOUN))
    is_loose |= POS == "time suffix"
    tokens = tokens.with_columns(pos=pl.when(is_loose).then(pl.lit("loose")).otherwise(POS))
    is_stem = (IS_NOUN | (POS == "quality")) & (POS != "loose") & (TAG != "X")
    is_root = POS.is_in(["adjective", "verb"]) & after(POS == "suffix")  # of 高さ or 読み方
    tokens = tokens.with_columns(lemma=pl.when(is_root).then(WORD).otherwise(_LEMMA))
    # A lone kanji beside a noun is an affix in all but name, or a piece of a name that the dictionary lacks.
    is_lone = is_stem & is_native & (WORD.str.len_chars() == 1) & (POS != "prefix")
    is_suffix = ((POS == "suffix") & (TAG != "X")) | is_lone
    joins = is_suffix & before(is_stem | is_root)
    # In 内閣大改造 and 心臓左心室, the kanji starts the next word although a noun comes before.
    is_opening = WORD.is_in(_OPENING_KANJI) & after(is_stem) & ~after(is_lone)
    joins = (joins & ~is_opening) | before(is_opening)
    joins |= (is_stem | (POS == "action")) & before((POS == "prefix") | (is_lone & ~before(is_stem)))
    joins |= is_katakana & before(is_katakana) & is_stem & before(is_stem) & _is_scrap()
    tokens = joined(tokens, joins)
    is_link = (WORD == "の") & before(IS_NOUN) & after(WORD.is_in(_EVENTS))
    is_link |= (WORD == "の") & before(TAG == "PROPN") & after(WORD.is_in(_NAMED_THINGS))
    is_link |= (WORD == "・") & before(TAG == "PROPN") & after(is_link, 2)
    return joined(tokens, is_link | before(is_link))


def _is_scrap() -> pl.Expr:
    """A loanword that the dictionary lacks is cut into short ones that it has."""
    is_short = WORD.str.len_chars() <= 2
    return is_short | before(is_short)


def segment(passages: pl.Series) -> pl.DataFrame:
    return unspaced.token_columns(passages, _with_affixes(_with_numbers(short_units(passages))))
