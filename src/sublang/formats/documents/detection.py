"""Tells a file's format by its content, and calls its reader."""

import re

from sublang.errors import FormatError
from sublang.formats import xml_text
from sublang.formats.documents import annif, conllu, json_records, markup_files, prose, tables
from sublang.formats.documents.batch import Batch, Choices
from sublang.formats.documents.tagged import reader as tagged
from sublang.formats.documents.tagged import unlisted
from sublang.formats.project_marks import STATE_FILE, is_state
from sublang.formats.source import Source
from sublang.formats.spreadsheet import is_workbook
from sublang.formats.unpacking import is_zip, open_zip

MODEL_MANIFEST = "sublang-model.json"
PAGE_MARK = b'<meta name="generator" content="sublang">'

_THESAURUS = re.compile(r'\s*"?label"?[\t,;]"?replace by\b', re.IGNORECASE)
_BIBTEX_ENTRY = re.compile(r"^[ \t]*@[A-Za-z -]+[{(][^\n=]*,\s*[\w-]+\s*=", re.MULTILINE)
_HINTS = {
    "{\\rtf": "It is rich text (RTF). Save it as docx or plain text.",
    "%!PS": "It is PostScript. Convert it to PDF.",
}


def own_format(source: Source) -> str | None:
    """What kind of sublang's own file this is, if it is one."""
    if PAGE_MARK in source.data[:1000]:
        return "sublang page"
    if source.name.endswith(STATE_FILE) and is_state(source.data):
        return "sublang project"
    if is_zip(source):
        return "sublang model" if MODEL_MANIFEST in open_zip(source).namelist() else None
    return "thesaurus" if len(source.data) < 2**24 and _is_thesaurus(source) else None


def _is_thesaurus(source: Source) -> bool:
    return b"replace by" in source.data[:80].replace(b"\0", b"").lower() and bool(_THESAURUS.match(source.head))


def _is_bibtex(source: Source) -> bool:
    found = _BIBTEX_ENTRY.search(source.head)
    if not found:
        return False
    # A README that ends with "cite this as" is still a text.
    before = re.sub(r"(?m)^[ \t]*(?:%|@|\w+ *=).*$", "", source.head[: found.start()])
    return source.suffix == ".bib" or len(before.split()) < 20 or len(_BIBTEX_ENTRY.findall(source.head)) > 5


def is_zipped_document(source: Source) -> bool:
    """Office files and models are zips too, but not archives of documents."""
    names = open_zip(source).namelist()
    return any(name in names for name in ("[Content_Types].xml", "mimetype", prose.WORD_BODY, MODEL_MANIFEST))


def read_source(source: Source, choices: Choices) -> Batch:
    if source.data.lstrip(b"\r\n \t").startswith(b"%PDF-"):
        return prose.read_pdf(source)
    if source.data.startswith(b"PAR1"):
        return tables.read_parquet(source, choices)
    if is_workbook(source):
        return tables.read_table(source, choices)
    if is_zip(source):
        return _unless_records(prose.read_zipped_document(source))
    if source.suffix in (".css", ".js", ".download"):
        raise FormatError("It is part of a saved web page, not a document.")
    for start, hint in _HINTS.items():
        if source.head.startswith(start):
            raise FormatError(hint)
    if annif.is_short_texts(source):
        return annif.read_short_texts(source)
    if (root := xml_text.root_name(source.head)) and (batch := markup_files.read_markup(source, root, choices)):
        return _unless_records(batch)
    if conllu.is_conllu(source):
        return conllu.read_conllu(source)
    if dialect := tagged.dialect_of(source):
        return tagged.read_tagged(source, dialect, choices)
    if _is_bibtex(source):
        from sublang.formats.documents.bibtex import read_bibtex  # slow to import

        return read_bibtex(source, choices)
    if json_records.is_json(source):
        return json_records.read_json(source, choices)
    if tables.is_delimited(source, choices):
        unlisted.refuse_fields_by_row(source.head)
        return tables.read_table(source, choices)
    unlisted.refuse_records(source.head)
    if source.suffix in (".ris", ".bib", ".nbib", ".enw", ".ciw", ".conllu"):
        raise FormatError("It holds no record in any format that sublang reads. Export it again.")
    return prose.read_text(source)


def _unless_records(batch: Batch) -> Batch:
    """Databases also deliver their lists as Word files and web pages."""
    if batch.is_one_text and "text" in batch.table:
        for text in batch.table["text"].drop_nulls():
            unlisted.refuse_records(text[:100_000])
    return batch
