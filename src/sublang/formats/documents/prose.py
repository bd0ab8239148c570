"""Files that are one document each: text, Markdown, HTML, Word and PDF."""

import re
from html.parser import HTMLParser

import polars as pl

from sublang.errors import FormatError
from sublang.formats import xml_text
from sublang.formats.documents.batch import Batch
from sublang.formats.source import Source
from sublang.formats.unpacking import open_zip, zip_member

WORD_BODY = "word/document.xml"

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


class _VisibleText(HTMLParser):
    """Also serves for articles in JATS and TEI, whose tags it has among its own."""

    UNSEEN = frozenset(
        "script style nav noscript template svg annotation teiheader ref-list journal-meta button select rt".split()
    )
    INLINE = frozenset(
        "a abbr b bdi bold cite code em font hi i italic kbd mark q s sc small span strong sub sup time tt u "
        "var wbr xref ins del dfn big samp ruby".split()
    )

    def __init__(self) -> None:
        super().__init__()
        self.title: list[str] = []
        self.body: list[str] = []
        self._unseen = 0
        self._in_title = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._unseen += tag in self.UNSEEN
        is_first = not self.title and not self._unseen
        self._in_title |= tag in ("title", "article-title") and is_first
        self._separate(tag)

    def handle_endtag(self, tag: str) -> None:
        self._unseen = max(0, self._unseen - (tag in self.UNSEEN))
        self._in_title &= tag not in ("title", "article-title")
        self._separate(tag)

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            (self.title if self._in_title else self.body).append(re.sub(r"\s+", " ", data))

    def _separate(self, tag: str) -> None:
        if tag not in self.INLINE:
            self.body.append("\n" if tag == "br" else "\n\n")


def read_html(source: Source) -> Batch:
    page = _VisibleText()
    # The parser rejects an odd "<![", and closing it on an unfinished tag takes quadratic time.
    page.feed(re.sub(r"<!\[(?!CDATA\[)", "<!", source.text()) + "<p>")
    text = re.sub(r"\n{3,}", "\n\n", re.sub(r" *\n *", "\n", "".join(page.body)))
    return _one_text("html", text, "".join(page.title).strip())


def read_word(source: Source) -> Batch:
    body = Source(source.name, zip_member(open_zip(source), WORD_BODY))
    pieces = []
    marks = {"tab": " ", "br": "\n", "cr": "\n", "p": "\n\n", "noBreakHyphen": "-"}
    waiting = [xml_text.parse(body.text())]
    while waiting:
        element = waiting.pop()
        pieces.append(element.text or "" if element.tag == "t" else marks.get(element.tag, ""))
        # Word stores a text box twice, and so too a passage that was moved with changes tracked.
        waiting += [child for child in reversed(element) if child.tag not in ("Fallback", "moveFrom")]
    return _one_text("docx", "".join(pieces))


def read_pdf(source: Source) -> Batch:
    from sublang.formats.documents.pdf import pdf_text  # Loading PDFium takes time that most runs can save.

    text, notes = pdf_text(source.data)
    if not text.strip():
        return Batch("pdf", pl.DataFrame(), ("it has no text, so it is probably a scan; run OCR on it first",))
    return _one_text("pdf", text, notes=notes)


def read_zipped_document(source: Source) -> Batch:
    if WORD_BODY not in open_zip(source).namelist():
        raise FormatError("sublang does not read this kind of file. Save it as docx, PDF or text.")
    return read_word(source)
