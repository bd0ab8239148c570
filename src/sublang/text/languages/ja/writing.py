"""Japanese writing."""

from sublang.text.languages.ja.segmenting import segment
from sublang.text.languages.writing import Writing

WRITING = Writing(segment=segment)
