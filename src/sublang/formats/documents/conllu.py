"""CoNLL-U treebanks. Their tokens are kept, and their tags where they have them."""

import re
from dataclasses import dataclass, field

import polars as pl

from sublang.corpus import TOKEN_COLUMNS
from sublang.errors import FormatError
from sublang.formats.documents.batch import Batch
from sublang.formats.source import Source

_START = re.compile(r"(?:#.*\n|\s*\n)*+(?:1|1-\d+|0\.1)(?:\t[^\t\n]+){9}$", re.MULTILINE)


@dataclass
class _Document:
    id: str | None
    pieces: list[str] = field(default_factory=list)
    length: int = 0
    tokens: list[tuple[str, int, bool, str, str]] = field(default_factory=list)

    def add(self, form: str, row: list[str], *, opens: bool, then: str) -> None:
        self.tokens.append((form, self.length, opens, row[3], row[2]))
        self.pieces += [form, then]
        self.length += len(form) + len(then)


def is_conllu(source: Source) -> bool:
    return bool(_START.match(source.head))


def read_conllu(source: Source) -> Batch:
    documents = [_Document(None)]
    sentence: list[list[str]] = []
    for number, line in enumerate([*source.lines(), ""], 1):
        if line.startswith("#"):
            if opening := re.match(r"#\s*newdoc\b(?:\s+id\s*=\s*(.*\S))?", line):
                documents.append(_Document(opening[1]))
        elif line.strip():
            row = line.rstrip("\n").split("\t")
            if len(row) != 10 or not re.fullmatch(r"\d{1,9}(?:[-.]\d{1,9})?", row[0]) or not row[1]:
                raise FormatError(f"Line {number} is not a CoNLL-U token with ten fields. Mend or remove it.")
            if "." not in row[0]:
                sentence.append(row)
        else:
            _add_sentence(documents[-1], sentence)
            sentence = []
    documents = [document for document in documents if document.tokens]
    columns: dict[str, list[object]] = {
        "id": [document.id for document in documents],
        "text": ["".join(document.pieces).rstrip() for document in documents],
    }
    for place, name in enumerate(TOKEN_COLUMNS):
        columns[name] = [[token[place] for token in document.tokens] for document in documents]
    table = pl.DataFrame(columns, schema={"id": pl.String, "text": pl.String, **TOKEN_COLUMNS})
    return Batch("conllu", table, is_one_text=len(documents) == 1 and documents[0].id is None)


def _add_sentence(document: _Document, rows: list[list[str]]) -> None:
    place = 0
    while place < len(rows):
        row = rows[place]
        first, _, last = row[0].partition("-")
        parts = rows[place + 1 : place + 2 + max(int(last) - int(first), 0)] if last else []
        opens, place = place == 0, place + 1 + len(parts)
        then = "\n" if place >= len(rows) else "" if "SpaceAfter=No" in row[9] else " "
        if parts and "".join(part[1] for part in parts) == row[1]:
            for part in parts:
                document.add(part[1], part, opens=opens and part is parts[0], then=then * (part is parts[-1]))
        else:
            # A contraction such as French "du" stays as written, with the tag of its first part.
            document.add(row[1], parts[0] if parts else row, opens=opens, then=then)
