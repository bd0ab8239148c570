"""French inflection."""

from sublang.text.languages.inflection import Inflection

INFLECTION = Inflection()
