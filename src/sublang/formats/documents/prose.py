"""Files that are one document each: text, Markdown, HTML, Word, OpenDocument and PDF."""

import re

import polars as pl

from sublang.errors import FormatError
from sublang.formats.documents import office_text, web_page
from sublang.formats.documents.batch import Batch
from sublang.formats.source import Source
from sublang.formats.unpacking import open_zip

WORD_BODY = office_text.WORD_BODY

_MARKDOWN_SIGNS = re.compile(r"^#{1,6} \S|^```|\[[^\[\]\n]+\]\([^()\s]+\)|\*\*\w[^*\n]*\*\*", re.MULTILINE)
_MARKDOWN_RULES = [
    (r"(?ms)^(```|~~~).*?^\1.*?$|<!--(?:(?!<!--).)*?-->", ""),
    (r"(?m)^ {0,3}\[[^\]\n]+\]: +\S*[/.#]\S+(?: +[\"'(].*)?$|\[\^\w+\](?:: )?|^[ \t]*(?:[-=*_|:][ \t]*){3,}$", ""),
    (r"!?\[(?!\d+\]\[)([^\[\]\n]*)\](?:\((?:[^()\n]|\([^()\n]*\))*\)|\[[^\[\]\n]*\])", r"\1"),
    (r"(?m)^#{1,6} ++(.*?)(?: #+)?$", r"\1\n"),
    (r"(?m)^[ \t]*(?:[-*+]|\d+\.) +", "\n"),
    (r"(?m)^(?:> ?)+", ""),
    (r"(?<!\w)(\*{1,3}|_{1,3}|`{1,3}|~~)(?=\S)([^\n]{1,500}?)(?<=\S)\1(?!\w)", r"\2"),
]


def _one_text(kind: str, text: str, title: str = "", notes: tuple[str, ...] = ()) -> Batch:
    if title and text.lstrip().startswith(f"{title}\n"):
        text = text.lstrip()[len(title) :]
    return Batch(kind, pl.DataFrame({"title": [title], "text": [text]}), notes=notes, is_one_text=True)


def read_text(source: Source) -> Batch:
    text = source.text()
    if not text.strip():
        raise FormatError("The file is empty. Export or save it again.")
    if source.suffix not in (".md", ".markdown") and len(_MARKDOWN_SIGNS.findall(source.head)) < 2:
        return _one_text("text", text)
    text = "\n".join(line.rstrip() for line in text.split("\n"))
    front = re.match(r"---\n(?=(?:#.*?\n)?[\w-]+:)(.*?)\n---\n", text, re.DOTALL)
    title = re.search(r"(?m)^title: *[\"']?(.*?)[\"']?$", front[1]) if front else re.match(r"\s*# +(.*)", text)
    text = text[front.end() :] if front else text
    return _one_text("markdown", _without_markdown(text), _without_markdown(title[1]) if title else "")


def _without_markdown(text: str) -> str:
    for pattern, replacement in _MARKDOWN_RULES:
        text = re.sub(pattern, replacement, text)
    return text


def read_html(source: Source) -> Batch:
    title, text, left_out = web_page.main_text(source.text())
    return _one_text("html", text, title, (f"left out {left_out:,} words around its main text",) if left_out else ())


def read_pdf(source: Source) -> Batch:
    from sublang.formats.documents.pdf import pdf_text  # Loading PDFium takes time that most runs can save.

    text, notes = pdf_text(source.data)
    if not text.strip():
        return Batch("pdf", pl.DataFrame(), ("it has no text, so it is probably a scan; run OCR on it first",))
    return _one_text("pdf", text, notes=notes)


def read_zipped_document(source: Source) -> Batch:
    names = open_zip(source).namelist()
    if WORD_BODY in names:
        return _one_text("docx", office_text.word_text(source))
    if office_text.OPEN_BODY in names and (text := office_text.open_document_text(source)) is not None:
        return _one_text("odt", text)
    raise FormatError("sublang does not read this kind of file. Save it as docx, PDF or text.")
