"""Mends the words that typesetting took apart."""

import re
import unicodedata
from collections import Counter

import wordfreq

# PDFium marks a hyphen at the end of a line with one of the first two.
_BROKEN_WORD = re.compile(r"\b(\w+)(?:[\ufffe\x02\u00ad]\n?|[-‐]\n)(\w+)")
# TeX's fonts keep ligatures at these codes: 11 to 15 in the old encoding, 27 to 31 in the newer one.
_LIGATURES = {start + place: letters for start in (11, 27) for place, letters in enumerate("ff fi fl ffi ffl".split())}
_LIGATURE = re.compile(r"[\x0b-\x0f\x1b-\x1f](?:(?=[a-z])|(?<=[A-Za-z].))")
ACCENTS = dict(
    zip("´`¨ˆ˜¸ˇ˘˚˝˙¯˛", "\u0301\u0300\u0308\u0302\u0303\u0327\u030c\u0306\u030a\u030b\u0307\u0304\u0328", strict=True)
)
# A grave accent that opens a word is a quotation mark, and an acute one in "it´s" is an apostrophe.
_ACCENTED = re.compile(
    r"(?:(?<=[^\W\d])`(?=[aeiouıAEIOU])|´(?!(?:s|t|ll|re|ve|d|m)\b)|[¨ˆ˜ˇ˘˚˝˙¯]|¸(?=[cCsStT])|˛(?=[aeAE]))[A-Za-zı]"
    r"|[cCsStT]¸"
)


def with_whole_letters(text: str) -> str:
    text = _LIGATURE.sub(lambda code: code[0].translate(_LIGATURES), text)
    text = re.sub("[ﬀ-ﬆ]", lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    return _ACCENTED.sub(_accented, text)


def _accented(found: re.Match[str]) -> str:
    return with_accent(*sorted(found[0], key=lambda character: character in ACCENTS))


def with_accent(letter: str, accent: str) -> str:
    return unicodedata.normalize("NFC", letter.replace("ı", "i") + ACCENTS[accent])


def with_whole_words(text: str) -> str:
    """Join "exam-ple", but keep the hyphen of "low-energy". The document's own usage decides first."""
    text = _with_closed_ligatures(text)
    used = Counter(re.findall(r"\w+(?:-\w+)?", _BROKEN_WORD.sub(" ", text).lower()))

    def mend(found: re.Match[str]) -> str:
        start, end = found[1], found[2]
        joined, hyphenated = start + end, f"{start}-{end}"
        if used[joined.lower()] != used[hyphenated.lower()]:
            return max(joined, hyphenated, key=lambda word: used[word.lower()])
        if not (start[-1].isalpha() and end[0].islower()):
            return joined if joined.isupper() and _zipf(joined) > 2 else hyphenated
        are_words = len(start) > 2 and len(end) > 2 and min(_zipf(start), _zipf(end)) > 3.3
        return hyphenated if (are_words or start.isupper()) and _zipf(joined) < 2 else joined

    return _BROKEN_WORD.sub(mend, text).replace("\ufffe", "-")


def _with_closed_ligatures(text: str) -> str:
    """Some fonts leave a gap after each ligature, as in "the fi rst eff ect"."""
    if len(re.findall(r"\bf[il] [a-z]", text)) <= len(re.findall(r"\bf[il][a-z]", text)):
        return text

    def mend(found: re.Match[str]) -> str:
        start, end = found[1], found[2]
        return start if not start.endswith("ff") or _zipf(start) < 2.5 or _zipf(start + end) > 1.5 else found[0]

    return re.sub(r"\b(\w*(?:ff|fi|fl)) (?=([a-z]+))", mend, text)


def _zipf(word: str) -> float:
    return wordfreq.zipf_frequency(word, "en")
