"""Chinese writing."""

from sublang.text.languages.writing import Writing
from sublang.text.languages.zh.segmenting import segment

WRITING = Writing(segment=segment)
