"""Spanish."""

from sublang.text.languages.es.inflection import INFLECTION
from sublang.text.languages.es.phrasing import PHRASING
from sublang.text.languages.es.wordings import WORDINGS
from sublang.text.languages.es.writing import WRITING
from sublang.text.languages.language import Language

LANGUAGE = Language("es", "Spanish", WRITING, INFLECTION, PHRASING, WORDINGS)
