"""Documents from JSON and JSON Lines, OpenAlex's among them."""

import json
import math
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from sublang.errors import FormatError
from sublang.formats.documents import openalex
from sublang.formats.documents.batch import Batch, Choices, frame_of
from sublang.formats.documents.columns import with_roles
from sublang.formats.documents.layouts import OPENALEX, layout_of
from sublang.formats.source import Source

_START = re.compile(r'\s*(?:\[\s*)?\{\s*(?:"|\}|$)|\s*\[\s*\]\s*$')
_VALUE_START = re.compile(r"[^\s,\ufeff\x1a]")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_ENVELOPES = ("results", "records", "items", "data", "documents", "articles", "papers", "works", "docs")


def is_json(source: Source) -> bool:
    return bool(_START.match(source.head)) or source.suffix in (".jsonl", ".ndjson", ".json")


def read_json(source: Source, choices: Choices) -> Batch:
    broken: list[str] = []
    is_lines = _has_a_value_per_line(source.head)
    records = _objects(_line_values(source, broken) if is_lines else _whole_values(source), broken)
    first = next(records, None)
    if first is None:
        raise FormatError(f"It holds no records{': ' + broken[0] if broken else ''}. Export it again.")
    records = chain([first], records)
    if openalex.is_work(first):
        table, notes = with_roles(frame_of(map(_cells, map(openalex.flattened, records))), OPENALEX, choices)
        return Batch("openalex-json", table, tuple(broken), notes)
    raw = frame_of(map(_cells, records))
    table, notes = with_roles(raw, layout_of(raw.columns), choices)
    return Batch("jsonl" if is_lines else "json", table, tuple(broken), notes)


def _has_a_value_per_line(head: str) -> bool:
    """A value that is spread over lines leaves its first line open. So does a broken record, but the next is whole."""
    first, second, *_ = [*filter(None, map(str.strip, head.split("\n"))), "", ""]
    if first.startswith("[") or first.endswith("["):
        return False
    return not second or (second.startswith("{") and (first.endswith("}") or second.rstrip(",").endswith("}")))


def _line_values(source: Source, broken: list[str]) -> Iterator[tuple[str, Any]]:
    for number, line in enumerate(source.lines(), 1):
        if line := line.strip(" \t\n\ufeff,"):
            try:
                yield f"line {number}", json.loads(line, strict=False)
            except (ValueError, RecursionError) as error:
                broken.append(f"line {number} is not valid JSON ({getattr(error, 'msg', 'too deep')})")


def _whole_values(source: Source) -> Iterator[tuple[str, Any]]:
    """Scripts that fetch page after page write one value after another."""
    text, end = source.text(), 0
    while start := _VALUE_START.search(text, end):
        try:
            value, end = json.JSONDecoder(strict=False).raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            raise FormatError(f"The JSON is broken or cut short ({error}). Export it again.") from error
        yield "the file", value


def _unwrapped(value: Any) -> Any:
    """The records inside an API's answer, or in a table that was saved by columns or by ids."""
    if not isinstance(value, dict) or not value:
        return value
    named = [value[key] for key in value if key.lower() in ("text", "title", "abstract")]
    if all(isinstance(item, dict) for item in value.values()) and not value.keys() & set(_ENVELOPES):
        if named:
            return [{name: cells.get(row) for name, cells in value.items()} for row in named[0]]
        if len(value) > 1 and all({"text", "title", "abstract"} & item.keys() for item in value.values()):
            return [{"id": key} | item for key, item in value.items()]
    inside = [value[key] for key in _ENVELOPES if isinstance(value.get(key), list)]
    if isinstance(message := value.get("message"), dict) and isinstance(message.get("items"), list):
        inside.append(message["items"])
    return inside[0] if inside and not named and all(isinstance(item, dict) for item in inside[0][:1]) else value


def _objects(values: Iterable[tuple[str, Any]], broken: list[str]) -> Iterator[dict[str, Any]]:
    for place, whole in values:
        value = _unwrapped(whole)
        if isinstance(value, list) and all(map(openalex.is_page, value)):
            value = [work for page in value for work in page["results"]]
        for number, item in enumerate(value if isinstance(value, list) else [value], 1):
            if isinstance(item, dict):
                yield item
            else:
                broken.append(f"{f'item {number} of ' if item is not value else ''}{place} is not a JSON object")


def _cells(record: dict[str, Any]) -> dict[str, str]:
    return {
        _encodable(name): value if type(value) is str and value.isascii() else as_cell(value)
        for name, value in record.items()
    }


def as_cell(value: Any) -> str:
    """A JSON value as a spreadsheet would show it."""
    if isinstance(value, str):
        return _encodable(value)
    if type(value) is int:
        return str(value)
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, list) and not any(isinstance(item, dict | list) for item in value):
        return "; ".join(filter(None, map(as_cell, value)))
    return _encodable(json.dumps(value, ensure_ascii=False, default=str))


def _encodable(text: str) -> str:
    return text if text.isascii() else _LONE_SURROGATE.sub("\ufffd", text)
