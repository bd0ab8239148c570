"""Dutch phrasing."""

from sublang.text.languages.grammar import HEAD_LAST, grammar
from sublang.text.languages.phrasing import Phrasing

PHRASING = Phrasing(grammar(HEAD_LAST, "van"))
