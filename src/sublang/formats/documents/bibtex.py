"""BibTeX, in the dialects of Scopus, Web of Science, ACM and reference managers."""

import logging
import re
from collections.abc import Iterator

from bibtexparser import model
from bibtexparser.entrypoint import parse_string

from sublang.formats.documents.batch import Batch, Choices, frame_of
from sublang.formats.documents.cleaning.latex import without_latex
from sublang.formats.documents.columns import with_roles
from sublang.formats.documents.layouts import Layout
from sublang.formats.source import Source

_ENTRY = re.compile(r"^[ \t]*@[A-Za-z ]+[{(][^\n=]*,\s*[\w-]+\s*=", re.MULTILINE)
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
    },
)
_VERBATIM = ("doi", "url", "file")

# Its complaints come back as failed blocks, which the account names.
logging.getLogger("bibtexparser").addHandler(logging.NullHandler())


def is_bibtex(source: Source) -> bool:
    found = _ENTRY.search(source.head)
    if not found:
        return False
    # A README that ends with "cite this as" is still a text.
    before = re.sub(r"(?m)^\s*(?:%|@|\w+\s*=).*$", "", source.head[: found.start()])
    return source.suffix == ".bib" or len(before.split()) < 20 or len(_ENTRY.findall(source.head)) > 5


def read_bibtex(source: Source, choices: Choices) -> Batch:
    broken: list[str] = []
    table, _ = with_roles(frame_of(_records(source.text(), broken)), _LAYOUT, choices)
    return Batch("bibtex", table, tuple(broken))


def _records(text: str, broken: list[str]) -> Iterator[dict[str, str]]:
    blocks = parse_string(text, parse_stack=[]).blocks
    macros = {block.key.lower(): _bare(block.value, {}) for block in blocks if isinstance(block, model.String)}
    for block in blocks:
        entry = block
        # A repeated key or field makes the library set a sound entry aside.
        while isinstance(entry, model.ParsingFailedBlock) and entry.ignore_error_block:
            entry = entry.ignore_error_block
        if isinstance(entry, model.Entry):
            fields = [(" ".join(f.key.lower().split()), _bare(str(f.value), macros)) for f in entry.fields]
            yield _record(entry.key, entry.entry_type, fields)
        elif isinstance(entry, model.ParsingFailedBlock):
            opening = (entry.raw or "").split("\n")[0][:60]
            broken.append(f"the entry at line {(entry.start_line or 0) + 1} ({opening}) has an unclosed brace")


def _bare(value: str, macros: dict[str, str]) -> str:
    value = " ".join(value.split())
    return value[1:-1] if value[:1] + value[-1:] in ("{}", '""') else macros.get(value.lower(), value)


def _record(key: str, kind: str, fields: list[tuple[str, str]]) -> dict[str, str]:
    record: dict[str, str] = {}
    for name, value in fields:
        value = value.replace("\\_", "_").strip("{}") if name in _VERBATIM else without_latex(value, certain=True)
        record[name] = f"{record[name]}; {value}" if record.get(name) else value
    record |= {"key": key, "entry_type": kind.lower()}
    if "author" in record:
        record["author"] = record["author"].replace(" and ", "; ")
    if "author_keywords" in record and "keywords" in record:
        record["keywords-plus"] = record.pop("keywords")
    if ";" not in record.get("keywords", ";"):
        record["keywords"] = record["keywords"].replace(",", ";")
    if cited := re.search(r"(?i)cited by:? (\d+)", record.get("note", "")):
        record["cited"] = cited[1]
    return record
