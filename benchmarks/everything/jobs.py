"""What is timed: every analysis of the catalogue, its other methods, and every language."""

from dataclasses import dataclass, field
from typing import get_args

from sublang.bibliometrics.networks.kinds import KINDS
from sublang.options.terms import Method
from sublang.projects.analyses import ANALYSES

_SOURCES = {"Documents": "export", "Literature": "export", "Authors": "novels"}  # by an analysis's group
_ANSWERS = {"by": "label", "term": "theory", "word": "theory"}
_FILES = ("glossaries", "model", "sheets")


@dataclass(frozen=True)
class Job:
    analysis: str
    source: str
    chosen: dict = field(default_factory=dict)

    @property
    def name(self):
        chosen = (key if value is True else f"{key}={value}" for key, value in self.chosen.items())
        return " ".join([self.analysis, *chosen, f"[{self.source}]"])

    def values(self, given):
        """The form of the analysis, filled in for this input."""
        fields = ANALYSES[self.analysis].fields
        files = {own.name: getattr(given, own.name) for own in fields if own.name in _FILES}
        return {own.name: _ANSWERS[own.name] for own in fields if own.name in _ANSWERS} | files | self.chosen


USUAL = [Job(own.name, _SOURCES.get(own.group, "en")) for own in ANALYSES.values()]
METHODS = [
    *(Job("network", "export", {"kind": kind}) for kind in KINDS if kind != "authors"),
    *(Job("terms", "en", {"method": method}) for method in get_args(Method) if method != "default"),
    Job("map", "export", {"keywords": True}),
    Job("map", "en", {"stability": True}),
    Job("compare", "en", {"unit": "term"}),
    Job("classes", "en", {"method": "abstraction"}),
    Job("evaluate", "en", {"method": "poisson", "leave_one_out": True}),
    Job("train", "en", {"method": "subjects"}),
    Job("train", "ja", {"method": "kanji"}),
    *(Job("train", "novels", {"method": method}) for method in ("style", "delta", "semantic-fields")),
]
LANGUAGES = [Job("map", code) for code in ("fr", "de", "es", "pt", "nl", "it", "ja", "zh")]
LARGEST_PAGES = [
    Job("map", "en", {"terms": 5000}),
    Job("terms", "en", {"all": True}),
    Job("kwic", "en", {"term": "the"}),
]
