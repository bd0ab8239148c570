"""Documents from JSON and JSON Lines, OpenAlex's among them."""

import io
import json
import math
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

import polars as pl

from sublang.errors import FormatError
from sublang.formats.documents import annif, openalex
from sublang.formats.documents.batch import Batch, Choices, frame_of
from sublang.formats.documents.columns import with_roles
from sublang.formats.documents.json_dialects import JsonDialect, json_dialect_of
from sublang.formats.documents.json_envelopes import lifted, records_in
from sublang.formats.documents.layouts import BY_ROLE, OPENALEX, layout_of
from sublang.formats.documents.paths import Tree, follow
from sublang.formats.source import Source, line_feeds

_START = re.compile(r'\s*(?:\[\s*)?\{\s*(?:"|\}|$)|\s*\[\s*\]\s*$')
_VALUE_START = re.compile(r"[^\s,\ufeff\x1a]")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_REFERENCE_PARTS = ("author", "year", "article-title", "volume-title", "journal-title", "volume", "first-page")
# polars' parser is recursive, and takes half of a surrogate pair for nothing.
_NESTED, _SURROGATE = r'":\s*(?:\{|\[\s*[\[{])', r"\\u[dD]"
_RECORDS_TO_JUDGE = 20
_TOO_DEEP = "The JSON is nested too deep, which no export is. Export it again."


def is_json(source: Source) -> bool:
    return bool(_START.match(source.head)) or source.suffix in (".jsonl", ".ndjson", ".json")


def read_json(source: Source, choices: Choices) -> Batch:
    broken: list[str] = []
    is_lines = _has_a_value_per_line(source.head)
    values = _line_values(source, broken) if is_lines else _whole_values(source)
    records = _objects(((place, annif.flattened(value)) for place, value in values), broken)
    if not (first := list(islice(records, _RECORDS_TO_JUDGE))):
        raise FormatError(f"It holds no records{': ' + broken[0] if broken else ''}. Export it again.")
    records = chain(first, records)
    try:
        if openalex.is_work(first[0]):
            kind, layout, raw = "openalex-json", OPENALEX, frame_of(map(_cells, map(openalex.flattened, records)))
        elif dialect := next(filter(None, map(json_dialect_of, first)), None):
            kind, layout, raw = dialect.format, BY_ROLE, frame_of(_by_paths(record, dialect) for record in records)
        else:
            flat = _flat_lines(source, first) if is_lines else None
            raw = frame_of(map(_cells, records)) if flat is None else flat
            kind, layout = "jsonl" if is_lines else "json", layout_of(raw.columns)
    except RecursionError as error:
        raise FormatError(_TOO_DEEP) from error
    table, notes = with_roles(raw, layout, choices)
    _refuse_nested_text(table)
    return Batch(kind, table, tuple(broken), notes)


def _flat_lines(source: Source, first: list[dict[str, Any]]) -> pl.DataFrame | None:
    """The common case, by polars: whole lines of strings, integers and lists of strings. None for any other."""
    names = dict.fromkeys(name for record in first for name in record)
    if not source.data.startswith(b'{"') or source.encoding.lower() not in ("ascii", "utf-8"):
        return None
    try:
        text = pl.Series([source.data]).cast(pl.String)
        # A pattern that starts with fixed characters is searched many times faster.
        is_nested = text.str.contains(_NESTED).item() and text.str.contains(rf"[^\\]{_NESTED}").item()
        if is_nested or text.str.contains(_SURROGATE).item():
            return None
        table = pl.read_ndjson(io.BytesIO(source.data), infer_schema_length=None)
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException):
        return None
    is_whole = table.height == text.str.count_matches(r"\}(?:\r?\n|$)").item()
    is_whole &= table.height == line_feeds(source.data) + (not source.data.endswith(b"\n"))
    if (
        not is_whole
        or names.keys() != set(table.columns)
        or set(table.dtypes) - {pl.String, pl.Int64, pl.Null, pl.List(pl.String)}
    ):
        return None
    return pl.DataFrame([_as_cells(table[name]) for name in names])


def _as_cells(column: pl.Series) -> pl.Series:
    if column.dtype == pl.List:
        return column.list.eval(pl.element().filter(pl.element() != "")).list.join("; ")
    return column.cast(pl.String)


def _refuse_nested_text(table: pl.DataFrame) -> None:
    for role in ("title", "text"):
        cells = table[role].drop_nulls().head(100) if role in table else pl.Series(dtype=pl.String)
        if 2 * cells.str.contains(r'(?s)^\[*\{".*\}\]*$').sum() > len(cells):
            raise FormatError(
                f"It looks like JSON records of a kind that sublang does not read: the {role} is nested in other "
                "fields. Export the records as RIS or CSV, or as JSON with a plain title and text in each."
            )


def _text(value: Any) -> str:
    if not isinstance(value, dict):
        return as_cell(value).strip()
    # Only a reference of Crossref's is taken whole.
    written = value.get("unstructured") or ", ".join(as_cell(value[key]) for key in _REFERENCE_PARTS if key in value)
    text, doi = " ".join(as_cell(written).split()), as_cell(value.get("DOI"))
    return text if doi in text else f"{text}, DOI {doi}".lstrip(", ")


_JSON = Tree(follow, _text)


def _by_paths(item: dict[str, Any], dialect: JsonDialect) -> dict[str, str]:
    """Keeps every other plain field too, such as a label that the user added."""
    record = _JSON.record(item, dialect.fields, dialect.people)
    if dialect.format == "europepmc" and "authorList" not in item and "authors" in record:
        record["authors"] = record["authors"].rstrip(".").replace(", ", "; ")
    if dialect.format == "csl-json" and ";" not in record.get("keywords", ";"):
        record["keywords"] = record["keywords"].replace(",", ";")
    used = {"source", *" ".join(dialect.fields.values()).split()}
    others = {name: value for name, value in item.items() if name not in used and not isinstance(value, dict | list)}
    return _cells(others) | record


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
        except RecursionError as error:
            raise FormatError(_TOO_DEEP) from error
        except ValueError as error:
            raise FormatError(f"The JSON is broken or cut short ({error}). Export it again.") from error
        yield "the file", value


def _objects(values: Iterator[tuple[str, Any]], broken: list[str]) -> Iterator[dict[str, Any]]:
    first = list(islice(values, 2))
    for place, whole in chain(first, values):
        if len(first) > 1 and type(whole) is dict and str in (type(whole.get("text")), type(whole.get("abstract"))):
            yield whole
            continue
        for number, item in enumerate(_items(whole, is_whole_file=len(first) == 1), 1):
            if isinstance(item, dict):
                yield lifted(item)
            else:
                broken.append(f"{f'item {number} of ' if item is not whole else ''}{place} is not a JSON object")


def _items(whole: Any, *, is_whole_file: bool) -> Iterator[Any]:
    """A list may hold records, or pages of them."""
    for value in whole if isinstance(whole, list) else [whole]:
        inside = value if isinstance(value, list) else records_in(value, is_whole_file=is_whole_file and value is whole)
        is_page = inside is not None and (inside is not value or any(isinstance(item, dict) for item in value))
        yield from inside or () if is_page else [value]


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
    if isinstance(value, list) and all(isinstance(item, dict) and type(item.get("name")) is str for item in value):
        return "; ".join(_encodable(item["name"]) for item in value)
    return _encodable(json.dumps(value, ensure_ascii=False, default=str))


def _encodable(text: str) -> str:
    return text if text.isascii() else _LONE_SURROGATE.sub("\ufffd", text)
