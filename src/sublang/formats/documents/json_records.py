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
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_ENVELOPES = ("results", "records", "items", "data", "documents")


def is_json(source: Source) -> bool:
    return bool(_START.match(source.head)) or source.suffix in (".jsonl", ".ndjson", ".json")


def read_json(source: Source, choices: Choices) -> Batch:
    broken: list[str] = []
    whole_lines = sum(line.startswith("{") and line.rstrip().endswith("}") for line in source.head.split("\n"))
    is_lines = not source.head.lstrip().startswith("[") and (whole_lines or re.match(r'\s*\{ ?"', source.head))
    is_lines = is_lines and not re.match(r'[^\n]*[,\[{]\s*\n\s+["{]', source.head)
    records = _objects(_line_values(source, broken) if is_lines else _whole_value(source), broken)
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


def _line_values(source: Source, broken: list[str]) -> Iterator[tuple[str, Any]]:
    for number, line in enumerate(source.lines(), 1):
        if line := line.strip(" \t\n\ufeff,"):
            try:
                yield f"line {number}", json.loads(line, strict=False)
            except (ValueError, RecursionError) as error:
                broken.append(f"line {number} is not valid JSON ({getattr(error, 'msg', 'too deep')})")


def _whole_value(source: Source) -> list[tuple[str, Any]]:
    try:
        return [("the file", json.loads(source.text(), strict=False))]
    except (ValueError, RecursionError) as error:
        raise FormatError(f"The JSON is broken or cut short ({error}). Export it again.") from error


def _objects(values: Iterable[tuple[str, Any]], broken: list[str]) -> Iterator[dict[str, Any]]:
    for place, value in values:
        if isinstance(value, dict) and not {"text", "title", "abstract"} & value.keys():
            value = next((value[key] for key in _ENVELOPES if isinstance(value.get(key), list)), value)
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
