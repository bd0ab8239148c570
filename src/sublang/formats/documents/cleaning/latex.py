"""LaTeX inside a text, turned into the characters that it would print."""

import re
import unicodedata
from functools import lru_cache

from sublang.formats.documents.cleaning.markup import after_digit

SIGN = r"\\[A-Za-z%&_#$\"'`^~(\[]|\$[^$]+\$"

_ACCENTS = dict(
    zip("`'^\"~=.uvHckr", "\u0300\u0301\u0302\u0308\u0303\u0304\u0307\u0306\u030c\u030b\u0327\u0328\u030a", strict=True)
)
_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma "
    "tau upsilon phi chi psi omega"
).split()
_SYMBOLS = {
    **{start + name: chr(ord("α") + place) for start in ("", "var", "text") for place, name in enumerate(_GREEK)},
    **{name.title(): chr(ord("α") + place).upper() for place, name in enumerate(_GREEK)},
    **{name: f" {name} " for name in "log ln exp sin cos tan min max lim sup inf det dim mod".split()},
    **dict(
        pair.split(":")
        for pair in (
            "times:× pm:± mp:∓ le:≤ leq:≤ leqslant:≤ ge:≥ geq:≥ geqslant:≥ ne:≠ neq:≠ sim:~ simeq:≃ approx:≈ "
            "lesssim:≲ gtrsim:≳ ll:≪ gg:≫ lt:< gt:> equiv:≡ propto:∝ infty:∞ to:→ rightarrow:→ leftarrow:← "
            "cdot:· circ:° degree:° deg:° odot:☉ in:∈ subset:⊂ subseteq:⊆ cup:∪ cap:∩ sum:∑ prod:∏ int:∫ "
            "partial:∂ nabla:∇ sqrt:√ ell:ℓ hbar:ħ prime:′ ast:* star:* otimes:⊗ oplus:⊕ langle:⟨ rangle:⟩ "
            "ldots:… dots:… cdots:… mid:| ss:ß o:ø O:Ø l:ł L:Ł ae:æ AE:Æ oe:œ OE:Œ aa:å AA:Å i:i j:j "
            "copyright:© textcopyright:© textregistered:® texttrademark:™ textendash:– textemdash:— "
            "textquoteright:’ textquoteleft:‘ textquotesingle:' textquotedblleft:“ textquotedblright:” "
            "textless:< textgreater:> textdegree:° textpm:± texttimes:× textbackslash: "
            "textasciitilde:~ textunderscore:_ textbar:| LaTeX:LaTeX TeX:TeX "
            "pounds:£ textsterling:£ euro:€ texteuro:€ textperthousand:‰ dh:ð th:þ S:§ textDelta:Δ textOmega:Ω"
        ).split()
    ),
    **dict.fromkeys("em it bf rm sc tt sl sf cal noindent relax small large maketitle centering".split(), ""),
    **dict.fromkeys("quad qquad par newline item".split(), " "),
}
_SURE_SIGN = re.compile(r"\\(?:[a-z]{2,}\{|(?<=\{\\)[a-z]{2})")
_PREAMBLE = re.compile(r"\\documentclass.{0,5000}?\\begin\s*\{document\}|\\end\s*\{document\}", re.DOTALL)
_UNPRINTED = re.compile(
    r"\\(?:cite[a-z]*|(?:eq|auto|c)?ref|label|usepackage|documentclass|begin|end|[vh]space|includegraphics|"
    r"bibliography\w*|setlength|href(?=\{[^{}]*\}\{))\*?(?:\[[^\[\]]*\])*\{[^{}]*\}"
)
_CODE_POINT = re.compile(r"(\$?)\\unicode\{x([0-9A-Ca-c][0-9A-Fa-f]{3})\}\1")
# \" before a consonant or a space is an escaped quotation mark.
_ACCENT = re.compile(
    r"""\\([`'^~=.]|"(?=[{\\aeiouyAEIOUY])|[uvHckr](?=[ {])) ?(?:\{\\?([A-Za-z])\}|\\([ij])\b ?|([A-Za-z]))"""
)
# A pattern that starts with one fixed character is searched many times faster.
_DOLLAR_MATHS = re.compile(r"\$(?:\$([^$]{1,2000})\$\$|(?<!\\\$)([^$]{1,600})(?<!\\)\$)")
_MATHS = re.compile(_DOLLAR_MATHS.pattern + r"|\\\((.{1,600}?)\\\)|\\\[(.{1,2000}?)\\\]", re.DOTALL)
_COMMAND = re.compile(r"\\([A-Za-z]+)\*?(\{\}| ?)(?=(\{)?)")
_POWER = re.compile(r"\^(?<=\d\^)(?:\{ ?([^{}\\]{1,20}?) ?\}|(-?\d+|[a-z]))")
_KEPT_CARET = "\ue000"
_LAYOUT = re.compile(r"\\[,;:! \\]|~(?=\D)|[{}_^\\]")
# An amount, and then words or a dash that lead up to the next amount.
_AFTER_PRICE = re.compile(r" ?\d[^\\]*(?:[\s(~–/-]|\b[A-Z]{1,3})$")
_ESCAPED = re.compile(r'\\([%&_#$"])')
_TIE = re.compile(r"~(?<=[A-Za-z.]~)(?=\w)")
_SPACING = re.compile(r"\\[\\ ,;:]")


def without_latex(text: str, *, certain: bool = False) -> str:
    """Unless the text is `certain` to be LaTeX, prices, paths and braces are left as they are."""
    if "\\" not in text and "$" not in text:
        return _ungrouped(text) if certain else text
    certain = certain or ("\\" in text and bool(_SURE_SIGN.search(text)))
    if "\\" in text:
        text = _CODE_POINT.sub(lambda found: chr(int(found[2], 16)), text) if "\\unicode" in text else text
        *before_each, rest = _UNPRINTED.split(_PREAMBLE.sub(" ", text) if "{document}" in text else text)
        text = "".join(part.removesuffix("~") for part in before_each) + rest
    text = _with_plain_maths(text)
    if "\\" in text:
        before = text
        text = _COMMAND.sub(lambda found: _command(found, certain), _ACCENT.sub(_accented, text))
        if certain or text != before:
            text, certain = _SPACING.sub(" ", text).replace("\\-", "").replace("\\/", ""), True
        text = _ESCAPED.sub(r"\1", text)
    return _ungrouped(text) if certain else text


def _ungrouped(text: str) -> str:
    text = text.replace("\\{", "{").replace("\\}", "}").replace("{", "").replace("}", "")
    text = text.replace("``", "“").replace("''", "”").replace("---", "—").replace("--", "–")
    return _TIE.sub(" ", text) if "~" in text else text


def _accented(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", (found[2] or found[3] or found[4]) + _ACCENTS[found[1]])


def _command(found: re.Match[str], certain: bool) -> str:
    name, gap, takes_argument = found[1], found[2], found[3]
    if name in _SYMBOLS:
        # After a letter such as \ss, a space only ends the command.
        return _SYMBOLS[name] + (" " if gap == " " and len(name) > 2 and _SYMBOLS[name] else "")
    return "" if (takes_argument and gap != " ") or certain else found[0]


def _with_plain_maths(text: str) -> str:
    pieces: list[str] = []
    done = start = 0
    maths = _MATHS if "\\(" in text or "\\[" in text else _DOLLAR_MATHS
    while found := maths.search(text, start):
        (first, end), kind = found.span(), found.lastindex or 0
        if kind == 2 and not _is_formula(found[2], text[end : end + 1].isdigit()):
            start = end - 1
            continue
        pieces += text[done:first], _plain_formula(found[kind], text[first - 1 : first].isdigit())
        done = start = end
    return "".join(pieces) + text[done:]


@lru_cache(maxsize=2**15)
def _plain_formula(formula: str, is_after_digit: bool) -> str:
    if "^" in formula:
        # The base may stand before the formula, as in 10$^6$.
        base = "0" * is_after_digit
        formula = _POWER.sub(_power, base + formula)[len(base) :]
    formula = formula.replace("\\frac", "").replace("}{", "/")
    formula = _COMMAND.sub(lambda command: _SYMBOLS.get(command[1], ""), formula)
    formula = _LAYOUT.sub(lambda mark: " " * (mark[0] in ("\\,", "\\ ")), formula)
    return " ".join(formula.split()).replace(_KEPT_CARET, "^")


def _power(found: re.Match[str]) -> str:
    return after_digit(found[1] or found[2], is_raised=True).replace("^", _KEPT_CARET)


@lru_cache(maxsize=2**15)
def _is_formula(between: str, is_before_digit: bool) -> bool:
    """Whether what stands between two dollar signs is maths, and not the words between two prices."""
    if is_before_digit and _AFTER_PRICE.match(between):
        return False
    if re.search(r"\\[A-Za-z]|[_^][{\w+-]", between):
        return not re.match(r"[\d,.]+ (?:[a-z]{2,} ){2}", between)
    is_tight = between == between.strip() and not is_before_digit
    return is_tight and not re.search(r"[a-z]{2,} [a-z]{2,}|^[\d,.]+ .*[A-Z]{1,2}$", between)
