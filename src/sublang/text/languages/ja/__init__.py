"""Japanese."""

from sublang.text.languages.ja.inflection import INFLECTION
from sublang.text.languages.ja.phrasing import PHRASING
from sublang.text.languages.ja.wordings import WORDINGS
from sublang.text.languages.ja.writing import WRITING
from sublang.text.languages.language import Language

LANGUAGE = Language("ja", "Japanese", WRITING, INFLECTION, PHRASING, WORDINGS)
