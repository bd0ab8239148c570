"""Runs an analysis of the catalogue on a stored project."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from sublang.errors import OptionError, SublangError
from sublang.formats.atomic import write_all
from sublang.formats.documents.selection import year_range
from sublang.formats.thesaurus_files import write_thesaurus
from sublang.loading import load
from sublang.options.fetching import FetchOptions
from sublang.options.looks import MapLooks
from sublang.project import is_of_one_language
from sublang.projects.analyses import FETCH, LOOKS, READING, Analysis, analysis_named
from sublang.projects.calls import Call
from sublang.projects.commands import command_for
from sublang.projects.fields import Field, in_words
from sublang.projects.names import THESAURI, own_place
from sublang.projects.outcome import Outcome, worded
from sublang.projects.state import State
from sublang.projects.values import checked, refuse_missing
from sublang.terms.thesaurus import Thesaurus


@dataclass(frozen=True, eq=False)
class Request:
    """An analysis whose values have been checked, ready to run."""

    call: Call
    values: dict[str, Any]  # to save in the project: as given, without what its edits and its reading add

    @property
    def key(self) -> str:
        """The same for requests that give the same result."""
        state, corrections = self.call.state, self.call.project.corrections if self.call.is_of_terms else None
        files = [
            (stored, (own := state.file(stored).stat()).st_size, own.st_mtime_ns) for stored in self.stored_files()
        ]
        asked = [self.call.state.root, self.call.analysis.name, self.call.values, state.reading, files]
        return _digest([*asked, state.documents_key(), corrections])

    def stored_files(self) -> list[str]:
        """Those that it reads, beside the project's documents."""
        values, fields = self.call.values, self.call.analysis.fields
        single = [
            values[name] for name in ("like", *(own.name for own in fields if own.kind == "file")) if name in values
        ]
        return single + [path for own in fields if own.kind == "files" for _, path in self.call.named_files(own.name)]

    @cached_property
    def thesaurus(self) -> Thesaurus | None:
        """The corrections that apply, after the lines of any thesaurus among the values: a command takes only one."""
        corrections, own = self.call.project.corrections, self.call.values.get("thesaurus")
        if not (self.call.is_of_terms and (corrections.replacements or corrections.cluster_names)):
            return None
        return load(self.call.state.file(own), kind="thesaurus").then(corrections) if own else corrections

    def outcome(self, thesaurus: str = "thesaurus.txt") -> Outcome:
        """Writes nothing. Its command expects the corrections in the file of this name."""
        with worded(self.call.state, self.call.analysis):
            return Outcome.of(self.call, command_for(self.call, thesaurus if self.thesaurus else None))

    def run(self) -> Outcome:
        """Also leaves in the folder the thesaurus that its command names.

        That is named by its content, so that a command which was copied stays true after further edits.
        """
        with worded(self.call.state, self.call.analysis):
            name = f"{THESAURI}/thesaurus-{_digest(self.thesaurus)[:8]}.txt"
            outcome = self.outcome(name)
            if self.thesaurus and not (place := own_place(self.call.state.root, name)).is_file():
                write_all({place: partial(write_thesaurus, self.thesaurus)})
        return outcome


def prepare(state: State, name: str, values: object = None) -> Request:
    """Without `values`, those that the project has saved. This is quick, and reads no document."""
    analysis = analysis_named(name)
    with worded(state, analysis):
        given = checked(analysis.fields, state.analyses.get(name, {}) if values is None else values)
        call = Call(state, analysis, _in_force(state, analysis, given))
        if call.reads_documents and not (state.documents or "documents" in call.values):
            raise SublangError("This project has no documents yet. Add some first.")
        refuse_missing(analysis.fields, call.values)
        year_range(call.values.get("years"))
        MapLooks(**{own.name: call.values[own.name] for own in LOOKS if analysis.is_map and own.name in call.values})
        request = Request(call, given)
        for stored in request.stored_files():
            state.file(stored)
        return request


def _in_force(state: State, analysis: Analysis, given: Mapping[str, Any]) -> dict[str, Any]:
    values = dict(given)
    if analysis.name == "map":
        curation = state.curation()
        values = checked(analysis.fields, values | curation.values) | (
            {"like": curation.anchor} if curation.anchor else {}
        )
    if analysis.name == "classify" and "model" not in values:
        values["model"] = _latest_model(state)
    if "families" in values:
        families = values["families"].items()
        values["families"] = {name: own if isinstance(own, str) else ",".join(own) for name, own in families}
    if is_of_one_language(Call(state, analysis, values).options) and (language := state.read_options().language):
        values.setdefault("language", language)
    return values


def _latest_model(state: State) -> str:
    models = [(path.stat().st_mtime_ns, path.name) for path in state.root.glob("files/*.sublang") if path.is_file()]
    if not models:
        raise SublangError("This project has no model yet. Train one, or choose a file for `model`.")
    return f"files/{max(models)[1]}"


def _digest(value: object) -> str:
    def plain(own: object) -> object:
        return [own.replacements, own.cluster_names] if isinstance(own, Thesaurus) else repr(own)

    return hashlib.sha256(json.dumps(value, sort_keys=True, default=plain).encode()).hexdigest()


@contextmanager
def _labelled(fields: Sequence[Field]) -> Iterator[None]:
    try:
        yield
    except OptionError as error:
        raise OptionError(in_words(str(error), fields)) from error


def reading_values(values: object) -> dict[str, Any]:
    """The checked values of the form for reading."""
    with _labelled(READING):
        given = checked(READING, values)
        year_range(given.get("years"))
        return given


def fetch_request(values: object) -> tuple[str, dict[str, Any]]:
    """The query, and the keywords for `fetch`."""
    with _labelled(FETCH):
        refuse_missing(FETCH, given := checked(FETCH, values))
        query = given.pop("query")
        year_range(given.get("years"))
        return query, FetchOptions(**given).given()
