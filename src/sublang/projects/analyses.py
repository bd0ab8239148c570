"""The catalogue: every analysis of a project, with its form."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from sublang.bibliometrics.networks.kinds import KINDS
from sublang.errors import OptionError
from sublang.options.classifying import EvaluateOptions, PredictOptions, TrainOptions
from sublang.options.declaring import Options
from sublang.options.distances import DistanceOptions
from sublang.options.fetching import FetchOptions
from sublang.options.glossaries import CoverageOptions, GlossaryOptions, ScoreOptions, SheetOptions
from sublang.options.groups import CompareOptions
from sublang.options.looks import MapLooks
from sublang.options.maps import MapOptions
from sublang.options.networks import NetworkOptions
from sublang.options.overview import OverviewOptions
from sublang.options.reading import ReadOptions
from sublang.options.style import StyleOptions
from sublang.options.terms import KwicOptions, TermListOptions
from sublang.options.trends import TrendOptions
from sublang.options.word_classes import ClassOptions, LikeOptions
from sublang.projects import arguments as own
from sublang.projects.fields import Field, fields_of

READING = fields_of(ReadOptions)
FETCH = (own.QUERY, *fields_of(FetchOptions))
LOOKS = tuple(replace(field, rare=True) for field in fields_of(MapLooks))

_YEARS = next(field for field in READING if field.name == "years")
_KIND = replace(own.KIND, choices=tuple(KINDS))


@dataclass(frozen=True)
class Analysis:
    name: str
    title: str
    question: str
    group: str
    options: type[Options] = Options
    arguments: tuple[Field, ...] = ()  # what it takes beside its options
    command: str = ""  # if that is not its name
    is_map: bool = False

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        """What must be given comes first, and what is rare last."""
        every = (*self.arguments, *fields_of(self.options, self.name), *(LOOKS if self.is_map else ()))
        return tuple(sorted(every, key=lambda field: (not field.required, field.rare, field.kind == "file")))

    def as_json(self) -> dict[str, Any]:
        about = {name: getattr(self, name) for name in ("name", "title", "question", "group")}
        return about | {"fields": [field.as_json() for field in self.fields]}


# fmt: off
_EVERY = (
    Analysis("read", "Documents", "What is in my files?", "Documents"),
    Analysis("map", "Term map", "How is the field organised?", "Terms", MapOptions,
             (_YEARS, *own.KEYWORDS, own.QUOTES), is_map=True),
    Analysis("terms", "Termbase", "What are this field's terms?", "Terms", TermListOptions, (own.QUOTES,)),
    Analysis("kwic", "Concordance", "How is this term used?", "Terms", KwicOptions, (own.TERM,)),
    Analysis("overview", "Overview", "Who wrote what, where and when?", "Literature", OverviewOptions),
    Analysis("network", "Networks", "Who works together, and what is read together?", "Literature", NetworkOptions,
             (_KIND, own.QUOTES), is_map=True),
    Analysis("trends", "Trends", "How has the field changed?", "Literature", TrendOptions, (*own.KEYWORDS, own.QUOTES)),
    Analysis("compare", "Compare groups", "Which words set each group apart?", "Groups", CompareOptions,
             (own.BY, own.QUOTES)),
    Analysis("train", "Train", "Can the groups be learned, to sort new documents?", "Groups", TrainOptions, (own.BY,)),
    Analysis("evaluate", "Evaluate", "How well would classifying work?", "Groups", EvaluateOptions,
             (own.BY, *own.TEST)),
    Analysis("classify", "Classify", "Which group is each document in, and why?", "Groups", PredictOptions,
             (own.MODEL, own.DOCUMENTS)),
    Analysis("coverage", "Coverage", "How well does a dictionary cover the texts?", "Dictionaries", CoverageOptions,
             (own.GLOSSARIES, own.QUOTES)),
    Analysis("distinctiveness", "Distinctiveness", "How far apart are dictionaries?", "Dictionaries", GlossaryOptions,
             (own.COMPARED_GLOSSARIES,)),
    Analysis("senses-sheet", "Code senses", "Which uses of terms should I code?", "Dictionaries", SheetOptions,
             (own.BY, own.GLOSSARIES, own.SUGGEST), "senses sheet"),
    Analysis("senses-score", "Score senses", "Are terms used in their technical sense?", "Dictionaries", ScoreOptions,
             (own.SHEETS, own.FAMILIES), "senses score"),
    Analysis("style", "Style profiles", "Which semantic fields mark each author?", "Authors", StyleOptions, (own.BY,)),
    Analysis("distances", "Distances", "Which texts are alike in style?", "Authors", DistanceOptions),
    Analysis("classes", "Word classes", "Which words behave alike here?", "Words", ClassOptions, (own.QUOTES,)),
    Analysis("like", "Similar words", "Which words are used like this one?", "Words", LikeOptions,
             (own.WORD,), "classes"),
)
# fmt: on
ANALYSES = {analysis.name: analysis for analysis in _EVERY}


def analysis_named(name: object) -> Analysis:
    if not isinstance(name, str) or name not in ANALYSES:
        raise OptionError(f"There is no analysis {str(name)[:60]!r}. Choose from: {', '.join(ANALYSES)}.")
    return ANALYSES[name]


def catalogue() -> dict[str, Any]:
    """Every form, as JSON."""
    fetch = {"title": "Fetch from OpenAlex", "question": "Which papers do you want?"}
    return {
        "analyses": [analysis.as_json() for analysis in _EVERY],
        "reading": {"fields": [field.as_json() for field in READING]},
        "fetch": fetch | {"fields": [field.as_json() for field in FETCH]},
    }
