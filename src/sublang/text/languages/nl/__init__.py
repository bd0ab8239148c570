"""Dutch."""

from sublang.text.languages.language import Language
from sublang.text.languages.nl.inflection import INFLECTION
from sublang.text.languages.nl.phrasing import PHRASING
from sublang.text.languages.nl.wordings import WORDINGS
from sublang.text.languages.nl.writing import WRITING

LANGUAGE = Language("nl", "Dutch", WRITING, INFLECTION, PHRASING, WORDINGS)
