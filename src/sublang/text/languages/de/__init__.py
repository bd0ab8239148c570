"""German."""

from sublang.text.languages.de.inflection import INFLECTION
from sublang.text.languages.de.phrasing import PHRASING
from sublang.text.languages.de.wordings import WORDINGS
from sublang.text.languages.de.writing import WRITING
from sublang.text.languages.language import Language

LANGUAGE = Language("de", "German", WRITING, INFLECTION, PHRASING, WORDINGS)
