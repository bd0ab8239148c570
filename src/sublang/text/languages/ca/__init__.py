"""Catalan, which must come tagged."""

from sublang.text.languages.grammar import HEAD_FIRST, grammar
from sublang.text.languages.language import Language
from sublang.text.languages.phrasing import Phrasing

LANGUAGE = Language(
    "ca", "Catalan", phrasing=Phrasing(grammar(HEAD_FIRST, "de d' del dels a", head_first=True), conjunction=" i ")
)
