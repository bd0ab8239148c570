"""Italian."""

from sublang.text.languages.it.inflection import INFLECTION
from sublang.text.languages.it.phrasing import PHRASING
from sublang.text.languages.it.wordings import WORDINGS
from sublang.text.languages.it.writing import WRITING
from sublang.text.languages.language import Language

LANGUAGE = Language("it", "Italian", WRITING, INFLECTION, PHRASING, WORDINGS)
