"""French."""

from sublang.text.languages.fr.inflection import INFLECTION
from sublang.text.languages.fr.phrasing import PHRASING
from sublang.text.languages.fr.wordings import WORDINGS
from sublang.text.languages.fr.writing import WRITING
from sublang.text.languages.language import Language

LANGUAGE = Language("fr", "French", WRITING, INFLECTION, PHRASING, WORDINGS)
