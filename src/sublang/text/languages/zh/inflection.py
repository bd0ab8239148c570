"""Chinese words do not inflect, but are written in traditional or in simplified characters."""

from sublang.text.languages.inflection import Inflection
from sublang.text.languages.zh.characters import all_simplified

INFLECTION = Inflection(respelt=all_simplified)
