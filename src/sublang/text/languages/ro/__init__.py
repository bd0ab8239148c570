"""Romanian, which must come tagged."""

from sublang.text.languages.grammar import HEAD_FIRST, grammar
from sublang.text.languages.language import Language
from sublang.text.languages.phrasing import Phrasing

LANGUAGE = Language("ro", "Romanian", phrasing=Phrasing(grammar(HEAD_FIRST, "de", head_first=True), conjunction=" și "))
