"""OpenAlex works, flattened to the columns of its CSV export."""

import json
from typing import Any

_PATHS = (
    "id doi title display_name abstract publication_year publication_date type language cited_by_count "
    "authorships.author.display_name authorships.countries primary_location.source.display_name "
    "keywords.display_name topics.display_name primary_topic.display_name "
    "primary_topic.subfield.display_name primary_topic.field.display_name open_access.is_oa is_retracted"
).split()


def is_work(record: dict[str, Any]) -> bool:
    is_nested = "display_name" in record or "authorships" in record
    return "abstract_inverted_index" in record or (is_nested and "openalex.org/W" in str(record.get("id")))


def is_page(value: Any) -> bool:
    return isinstance(value, dict) and "meta" in value and isinstance(value.get("results"), list)


def flattened(work: dict[str, Any]) -> dict[str, Any]:
    """Keeps every plain field too, such as a label that the user added."""
    record = {name: value for name, value in work.items() if not isinstance(value, dict | list)}
    record.pop("abstract_inverted_index", None)
    for path in _PATHS:
        if values := _follow(work, path.split(".")):
            record[path] = values[0] if len(values) == 1 else list(dict.fromkeys(values))
    record["abstract"] = abstract_of(work.get("abstract_inverted_index")) or record.get("abstract")
    return {"title": None} | record


def abstract_of(index: Any) -> str:
    """The text of an inverted index, which tables and some dumps hold as a string of JSON."""
    if isinstance(index, str):
        try:
            index = json.loads(index)
        except (ValueError, RecursionError):
            return ""
    if not isinstance(index, dict):
        return ""
    words = [(place, word) for word, places in index.items() for place in _follow(places, [])]
    return " ".join(word for _, word in sorted(w for w in words if isinstance(w[0], int)))


def _follow(value: Any, path: list[str]) -> list[Any]:
    if isinstance(value, list):
        return [found for item in value for found in _follow(item, path)]
    if isinstance(value, dict):
        return _follow(value.get(path[0]), path[1:]) if path else []
    return [] if path or value is None else [value]
