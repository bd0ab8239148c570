"""Japanese and Chinese: words, terms, and the fonts of their pages and figures."""

import random
import sys
from concurrent.futures import ThreadPoolExecutor

import polars as pl
import pytest

import sublang
from sublang.errors import SublangError
from sublang.pages import fonts
from sublang.pages.charts import as_pdf, as_png
from sublang.pages.lettering import wrapped
from sublang.text.languages import language_of
from sublang.text.languages.compounding import compound_rate


def segment(code, *passages):
    return language_of(code).writing.segment(pl.Series(passages, dtype=pl.String))


def forms_of(code, *texts):
    terms = sublang.extract_terms(sublang.Corpus.from_texts(list(texts)), language=code)
    return {term: set(forms) for term, forms in terms.ranked.select("term", "forms").rows()}


@pytest.mark.parametrize(
    ("code", "text", "words"),
    [
        ("ja", "非線形な持続可能性", "非線形 な 持続 可能性"),
        ("ja", "徳川家康は1603年に", "徳川家康 は 1603年 に"),
        ("ja", "ＣＯ２排出量とCOVID-19", "ＣＯ２ 排出量 と COVID-19"),
        ("ja", "応仁の乱の後", "応仁の乱 の 後"),
        ("zh", "支持向量机和可持续发展", "支持 向量机 和 可持续 发展"),
        ("zh", "長3.5mm的α-澱粉酶", "長 3.5mm 的 α-澱粉酶"),
    ],
)
def test_affixes_names_and_codes_are_one_word(code, text, words):
    assert segment(code, text)["token_words"][0].to_list() == words.split()


@pytest.mark.parametrize("code", ["ja", "zh"])
def test_words_add_up_to_any_text_and_do_not_depend_on_other_passages(code):
    draw = random.Random(1)
    bits = [*"の発電 机和可。.,（）\n\t\0㍿…ﷺ😀ｶﾞー-aＢ3年𠮷e\u0301\u200b", "徳川", "家康", "學習", "\r\n"]
    passages = ["", " ", "電" * 20_000, "ﷺ" * 3000]
    passages += ["".join(draw.choices(bits, k=draw.randrange(40))) for _ in range(200)]
    found = segment(code, *passages)
    for passage, (words, offsets, opens, *_) in zip(passages, found.rows(), strict=True):
        shown = "".join(" " if letter in "\t\r\0\u200b" else letter for letter in passage)
        assert [shown[at : at + len(word)] for word, at in zip(words, offsets, strict=True)] == words
        assert "".join("".join(words).split()) == "".join(shown.split())
        assert opens[:1] != [False]
    assert segment(code, *passages[:3:-1]).reverse().equals(found[4:])


@pytest.mark.parametrize(("code", "text"), [("ja", "太陽電池の効率を測る。"), ("zh", "测量太阳能电池的效率。")])
def test_threads_agree(code, text):
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(lambda _: segment(code, *[text] * 300), range(4))
    assert all(first.equals(other) for other in others)


def test_a_full_stop_with_no_space_ends_a_chinese_sentence_but_a_decimal_point_does_not():
    words, _, opens, *_ = segment("zh", "误差为0.5.土壤很干,作物减产.").row(0)
    assert [word for word, first in zip(words, opens, strict=True) if first] == ["误差", "土壤"]


def test_a_missing_segmenter_gives_the_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "rjieba", None)
    with pytest.raises(SublangError, match=r'pip install "\.\[chinese\]"'):
        segment("zh", "土壤")


def test_japanese_terms_are_whole_compounds_in_any_spelling():
    found = forms_of(
        "ja",
        "再生可能エネルギーは量子コンピュータで調べる。徳川家康は慶長8年に来た。",
        "各再生可能エネルギーと量子コンピューターがある。家康は量子ｺﾝﾋﾟｭｰﾀを見た。",
        "畳み込みニューラルネットワーク（CNN）を使う。CNNは速い。",
    )
    assert {"再生可能エネルギー", "徳川家康"} <= found.keys()
    assert len([term for term in found if term.startswith("量子") and term != "量子"]) == 1
    assert "CNN" in found["畳み込みニューラルネットワーク"]
    assert not {"家康", "慶長", "年", "各再生可能エネルギー"} & found.keys()


def test_chinese_terms_join_both_scripts_and_their_acronyms():
    found = forms_of(
        "zh",
        "本文提出支持向量机(support vector machine,SVM)的算法.支持向量机很快.",
        "我們採用支持向量機。支持向量机和SVM都用于可持续发展.可持续发展很难.",
    )
    assert {"支持向量機", "SVM"} <= found["支持向量机"]
    assert "可持续发展" in found
    assert not any("提出" in term or "採用" in term for term in found)


def test_a_compound_is_rarer_than_its_rarest_part():
    rates = {"排出": 1e-4, "量": 1e-3}
    assert compound_rate(rates, "排出") == 1e-4
    assert 0 < compound_rate(rates, "排出量") <= 1e-5
    assert compound_rate(rates, "排出権") == 0


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("太陽電池の効率", "ja"),
        ("発電 経済 図書館", "ja"),
        ("发电 经济", "zh-Hans"),
        ("發電 經濟 產業 說明", "zh-Hant"),
        ("a study of it by 李 and so on " * 9 + "with the rest of the team here " * 9, "en"),
    ],
)
def test_a_page_says_whose_characters_it_has(text, tag):
    assert fonts.with_language(f'<html lang="en">{text}').startswith(f'<html lang="{tag}">')


def test_only_text_with_such_characters_gets_their_fonts():
    svg = fonts.with_fonts('<text font-family="Arial">cell</text><text font-family="Arial">電池の</text>')
    assert svg.startswith('<text font-family="Arial">cell</text><text xml:lang="ja" font-family="Hiragino Sans,')


def test_characters_with_no_font_are_found():
    assert fonts.undrawable(["\u0379", "\u0380"]) == ["\u0379", "\u0380"]


@pytest.mark.parametrize("draw", [as_png, as_pdf])
def test_a_figure_is_not_drawn_with_boxes(draw, monkeypatch):
    monkeypatch.setattr(fonts, "undrawable", lambda characters: characters)
    with pytest.raises(SublangError, match=r"such as 池.*Noto Sans CJK"):
        draw('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text>電池</text></svg>')


def test_full_width_labels_wrap_sooner():
    assert wrapped("再生可能エネルギーと地域経済政策", 20) == ["再生可能エネルギー", "と地域経済政策"]
