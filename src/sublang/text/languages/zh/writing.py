"""Chinese writing."""

from sublang.text.languages.zh.segmenting import segment
from sublang.text.languages.writing import Writing

WRITING = Writing(segment=segment)
