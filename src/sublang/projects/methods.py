"""The paragraph that describes a result in a paper. A map brings its own."""

from collections.abc import Iterator, Mapping
from typing import Any

import sublang
from sublang.networks.methods_text import documents_phrase
from sublang.projects.calls import Call
from sublang.projects.fields import Field

_DONE = {
    "read": "The records were read",
    "terms": "Terms were extracted and ranked",
    "kwic": "A concordance was made",
    "overview": "Documents were counted by year, and by their authors, sources and countries where known,",
    "trends": "Bursts of terms and the themes of each period were found",
    "compare": "Each group's vocabulary was compared with that of the rest",
    "train": "A classifier was trained",
    "evaluate": "A classifier was evaluated",
    "classify": "Documents were classified by a trained model",
    "coverage": "The glossaries' coverage of the texts was measured",
    "distinctiveness": "The share of each glossary's headwords that each other one lacks was measured",
    "senses-sheet": "Occurrences of glossary words were sampled for coding",
    "senses-score": "The share of coded occurrences that have a specialised sense was scored for each field",
    "style": "The rates of semantic fields were profiled for each group",
    "distances": "Distances between texts were measured, and the texts clustered,",
    "classes": "Words were grouped into classes by their contexts",
    "like": "Words were ranked by how like their contexts are to those of one word",
}
_NOT_OF_METHOD = ("quotes", "documents")


def methods_for(call: Call, result: Any) -> str:
    if call.analysis.is_map:
        paragraph, gap, references = str(result.methods).partition("\n\n")
        return " ".join([paragraph, *_selection(call)]) + gap + references
    return " ".join(_sentences(call, result))


def _sentences(call: Call, result: Any) -> Iterator[str]:
    yield f"{_DONE[call.analysis.name]} with sublang {sublang.__version__}."
    if call.reads_documents:
        yield f"The input was {documents_phrase(call.corpus)}."
        if skipped := sum(file.skipped for file in call.corpus.account):
            yield f"Empty or unreadable records and files ({skipped:,}) were skipped."
        yield from _selection(call)
        # What was left out belongs in a paper. The advice that may follow does not.
        notes = (note for note in getattr(result, "notes", ()) if "left out" in note.lower())
        yield from (note.partition(". ")[0].rstrip(".") + "." for note in notes)
    if settings := _settings(call, result):
        yield f"The settings were: {'; '.join(settings)}."
    if call.analysis.name not in ("read", "overview"):
        summary = result.summary()
        yield f"This gave {summary[0].lower()}{summary[1:]}."


def _selection(call: Call) -> Iterator[str]:
    if left := sum(file.unselected for file in call.corpus.account):
        reading = call.project.reading
        conditions = {**(reading.where or {}), **({"years": reading.years} if reading.years else {})}
        chosen = "; ".join(f"{name} = {_written(own, ' or ')}" for name, own in conditions.items())
        yield f"The selection ({chosen}) left out {left:,} further {'documents' if left > 1 else 'document'}."


def _settings(call: Call, result: Any) -> list[str]:
    """Those that the result records, and then any other that was chosen."""
    recorded = {name: own for name, own in getattr(result, "settings", {}).items() if own not in (None, "")}
    said = [f"{name} = {_written(own)}" for name, own in recorded.items()]
    for field in call.analysis.fields:
        value = call.values.get(field.name)
        is_recorded = field.name.replace("_", " ") in recorded or (field.name == "by" and "grouped by" in recorded)
        if value is not None and not is_recorded and field.name not in _NOT_OF_METHOD:
            said.append(f"{field.label[0].lower()}{field.label[1:]} = {_chosen(field, value)}")
    if call.is_of_terms and "thesaurus lines" not in recorded and (lines := call.project.corrections.replacements):
        said.append(f"corrections to terms = {len(lines):,}")
    return said


def _chosen(field: Field, value: Any) -> str:
    if field.kind not in ("file", "files"):
        return _written(value)
    paths = (own["path"] if isinstance(own, Mapping) else own for own in (value if field.kind == "files" else [value]))
    return ", ".join(path.rpartition("/")[2] for path in paths)


def _written(value: object, between: str = ", ") -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key} = {_written(own, ' or ')}" for key, own in value.items())
    if isinstance(value, list | tuple):
        return between.join(map(str, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else str(value)
