"""Portuguese phrasing."""

from sublang.text.languages.grammar import HEAD_FIRST, grammar
from sublang.text.languages.phrasing import Phrasing

PHRASING = Phrasing(grammar(HEAD_FIRST, "de do da dos das a em por", head_first=True))
