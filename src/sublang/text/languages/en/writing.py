"""English writing."""

from sublang.text.languages.en.vocabulary import EnglishVocabulary
from sublang.text.languages.writing import Tagging, Writing

WRITING = Writing(tagging=Tagging(EnglishVocabulary(), ("en_ewt-ud-train",), ("en_ewt-ud-dev", "en_ewt-ud-test")))
