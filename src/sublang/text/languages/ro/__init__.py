"""Romanian, which must come tagged."""

from sublang.text.languages.language import Language

LANGUAGE = Language("ro", "Romanian")
