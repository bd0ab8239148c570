"""Chinese phrasing."""

from sublang.text.languages.grammar import COMPOUNDS, grammar
from sublang.text.languages.phrasing import Phrasing

PHRASING = Phrasing(grammar(COMPOUNDS), participle="", short_word=r"^\p{Han}$", conjunction="与")
