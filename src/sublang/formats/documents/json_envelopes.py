"""Finds the records inside an API's answer, or in a table that was saved by columns or by ids."""

from collections import deque
from typing import Any

from sublang.corpus.columns import ABSTRACT_NAMES, BODY_NAMES
from sublang.formats.documents import openalex
from sublang.formats.documents.json_dialects import json_dialect_of
from sublang.formats.documents.layouts import ANY_TABLE
from sublang.formats.grid import name_key

_ENVELOPES = frozenset("results records items data documents articles papers works docs".split())
# Lists that belong to one document.
_PARTS = frozenset("references citations authors sections paragraphs sentences figures tables links tags".split())
_TEXTS = frozenset(map(name_key, f"{ABSTRACT_NAMES}|{BODY_NAMES}".split("|")))
_NAMES = frozenset((*ANY_TABLE.keys("title"), *ANY_TABLE.keys("text")))


def records_in(value: Any, *, is_whole_file: bool) -> list[Any] | None:
    """None if the value is itself a record, or holds none."""
    if not isinstance(value, dict) or not value or _is_known(value):
        return None
    if any(isinstance(item, str) and name_key(key) in _TEXTS for key, item in value.items()):
        # An answer may repeat the text that was searched for.
        listed = (item for key, item in value.items() if key in _ENVELOPES and isinstance(item, list))
        return next((items for items in listed if is_whole_file and items and all(map(_is_named, items))), None)
    named = [value[key] for key in value if key.lower() in ("text", "title", "abstract")]
    if named and all(isinstance(item, dict) for item in value.values()) and not value.keys() & _ENVELOPES:
        return [{name: cells.get(row) for name, cells in value.items()} for row in named[0]]
    lengths = {len(item) if isinstance(item, list) else 0 for item in value.values()}
    if named and is_whole_file and len(lengths) == 1 and min(lengths) > 1:
        return [dict(zip(value, row, strict=True)) for row in zip(*value.values(), strict=True)]
    inside: list[list[Any]] = [value[key] for key in value if key in _ENVELOPES and isinstance(value[key], list)]
    inside = [items for items in inside if all(isinstance(item, dict) for item in items[:1])]
    if inside and not named:
        return max(inside, key=len)
    # Among other values, one with a title or a sentence of its own is a record, whatever it lists.
    if not is_whole_file and (named or any(isinstance(item, str) and item.count(" ") > 3 for item in value.values())):
        return None
    nested = _nested_records(value, has_title=bool(named))
    return nested if len(nested) > bool(named) else None


def _nested_records(value: dict[str, Any], *, has_title: bool) -> list[Any]:
    """All the records under the name that has the most of them."""
    found: dict[str, list[Any]] = {}
    waiting = deque([value])
    while waiting:
        for key, item in waiting.popleft().items():
            if has_title and key.lower() in _PARTS:
                continue
            if isinstance(item, dict) and len(item) > 1 and all(map(_is_named, item.values())):
                found.setdefault(key, []).extend({"id": name} | record for name, record in item.items())
            elif isinstance(item, dict) and _is_known(item):
                found.setdefault(key, []).append(item)
            elif isinstance(item, dict):
                waiting.append(item)
            elif isinstance(item, list) and any(_is_named(lifted(record)) for record in item[:20]):
                found.setdefault(key, []).extend(item)
            elif isinstance(item, list):
                waiting.extend(part for part in item if isinstance(part, dict))
    if len(value) > 1 and all(map(_is_named, value.values())):
        return [{"id": key} | item for key, item in value.items()]
    # Lists side by side, such as one for each year or label.
    if len(found) > 1 and found.keys() == value.keys():
        return [{"group": key} | item if isinstance(item, dict) else item for key in found for item in found[key]]
    return max(found.values(), key=len, default=[])


def _is_known(record: dict[str, Any]) -> bool:
    return openalex.is_work(record) or json_dialect_of(record) is not None


def _is_named(record: Any) -> bool:
    if not isinstance(record, dict):
        return False
    return any(name_key(key) in _NAMES for key in record) or _is_known(record)


def lifted(record: Any) -> Any:
    """A search hit keeps its fields one level down, under a name such as `_source` or `attributes`."""
    if not isinstance(record, dict) or _is_named(record):
        return record
    if any(isinstance(item, str) and item.count(" ") > 3 for item in record.values()):
        return record
    inner = next((key for key, item in record.items() if _is_named(item)), None)
    return record if inner is None else {key: item for key, item in record.items() if key != inner} | record[inner]
