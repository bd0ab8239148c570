"""Spanish phrasing."""

from sublang.text.languages.grammar import HEAD_FIRST, grammar
from sublang.text.languages.phrasing import Phrasing

PHRASING = Phrasing(grammar(HEAD_FIRST, "de del a al en por", head_first=True))
