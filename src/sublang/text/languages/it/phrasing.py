"""Italian phrasing."""

from sublang.text.languages.grammar import HEAD_FIRST, grammar
from sublang.text.languages.phrasing import Phrasing

PHRASING = Phrasing(grammar(HEAD_FIRST, "di d' del della dell' dei delle degli a da", head_first=True))
