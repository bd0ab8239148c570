"""BibTeX, in the dialects of Scopus, Web of Science, ACM and reference managers."""

import logging
import re
from collections.abc import Iterator

from bibtexparser import model
from bibtexparser.entrypoint import parse_string

from sublang.formats.documents.batch import Batch, Choices, frame_of
from sublang.formats.documents.bibtex_fields import record_of, with_inherited
from sublang.formats.documents.columns import with_roles
from sublang.formats.documents.layouts import Layout
from sublang.formats.documents.tagged.reader import with_scopus_references
from sublang.formats.source import Source

_START = re.compile(
    r"(?:^|(?<=\}))[ \t\ufeff]*@([A-Za-z][\w -]{0,30})([{(])(?!\w*\} )(?=[^\n]{0,200}[,=]|[^\n{}]{0,200}$)",
    re.MULTILINE,
)
# Databases put spaces, braces and even commas in keys.
_KEY = re.compile(r"(?!\s*[\w-]+\s*=\s*[{\"])([^\n]*?),(?=\s*(?:$|[%}]|[\w -]{1,40}=))", re.MULTILINE)
_COMMENT = re.compile(r"((?:\A|[}\"\d]),[ \t]*\n)(?:\s*%(?! of\b).*\n)+")
_FIELD = re.compile(r"^[ \t]*([A-Za-z][\w-]*)[ \t]*=[ \t]*(?=[{\"]|\d+,?$)", re.MULTILINE)
_LOST_COMMA = re.compile(r"[}\"][ \t]*\n[ \t]*[\w-]+[ \t]*=[ \t]*[{\"\d]")
_PIECE = r'"[^"]*"|\{[^{}]*\}|\w+'
_LAYOUT = Layout(
    "bibtex",
    {
        "id": "key",
        "title": "title",
        "text": "abstract",
        "year": "year|date|earlyaccessdate",
        "doi": "doi|url",
        "keywords": "author_keywords|keywords|keyword",
        "authors": "author",
        "source": "journal|journaltitle|booktitle|series",
        "categories": "web-of-science-categories|research-areas",
        "citations": "times-cited|cited",
        "index_keywords": "keywords-plus",
        "references": "references",
        "pages": "pages|article-number|art_number|articleno",
    }
    | {role: role for role in ("author_ids", "addresses", "corresponding_address", "institutions", "volume")},
)

# Its complaints come back as failed blocks, which the account names.
logging.getLogger("bibtexparser").addHandler(logging.NullHandler())


def read_bibtex(source: Source, choices: Choices) -> Batch:
    broken: list[str] = []
    notes: list[str] = []
    raw = frame_of(with_inherited(list(_records(source.text(), broken, notes))))
    table, _ = with_roles(with_scopus_references(raw), _LAYOUT, choices)
    return Batch("bibtex", table, tuple(broken), tuple(notes))


def _records(text: str, broken: list[str], notes: list[str]) -> Iterator[dict[str, str]]:
    """Entries are parsed one by one, so that a fault in one cannot hide the next."""
    starts = list(_START.finditer(text))
    macros: dict[str, str] = {}
    line = 1
    for before, start, after in zip([None, *starts], starts, [*starts[1:], None], strict=False):
        line += text.count("\n", before.start() if before else 0, start.start())
        kind, body = start[1].strip().lower(), text[start.end() : after.start() if after else None]
        if kind == "string":
            strings = parse_string(f"@string{start[2]}{body}", parse_stack=[]).strings
            macros |= {string.key.lower(): _bare(string.value, macros) for string in strings}
        elif kind not in ("comment", "preamble"):
            key = _KEY.match(body)
            body = _COMMENT.sub(r"\1", ",\n" + body[key.end() if key else 0 :])
            place = f"the entry at line {line}"
            if (fields := _parsed(start[2], body)) is None:
                fields = _salvaged(body)
                if not any(name.lower() in ("title", "abstract") for name, _ in fields):
                    broken.append(f"{place} has an unclosed brace or is cut short")
                    continue
                notes.append(f"{place} has a stray or missing brace or comma, and was read line by line")
            values = [(" ".join(name.lower().split()), _bare(value, macros)) for name, value in fields]
            yield record_of(key[1].strip() if key else "", kind, values)


def _parsed(bracket: str, body: str) -> list[tuple[str, str]] | None:
    entry, *rest = parse_string(f"@entry{bracket}key{body}", parse_stack=[]).blocks
    # A repeated field makes the library set a sound entry aside.
    while isinstance(entry, model.ParsingFailedBlock) and entry.ignore_error_block:
        entry = entry.ignore_error_block
    if not isinstance(entry, model.Entry) or any(_FIELD.search(block.raw or "") for block in rest):
        return None
    fields = [(field.key, str(field.value)) for field in entry.fields]
    return None if any(_LOST_COMMA.search(value) for _, value in fields) else fields


def _salvaged(body: str) -> list[tuple[str, str]]:
    """Takes each line that starts like a field for one, whatever the braces say."""
    parts = _FIELD.split(body)[1:]
    return [(name, value.strip('{}", \t\n')) for name, value in zip(parts[::2], parts[1::2], strict=True)]


def _bare(value: str, macros: dict[str, str]) -> str:
    value = "\n".join(" ".join(line.split()) for line in value.strip().split("\n"))
    if "#" in value and re.fullmatch(rf"(?:{_PIECE})(?:\s*#\s*(?:{_PIECE}))+", value):
        return "".join(_bare(piece, macros) for piece in re.findall(_PIECE, value))
    return value[1:-1] if value[:1] + value[-1:] in ("{}", '""') else macros.get(value.lower(), value)
