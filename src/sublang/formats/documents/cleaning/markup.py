"""HTML, JATS and MathML inside a text. Only known tags go, so that "x < 3 and y > 2" stays."""

import html
import re

SIGN = r"<[A-Za-z/!正]|&#?\w+;"
RAISED = str.maketrans("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")

_INLINE = (
    "a|b|i|u|em|strong|span|font|sub|sup|inf|italic|bold|sc|scp|small|underline|monospace|tt|code|it|roman|"
    "ext-link|uri|xref|named-content|styled-content|inline-formula|formula|tex|tex-math|alternatives|"
    "inline-graphic|img|math|mi|mn|mo|mrow|msub|msup|msubsup|mfrac|msqrt|mtext|mspace|mstyle|mover|munder|"
    "semantics|mfenced|subscript|superscript|emphasis"
)
_BLOCK = (
    "p|br|hr|div|h[1-6]|li|ul|ol|list|list-item|sec|section|title|abstract|abstracttext|para|simple-para|"
    "blockquote|table|tbody|tr|td|th|body|html|disp-formula|label|caption"
)
_ATTRIBUTES = r"""(?:\s+[\w:.-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s<>"']+))*\s*/?>"""
_BLOCK_TAG = re.compile(rf"(?:(?<!\s)\s+)?</?(?:\w+:)?(?:{_BLOCK}){_ATTRIBUTES}\s*", re.IGNORECASE)
_INLINE_TAG = re.compile(rf"</?(?:(?:jats|mml|ns\d|ce):[\w-]+|{_INLINE}){_ATTRIBUTES}|<正>", re.IGNORECASE)
_UNSEEN = re.compile(
    r"<((?:\w+:)?(?:script|style|annotation))\b[^<>]*>[^<]*</\1>|<!--.{0,2000}?-->|<!\[CDATA\[|\]\]>"
    r"|<((?:\w+:)?(?:title|h[1-6]))>[^<]{0,40}</\2>(?=\s*<(?:\w+:)?(?:p|sec)\b)",
    re.DOTALL | re.IGNORECASE,
)
_FORMULA = re.compile(r"<((?:\w+:)?math)\b[^<>]*>(?:(?!<\1\b).){0,20000}?</\1>", re.DOTALL)
_SCRIPT = re.compile(r"<((?:\w+:)?(su[bp]|inf)(?:erscript|script)?)>\s?([^<>]{1,40}?)\s?</\1>", re.IGNORECASE)
_LOWERED = str.maketrans("0123456789+-−–", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋")
_ENTITY = re.compile(r"&#?\w{1,32};")
_ESCAPE_LEVELS = 3


def without_markup(text: str) -> str:
    for _ in range(_ESCAPE_LEVELS):
        text = _ENTITY.sub(_character, text)
    text = _UNSEEN.sub("", text)
    text = _FORMULA.sub(lambda formula: re.sub(r"(?:(?<!\s)\s+)?<[^<>]*>\s*", "", formula[0]), text)
    text = _SCRIPT.sub(_script, text)
    # Physicists write "<a> slip" and "the mean <u>", and never close them.
    symbols = [f"<{letter}>" for letter in "abuABU" if f"</{letter}>" not in text]

    def tag_or_symbol(tag: re.Match[str]) -> str:
        return tag[0] if tag[0] in symbols else ""

    return re.sub(r"\n{3,}", "\n\n", _INLINE_TAG.sub(tag_or_symbol, _BLOCK_TAG.sub("\n\n", text)))


def after_digit(script: str, *, is_raised: bool) -> str:
    """An exponent or index, written so that it does not run into the number before it."""
    if re.fullmatch(r"[+−–-]?\d+", script):
        return script.translate(RAISED if is_raised else _LOWERED)
    return ("^" if is_raised else "_") + script if re.match(r"[+−–-]?\d|[a-z]$", script) else script


def _script(found: re.Match[str]) -> str:
    """After a letter it is written on the line, as most people type CO2 and m2."""
    before = found.string[max(0, found.start() - 1) : found.start()]
    return after_digit(found[3], is_raised=found[2].lower() == "sup") if before.isdigit() else found[0]


def _character(entity: re.Match[str]) -> str:
    # `unescape` would also read the start of "&notes;" as "&not".
    character = html.unescape(entity[0])
    return entity[0] if len(character) > 2 else character
