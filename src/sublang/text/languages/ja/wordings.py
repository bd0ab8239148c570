"""Japanese wordings."""

from sublang.text.languages.wordings import Wordings

WORDINGS = Wordings()
