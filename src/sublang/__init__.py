"""Learns the language of a field or an author from documents."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

# Imported on first use, so that `sublang --help` starts at once. Editors read the same names from the imports below.
_HOMES = {
    "bibliometrics.networks.building": ["network"],
    "bibliometrics.networks.result": ["BibliometricMap"],
    "bibliometrics.overview.result": ["overview", "Overview"],
    "bibliometrics.trends": ["trends", "Trends"],
    "classify.estimator": ["Classifier"],
    "classify.evaluation": ["evaluate"],
    "classify.prediction": ["predict"],
    "classify.results": ["Classification", "Evaluation", "RankingEvaluation"],
    "classify.training": ["train"],
    "classify.vocabulary": ["Vocabulary"],
    "corpus": ["Corpus"],
    "errors": ["SublangError", "OptionError"],
    "example": ["example_corpus"],
    "fetching.works": ["fetch", "Fetched"],
    "files": ["read", "save", "show"],
    "glossaries.coverage": ["coverage", "Coverage"],
    "glossaries.distinctiveness": ["distinctiveness", "Distinctiveness"],
    "glossaries.glossary": ["Glossary"],
    "glossaries.sense_scores": ["score_senses", "SenseScores"],
    "glossaries.sense_sheet": ["sense_sheet", "SenseSheet"],
    "glossaries.suggestions": ["suggest_senses"],
    "keyness.comparison": ["compare", "Comparison"],
    "loading": ["load"],
    "maps.mapping": ["term_map"],
    "maps.result": ["TermMap"],
    "networks.network": ["Network"],
    "options.classifying": ["TrainOptions", "EvaluateOptions", "PredictOptions"],
    "options.declaring": ["Options"],
    "options.distances": ["DistanceOptions"],
    "options.fetching": ["FetchOptions"],
    "options.glossaries": ["CoverageOptions", "DistinctivenessOptions", "SheetOptions", "ScoreOptions"],
    "options.groups": ["CompareOptions"],
    "options.maps": ["MapOptions"],
    "options.networks": ["NetworkOptions"],
    "options.overview": ["OverviewOptions"],
    "options.reading": ["ReadOptions"],
    "options.style": ["StyleOptions"],
    "options.terms": ["TermOptions", "TermListOptions", "KwicOptions"],
    "options.trends": ["TrendOptions"],
    "options.word_classes": ["LikeOptions", "ClassOptions"],
    "project": ["Project"],
    "projects.saved": ["open_project", "SavedProject"],
    "shards.cluster": ["dask_executor"],
    "style.fields": ["Lexicon"],
    "style.profile": ["style_profile", "StyleProfile"],
    "stylometry.result": ["distances", "Distances"],
    "terms.explanation": ["explain"],
    "terms.extraction": ["extract_terms"],
    "terms.kwic": ["kwic", "Concordance"],
    "terms.ranking.verdicts": ["Verdicts"],
    "terms.result": ["Terms"],
    "terms.thesaurus": ["Thesaurus"],
    "text.pipeline": ["tag", "tokenise"],
    "wordclasses.classes": ["word_classes", "WordClasses"],
    "wordclasses.likeness": ["like_words", "LikeWords"],
}
_HOME_OF = {name: home for home, names in _HOMES.items() for name in names}

if TYPE_CHECKING:
    from sublang.bibliometrics.networks.building import network as network
    from sublang.bibliometrics.networks.result import BibliometricMap as BibliometricMap
    from sublang.bibliometrics.overview.result import Overview as Overview
    from sublang.bibliometrics.overview.result import overview as overview
    from sublang.bibliometrics.trends import Trends as Trends
    from sublang.bibliometrics.trends import trends as trends
    from sublang.classify.estimator import Classifier as Classifier
    from sublang.classify.evaluation import evaluate as evaluate
    from sublang.classify.prediction import predict as predict
    from sublang.classify.results import Classification as Classification
    from sublang.classify.results import Evaluation as Evaluation
    from sublang.classify.results import RankingEvaluation as RankingEvaluation
    from sublang.classify.training import train as train
    from sublang.classify.vocabulary import Vocabulary as Vocabulary
    from sublang.corpus import Corpus as Corpus
    from sublang.errors import OptionError as OptionError
    from sublang.errors import SublangError as SublangError
    from sublang.example import example_corpus as example_corpus
    from sublang.fetching.works import Fetched as Fetched
    from sublang.fetching.works import fetch as fetch
    from sublang.files import read as read
    from sublang.files import save as save
    from sublang.files import show as show
    from sublang.glossaries.coverage import Coverage as Coverage
    from sublang.glossaries.coverage import coverage as coverage
    from sublang.glossaries.distinctiveness import Distinctiveness as Distinctiveness
    from sublang.glossaries.distinctiveness import distinctiveness as distinctiveness
    from sublang.glossaries.glossary import Glossary as Glossary
    from sublang.glossaries.sense_scores import SenseScores as SenseScores
    from sublang.glossaries.sense_scores import score_senses as score_senses
    from sublang.glossaries.sense_sheet import SenseSheet as SenseSheet
    from sublang.glossaries.sense_sheet import sense_sheet as sense_sheet
    from sublang.glossaries.suggestions import suggest_senses as suggest_senses
    from sublang.keyness.comparison import Comparison as Comparison
    from sublang.keyness.comparison import compare as compare
    from sublang.loading import load as load
    from sublang.maps.mapping import term_map as term_map
    from sublang.maps.result import TermMap as TermMap
    from sublang.networks.network import Network as Network
    from sublang.options.classifying import EvaluateOptions as EvaluateOptions
    from sublang.options.classifying import PredictOptions as PredictOptions
    from sublang.options.classifying import TrainOptions as TrainOptions
    from sublang.options.declaring import Options as Options
    from sublang.options.distances import DistanceOptions as DistanceOptions
    from sublang.options.fetching import FetchOptions as FetchOptions
    from sublang.options.glossaries import CoverageOptions as CoverageOptions
    from sublang.options.glossaries import DistinctivenessOptions as DistinctivenessOptions
    from sublang.options.glossaries import ScoreOptions as ScoreOptions
    from sublang.options.glossaries import SheetOptions as SheetOptions
    from sublang.options.groups import CompareOptions as CompareOptions
    from sublang.options.maps import MapOptions as MapOptions
    from sublang.options.networks import NetworkOptions as NetworkOptions
    from sublang.options.overview import OverviewOptions as OverviewOptions
    from sublang.options.reading import ReadOptions as ReadOptions
    from sublang.options.style import StyleOptions as StyleOptions
    from sublang.options.terms import KwicOptions as KwicOptions
    from sublang.options.terms import TermListOptions as TermListOptions
    from sublang.options.terms import TermOptions as TermOptions
    from sublang.options.trends import TrendOptions as TrendOptions
    from sublang.options.word_classes import ClassOptions as ClassOptions
    from sublang.options.word_classes import LikeOptions as LikeOptions
    from sublang.project import Project as Project
    from sublang.projects.saved import SavedProject as SavedProject
    from sublang.projects.saved import open_project as open_project
    from sublang.shards.cluster import dask_executor as dask_executor
    from sublang.style.fields import Lexicon as Lexicon
    from sublang.style.profile import StyleProfile as StyleProfile
    from sublang.style.profile import style_profile as style_profile
    from sublang.stylometry.result import Distances as Distances
    from sublang.stylometry.result import distances as distances
    from sublang.terms.explanation import explain as explain
    from sublang.terms.extraction import extract_terms as extract_terms
    from sublang.terms.kwic import Concordance as Concordance
    from sublang.terms.kwic import kwic as kwic
    from sublang.terms.ranking.verdicts import Verdicts as Verdicts
    from sublang.terms.result import Terms as Terms
    from sublang.terms.thesaurus import Thesaurus as Thesaurus
    from sublang.text.pipeline import tag as tag
    from sublang.text.pipeline import tokenise as tokenise
    from sublang.wordclasses.classes import WordClasses as WordClasses
    from sublang.wordclasses.classes import word_classes as word_classes
    from sublang.wordclasses.likeness import LikeWords as LikeWords
    from sublang.wordclasses.likeness import like_words as like_words
else:  # Out of a type checker's sight, or it would take any misspelt name for a real one.
    __all__ = sorted(_HOME_OF)

    def __getattr__(name: str) -> object:
        if name not in _HOME_OF:
            raise AttributeError(f"module 'sublang' has no attribute '{name}'")
        return getattr(import_module(f"sublang.{_HOME_OF[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
