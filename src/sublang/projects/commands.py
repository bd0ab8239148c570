"""The plain command that repeats a result, when it is run in the project's folder."""

import re
import shlex
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from sublang.formats.documents.selection import year_range
from sublang.projects.analyses import READING
from sublang.projects.calls import Call
from sublang.projects.fields import Field


def command_for(call: Call, thesaurus: str | None) -> str:
    """`thesaurus` is the file that has the corrections, after the lines of any thesaurus among the values."""
    analysis, values = call.analysis, dict(call.values) | ({"thesaurus": thesaurus} if thesaurus else {})
    fields = {field.name: field for field in analysis.fields}
    first = [own for field in analysis.arguments if not field.flag for own in _words(field, values.get(field.name))]
    options = list(_flags(fields.values(), values))
    if "like" in values:
        options += ["--like", values["like"]]
    if call.reads_documents:
        reading = {name: own for name, own in _reading(call).items() if name not in values}
        options += _flags(READING, reading)
        inputs = [path.relative_to(call.state.root).as_posix() for path in call.state.inputs()]
        if analysis.name == "distinctiveness":
            options += (word for path in inputs for word in ("--corpus", path))
        elif "documents" not in values:
            first += inputs
    options += ["-o", output_name(call)]
    if analysis.is_map and values.keys() & {"width", "dpi"}:
        options += ["-o", f"{analysis.name}.png"]
    words = [*options, "--", *first] if any(word.startswith("-") for word in first) else [*first, *options]
    return " ".join(["sublang", analysis.command or analysis.name, *map(quoted, words)])


def output_name(call: Call) -> str:
    return "model.sublang" if call.analysis.name == "train" else f"{call.analysis.name}.html"


def quoted(word: str) -> str:
    """Double quotes mean the same to sh, cmd and PowerShell, unless they hold one of a few signs."""
    if re.fullmatch(r"[\w./:=+-]+", word, re.ASCII):
        return word
    return shlex.quote(word) if re.search(r'["$`\\!\n]', word) else f'"{word}"'


def _reading(call: Call) -> dict[str, Any]:
    reading = call.project.reading.given()
    if years := year_range(call.project.reading.years):
        reading["years"] = "-".join(dict.fromkeys(str(year or "") for year in years))
    if call.analysis.name == "classify":
        del reading["keep_duplicates"]
    if "language" in (field.name for field in call.analysis.fields):
        reading.pop("language", None)  # It is among the values, wherever the analysis can take it.
    return reading


def _flags(fields: Iterable[Field], values: Mapping[str, Any]) -> Iterator[str]:
    for field in fields:
        if not field.flag or field.name not in values:
            continue
        if field.kind == "bool":
            yield field.flag
            continue
        for word in _words(field, values[field.name]):
            yield from [f"{field.flag}={word}"] if word.startswith("-") else [field.flag, word]


def _words(field: Field, value: Any) -> list[str]:
    value = field.default if value is None else value
    if isinstance(value, Mapping):
        return [f"{key}={word}" for key, own in value.items() for word in _words(field, own)]
    if isinstance(value, list | tuple):
        return [f"{own['name']}={own['path']}" if isinstance(own, Mapping) else str(own) for own in value]
    return [] if value is None else [str(value).removesuffix(".0") if isinstance(value, float) else str(value)]
