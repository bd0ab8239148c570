"""Chinese phrasing."""

from sublang.text.languages.phrasing import Phrasing

PHRASING = Phrasing()
