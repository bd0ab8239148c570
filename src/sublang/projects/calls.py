"""From the checked values of a form to the call of the library."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import sublang
from sublang.corpus import Corpus
from sublang.loading import load
from sublang.options.declaring import Options, declared
from sublang.options.maps import keyword_columns
from sublang.options.terms import TermOptions
from sublang.project import Project, load_glossaries, takes_corrections
from sublang.projects.analyses import Analysis
from sublang.projects.state import State


@dataclass(frozen=True, eq=False)
class Call:
    """One analysis of a stored project, with the values in force. A file is still its stored path."""

    state: State
    analysis: Analysis
    values: Mapping[str, Any]

    @cached_property
    def project(self) -> Project:
        reading = self.state.read_options()
        if "years" in self.values:
            reading = replace(reading, years=self.values["years"])
        project = Project(self.state.inputs(), reading, corrections=self.state.curation().corrections)
        if others := self.files("documents"):
            project = project.held_out(others, {}) or project
        return project.unmerged() if self.analysis.name == "classify" else project

    @cached_property
    def options(self) -> Options:
        given: dict[str, Any] = {
            option.name: self.state.file(self.values[option.name]) if option.about.file else self.values[option.name]
            for option in declared(self.analysis.options)
            if option.name in self.values
        }
        if "cluster_names" in given:
            given["cluster_names"] = {int(number): name for number, name in given["cluster_names"].items()}
        if columns := keyword_columns(self.values.get("keywords", False), self.values.get("keyword_columns")):
            given["keywords"] = columns
        return self.analysis.options(**given)

    @property
    def reads_documents(self) -> bool:
        name = self.analysis.name
        return name != "senses-score" and (name != "distinctiveness" or "by" in self.values)

    @property
    def is_of_terms(self) -> bool:
        return takes_corrections(self.options)

    @cached_property
    def corpus(self) -> Corpus:
        ranks_terms = isinstance(self.options, TermOptions) or self.analysis.is_map
        for_terms = ranks_terms and not getattr(self.options, "keywords", False)
        return self.project.documents(self.values.get("language"), for_terms=for_terms)

    def named_files(self, name: str) -> list[tuple[str | None, str]]:
        """The stored paths of a field of several, each with the name that it was given."""
        return [
            (None, own) if isinstance(own, str) else (own["name"], own["path"]) for own in self.values.get(name, ())
        ]

    def files(self, name: str) -> list[Path]:
        return [self.state.file(stored) for _, stored in self.named_files(name)]

    def result(self) -> Any:
        values = self.values
        match self.analysis.name:
            case "read":
                return self.corpus
            case "classify":
                return self._run(load(self.state.file(values["model"]), kind="model"))
            case "evaluate":
                held_out = self.project.held_out(self.files("test"), values.get("test_where", {}))
                options: Any = self.options
                options = replace(options, test=held_out.documents()) if held_out else options
                return self.project.run(options, values["by"], corpus=self.corpus)
            case "coverage":
                return self._run(self._glossaries())
            case "distinctiveness":
                return self._distinctiveness()
            case "senses-sheet":
                sheet = self._run(values["by"], self._glossaries())
                return sublang.suggest_senses(sheet) if values.get("suggest") else sheet
            case "senses-score":
                return self._scores()
        needed = (field for field in self.analysis.arguments if field.required or field.name == "kind")
        return self._run(*(values.get(field.name, field.default) for field in needed))

    def _run(self, *arguments: object) -> Any:
        return self.project.run(self.options, *arguments, corpus=self.corpus)

    def _glossaries(self, *, as_mapping: bool = False) -> Any:
        files = [(name, self.state.file(stored)) for name, stored in self.named_files("glossaries")]
        return load_glossaries(files, self.values.get("language"), as_mapping=as_mapping)

    def _distinctiveness(self) -> Any:
        glossaries, keywords = self._glossaries(as_mapping=True), self.project.keywords(self.options)
        return sublang.distinctiveness(glossaries, corpus=self.corpus if self.reads_documents else None, **keywords)

    def _scores(self) -> Any:
        sheets = [load(path, kind="sheet") for path in self.files("sheets")]
        families = {name: own.split(",") for name, own in self.values.get("families", {}).items()}
        families = {name: [field.strip() for field in own] for name, own in families.items()}
        return sublang.score_senses(*sheets, families=families, **self.options.given())
