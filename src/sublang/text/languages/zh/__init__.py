"""Chinese."""

from sublang.text.languages.language import Language
from sublang.text.languages.zh.inflection import INFLECTION
from sublang.text.languages.zh.phrasing import PHRASING
from sublang.text.languages.zh.wordings import WORDINGS
from sublang.text.languages.zh.writing import WRITING

LANGUAGE = Language("zh", "Chinese", WRITING, INFLECTION, PHRASING, WORDINGS)
