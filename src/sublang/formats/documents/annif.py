"""The corpus formats of Annif, the subject indexer. Each gives a column `subjects`."""

import re
from dataclasses import replace
from typing import Any

import polars as pl

from sublang.errors import FormatError
from sublang.formats.delimited import split_rows
from sublang.formats.documents.batch import Batch
from sublang.formats.documents.layouts import ANY_TABLE
from sublang.formats.grid import name_key
from sublang.formats.source import Source
from sublang.groups import URI, URIS

_JSON_FIELDS = {"text", "metadata", "subjects", "document_id"}
_LINES_TO_JUDGE = 50
_LARGEST_SUBJECT_FILE = 100_000


def is_short_texts(source: Source) -> bool:
    """Whether its lines are a text, a tab and URIs, with no header."""
    rows = [line.partition("\t") for line in source.head.split("\n", _LINES_TO_JUDGE)[:_LINES_TO_JUDGE] if line.strip()]
    has_uris = [bool(re.fullmatch(URIS, rest.strip('\t "'))) for _, _, rest in rows]
    has_none = [bool(tab) and not rest.strip() for _, tab, rest in rows]
    is_headless = any(has_uris) and all(has_none[: has_uris.index(True)])
    return is_headless and 2 * (sum(has_uris) + sum(has_none)) > len(rows)


def read_short_texts(source: Source) -> Batch:
    records, broken = [], []
    for line, cells in split_rows(source.lines().readlines(), "\t"):
        if len(cells) > 1 and any(map(str.strip, cells)):
            records.append((cells[0].strip(), "; ".join(" ".join(cells[1:]).split())))
        elif "".join(cells).strip():
            broken.append(f"line {line} has no tab between its text and its subjects")
    return Batch("annif-tsv", pl.DataFrame(records, ["text", "subjects"], orient="row"), tuple(broken))


def flattened(value: Any) -> Any:
    """A JSON document of Annif's, or a list of them, with plain fields. Any other value is left as it is."""
    if isinstance(value, list):
        return [flattened(item) if isinstance(item, dict) else item for item in value]
    if not isinstance(value, dict) or not value.keys() <= _JSON_FIELDS:
        return value
    record = dict(value)
    if isinstance(subjects := value.get("subjects"), list) and all(isinstance(own, dict) for own in subjects):
        labels = [own.get("uri") or own.get("label") for own in subjects]
        if all(isinstance(label, str) for label in labels):
            record["subjects"] = _joined(labels)
    if isinstance(value.get("metadata"), dict):
        for name, cell in record.pop("metadata").items():
            is_rival = name in value or (value.get("text") and name_key(name) in ANY_TABLE.keys("text"))
            record[f"metadata_{name}" if is_rival else name] = cell
    return record


def subjects_in(source: Source) -> str | None:
    """The subjects in a file that may go with a text: .tsv, with a URI and a name on each line, or .key."""
    if source.suffix not in (".tsv", ".key") or len(source.data) > _LARGEST_SUBJECT_FILE:
        return None
    try:
        lines = source.text().split("\n") if source.data else []
    except FormatError:
        return None
    labels = [line.strip().partition("\t")[0].strip() for line in lines if line.strip()]
    return _joined(labels) if source.suffix == ".key" or all(re.fullmatch(URI, own) for own in labels) else None


def with_subjects(batch: Batch, subjects: str) -> Batch:
    return replace(batch, format="annif-text", table=batch.table.with_columns(subjects=pl.lit(subjects)))


def _joined(labels: list[str]) -> str:
    return "; ".join(label.replace(";", ",") for label in labels)
