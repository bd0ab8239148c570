"""French phrasing."""

from sublang.text.languages.grammar import HEAD_FIRST, grammar
from sublang.text.languages.phrasing import Phrasing

PHRASING = Phrasing(grammar(HEAD_FIRST, "de d' du des à au aux en", head_first=True))
