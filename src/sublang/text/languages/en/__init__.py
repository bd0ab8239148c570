"""English."""

from sublang.text.languages.en.inflection import INFLECTION
from sublang.text.languages.en.phrasing import PHRASING
from sublang.text.languages.en.wordings import WORDINGS
from sublang.text.languages.en.writing import WRITING
from sublang.text.languages.language import Language

LANGUAGE = Language("en", "English", WRITING, INFLECTION, PHRASING, WORDINGS)
