"""Portuguese."""

from sublang.text.languages.language import Language
from sublang.text.languages.pt.inflection import INFLECTION
from sublang.text.languages.pt.phrasing import PHRASING
from sublang.text.languages.pt.wordings import WORDINGS
from sublang.text.languages.pt.writing import WRITING

LANGUAGE = Language("pt", "Portuguese", WRITING, INFLECTION, PHRASING, WORDINGS)
