"""Japanese writing."""

from sublang.text.languages.writing import Writing

WRITING = Writing()
