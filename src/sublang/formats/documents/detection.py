"""Tells a file's format by its content, and calls its reader."""

import re

from sublang.errors import FormatError
from sublang.formats import xml_text
from sublang.formats.documents import bibtex, conllu, json_records, markup_files, prose, tables, tagged
from sublang.formats.documents.batch import Batch, Choices
from sublang.formats.source import Source
from sublang.formats.spreadsheet import is_workbook
from sublang.formats.unpacking import is_zip, open_zip

MODEL_MANIFEST = "sublang-model.json"
PAGE_MARK = b'<meta name="generator" content="sublang">'

_THESAURUS = re.compile(r'\s*"?label"?[\t,;]"?replace by\b', re.IGNORECASE)
# Scopus's "plain text" and PubMed's "Abstract (text)".
_PRINTED_EXPORT = re.compile(
    r"\A\s*(?:Scopus\s+EXPORT DATE:|(?>1\. [^\n]+\. \d{4})(?>.*?\nPMID: \d).*\n2\. )", re.DOTALL
)
_HINTS = {
    "{\\rtf": "It is rich text (RTF). Save it as docx or plain text.",
    "%!PS": "It is PostScript. Convert it to PDF.",
}


def own_format(source: Source) -> str | None:
    """What kind of sublang's own file this is, if it is one."""
    if PAGE_MARK in source.data[:1000]:
        return "sublang page"
    if is_zip(source):
        return "sublang model" if MODEL_MANIFEST in open_zip(source).namelist() else None
    return "thesaurus" if len(source.data) < 2**24 and _is_thesaurus(source) else None


def _is_thesaurus(source: Source) -> bool:
    return b"replace by" in source.data[:80].replace(b"\0", b"").lower() and bool(_THESAURUS.match(source.head))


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
        return prose.read_zipped_document(source)
    if source.suffix in (".css", ".js", ".download"):
        raise FormatError("It is part of a saved web page, not a document.")
    for start, hint in _HINTS.items():
        if source.head.startswith(start):
            raise FormatError(hint)
    if (root := xml_text.root_name(source.head)) and (batch := markup_files.read_markup(source, root, choices)):
        return batch
    if conllu.is_conllu(source):
        return conllu.read_conllu(source)
    if dialect := tagged.dialect_of(source):
        return tagged.read_tagged(source, dialect, choices)
    if bibtex.is_bibtex(source):
        return bibtex.read_bibtex(source, choices)
    if json_records.is_json(source):
        return json_records.read_json(source, choices)
    if tables.is_delimited(source, choices):
        return tables.read_table(source, choices)
    if source.suffix in (".ris", ".bib", ".nbib", ".enw", ".ciw", ".conllu"):
        raise FormatError("It holds no record in any format that sublang reads. Export it again.")
    if _PRINTED_EXPORT.search(source.head):
        raise FormatError("It is a list of records laid out for reading. Export them as RIS, CSV or PubMed format.")
    return prose.read_text(source)
