"""Learns the language of a field or an author from documents."""

from importlib import import_module
from typing import Any

__version__ = "0.1.0"

# Imported on first use, so that `sublang --help` starts at once.
_HOMES = {
    "corpus": ["Corpus"],
    "errors": ["SublangError"],
    "files": ["read", "load", "save", "show"],
    "project": ["Project"],
    "shards.cluster": ["dask_executor"],
    "example": ["example_corpus"],
    "text.pipeline": ["tag", "tokenise"],
    "terms.extraction": ["extract_terms"],
    "terms.explanation": ["explain"],
    "terms.kwic": ["kwic", "Concordance"],
    "terms.result": ["Terms"],
    "terms.thesaurus": ["Thesaurus"],
    "terms.ranking.verdicts": ["Verdicts"],
    "maps.mapping": ["term_map"],
    "maps.network": ["Network"],
    "maps.result": ["TermMap"],
    "keyness.comparison": ["compare", "Comparison"],
    "classify.estimator": ["Classifier"],
    "classify.training": ["train"],
    "classify.classification": ["predict"],
    "style.profile": ["style_profile", "StyleProfile"],
    "wordclasses.classes": ["word_classes", "WordClasses"],
    "wordclasses.likeness": ["like_words", "LikeWords"],
    "glossaries.glossary": ["Glossary"],
    "glossaries.coverage": ["coverage", "Coverage"],
    "glossaries.distinctiveness": ["distinctiveness", "Distinctiveness"],
    "glossaries.sense_sheet": ["sense_sheet", "SenseSheet"],
    "glossaries.sense_scores": ["score_senses", "SenseScores"],
    "glossaries.suggestions": ["suggest_senses"],
    "style.fields": ["Lexicon"],
    "classify.evaluation": ["evaluate"],
    "classify.results": ["Classification", "Evaluation"],
}
_HOME_OF = {name: home for home, names in _HOMES.items() for name in names}
__all__ = sorted(_HOME_OF)


def __getattr__(name: str) -> Any:
    if name not in _HOME_OF:
        raise AttributeError(f"module 'sublang' has no attribute '{name}'")
    return getattr(import_module(f"sublang.{_HOME_OF[name]}"), name)


def __dir__() -> list[str]:
    return __all__
