"""Japanese and Chinese share characters but draw them differently, so pages and figures say which they hold."""

import re

from sublang.errors import SublangError
from sublang.pages.lettering import FONT

_KANA = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ]")
_CHARACTER = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ一-鿿]")
_TEXT = re.compile(r"<text\b([^>]*)>(.*?)</text>", re.DOTALL)
_CODE = re.compile(r'<style>.*?</style>|<script type="module">.*?</script>', re.DOTALL)
_SAMPLE = 20_000
_KANA_SHARE = 0.05
# By language tag: the national character set, and the fonts of macOS, Windows and Linux.
_STYLES = {
    "zh-Hans": ("gb2312", "PingFang SC, Hiragino Sans GB, Microsoft YaHei, Noto Sans CJK SC, WenQuanYi Micro Hei"),
    "ja": ("shift_jis", "Hiragino Sans, Yu Gothic, Meiryo, Noto Sans CJK JP, IPAexGothic, IPAGothic"),
    "zh-Hant": ("big5", "PingFang TC, Heiti TC, Microsoft JhengHei, Noto Sans CJK TC, WenQuanYi Micro Hei"),
}


def _style_of(characters: list[str]) -> str:
    """A few labels may have no kana. The character set that lacks fewest of their characters then tells."""
    sample = "".join(characters[:: len(characters) // _SAMPLE + 1])
    if len(_KANA.findall(sample)) > _KANA_SHARE * len(sample):
        return "ja"
    return min(_STYLES, key=lambda tag: sample.encode(_STYLES[tag][0], "replace").count(b"?"))


def with_language(page: str) -> str:
    """A browser picks fonts by a page's language. A few names among English text do not change that."""
    if not _CHARACTER.search(page):
        return page
    content = _CODE.sub("", page)
    characters = _CHARACTER.findall(content)
    if 4 * len(characters) <= len(re.findall(" [a-z]+ ", content)):
        return page
    return page.replace('<html lang="en">', f'<html lang="{_style_of(characters)}">', 1)


def with_fonts(svg: str) -> str:
    """The converter takes any font for a character that its first one lacks, so such text gets its own first."""
    if not (characters := _CHARACTER.findall(svg)):
        return svg
    tag = _style_of(characters)

    def lettered(text: re.Match[str]) -> str:
        if not _CHARACTER.search(text[2]):
            return text[0]
        others = re.sub(r' font-family="[^"]*"', "", text[1])
        return f'<text{others} xml:lang="{tag}" font-family="{_STYLES[tag][1]}, {FONT}">{text[2]}</text>'

    return _TEXT.sub(lettered, svg)


def refuse_boxes(svg: str) -> None:
    """A character that no font here has would be drawn as a box."""
    wanted = sorted({character for _, text in _TEXT.findall(svg) for character in _CHARACTER.findall(text)})
    if wanted and (missing := undrawable(wanted)):
        raise SublangError(
            f"No font on this computer has {len(missing):,} of the figure's characters, such as {missing[0]}. Install "
            "Noto Sans CJK (on Debian or Ubuntu: sudo apt install fonts-noto-cjk), or save it as .svg or .html."
        )


def undrawable(characters: list[str]) -> list[str]:
    """All boxes are one glyph, which reads back from a PDF as one character: here, one that no font has."""
    import pypdfium2
    import vl_convert

    lines = "".join(f'<text y="{row + 1}">{text}</text>' for row, text in enumerate(["\u0378", *characters, "\u0378"]))
    size = f'width="9" height="{len(characters) + 3}" font-size="1" font-family="{FONT}"'
    drawn = vl_convert.svg_to_pdf(with_fonts(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{lines}</svg>'))
    found = pypdfium2.PdfDocument(drawn)[0].get_textpage().get_text_range()
    return [character for character in characters if character not in found]
