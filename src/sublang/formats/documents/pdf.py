"""The running text of a PDF."""

import re
from collections import Counter

import pypdfium2
import wordfreq

from sublang.errors import FormatError

# PDFium marks a hyphen at the end of a line with one of the first two.
_BROKEN_WORD = re.compile(r"\b(\w+)(?:[\ufffe\x02\u00ad]\n?|[-‐]\n)(\w+)")
_MARGIN_LINES = 2
_WIDE = r"[\u3000-\u9fff\uff00-\uff60]"


def pdf_text(data: bytes) -> tuple[str, tuple[str, ...]]:
    """The text, and a note if some pages have none."""
    try:
        with pypdfium2.PdfDocument(data) as document:
            pages = [page.get_textpage().get_text_range().splitlines() for page in document]
    except pypdfium2.PdfiumError as error:
        raise FormatError(f"The PDF is damaged or locked ({error}). Save or download it again.") from error
    blank = sum(not "".join(page).strip() for page in pages)
    notes = (f"{blank} of its {len(pages)} pages have no text, and may be scans",) if blank else ()
    lines = [line.strip() for page in _without_running_heads(pages) for line in page]
    return _with_whole_words(_paragraphs(lines)), notes


def _without_running_heads(pages: list[list[str]]) -> list[list[str]]:
    """Drop lines at the top or foot that recur, page numbers aside, on many pages."""

    def margins(page: list[str]) -> dict[int, str]:
        places = [*range(len(page))[:_MARGIN_LINES], *range(len(page))[-_MARGIN_LINES:]]
        has_body = len(page) > 3 * _MARGIN_LINES
        return {place: re.sub(r"\d+", "0", page[place].strip()) for place in places if has_body}

    seen = Counter(line for page in pages for line in set(margins(page).values()))
    least = max(3, 0.4 * len(pages))
    running = [{place for place, line in margins(page).items() if seen[line] >= least} for page in pages]
    return [
        [line for place, line in enumerate(page) if place not in dropped]
        for page, dropped in zip(pages, running, strict=True)
    ]


def _paragraphs(lines: list[str]) -> str:
    """A line that stops well short of the margin ends a paragraph or a heading."""
    full = sorted(map(_width, lines))[len(lines) * 2 // 3] if lines else 0
    pieces = []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        ends = _width(line) < 0.6 * full and not following[:1].islower() and not line.endswith("-")
        pieces += [line, "\n\n" if ends else "\n" if line.endswith(("-", "‐", "\ufffe")) else " "]
    # Chinese and Japanese lines break anywhere, even within a word.
    return re.sub(f"(?<={_WIDE}) (?={_WIDE})", "", "".join(pieces))


def _width(line: str) -> int:
    return len(line) + len(re.findall(_WIDE, line))


def _with_whole_words(text: str) -> str:
    """Join "exam-ple", but keep the hyphen of "low-energy". The document's own usage decides first."""
    used = Counter(re.findall(r"\w+(?:-\w+)?", _BROKEN_WORD.sub(" ", text).lower()))

    def mend(found: re.Match[str]) -> str:
        start, end = found[1], found[2]
        joined, hyphenated = start + end, f"{start}-{end}"
        if used[joined.lower()] != used[hyphenated.lower()]:
            return max(joined, hyphenated, key=lambda word: used[word.lower()])
        if not (start[-1].isalpha() and end[0].islower()):
            return joined if joined.isupper() and _zipf(joined) > 2 else hyphenated
        are_words = len(start) > 2 and len(end) > 2 and min(_zipf(start), _zipf(end)) > 3.3
        return hyphenated if (are_words or start.isupper()) and _zipf(joined) < 2 else joined

    return _BROKEN_WORD.sub(mend, text).replace("\ufffe", "-")


def _zipf(word: str) -> float:
    return wordfreq.zipf_frequency(word, "en")
