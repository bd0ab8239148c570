"""Romanian, which must come tagged."""

from sublang.text.languages.language import Language
from sublang.text.languages.phrasing import Phrasing
from sublang.text.languages.romance_phrasing import romance_grammar

LANGUAGE = Language("ro", "Romanian", phrasing=Phrasing(romance_grammar("de", ""), conjunction=" și "))
