"""Finds the lines of a paper that are running heads or reference lists."""

import re
from collections import defaultdict

from sublang.formats.documents.pdf_blocks import usual_size
from sublang.formats.documents.pdf_lines import Line

_MARGIN_ROWS = 4
_NUMBER = r"(?:[\dIVX]{1,4}\.? ?\|? ?)?"
_REFERENCES = re.compile(
    rf"(?i){_NUMBER}(?:(?:selected?|cited)?references?(?:andnotes|cited|list)?|notesandreferences|bibliogra\w+"
    r"|(?:literature|works)cited|literatur(?:verzeichnis|a)?|r[ée]f[ée]rences(?:bibliographiques)?"
    r"|refer[eê]ncias(?:bibliográficas)?|(?:список)?литератур[аы]|参考文献|引用文献|참고문헌)[:：.]?"
)
_AFTER_REFERENCES = re.compile(
    r"(?:[A-Z]\.? )?(?i:appendi(?:x|ces)|annex|supplementa\w+ (?:material|information|method)s?)\b|(?i:methods)$"
    r"|(?i:chapter) \w+"
)
_YEAR = re.compile(r"(?<!\d)(?:1[6-9]|20)\d\d(?!\d)")
# What an entry has and a sentence that cites it has not: initials, a volume with pages, an identifier.
_ENTRY = re.compile(
    r"[^\W\d]{2}, [A-Z]\.|[a-z] [A-Z]{1,3}[,:.] [A-Z(]|\b[A-Z]\. ?[A-Z][a-z]+(?:,| and)"
    r"|\d[;:,] ?[\w()]+[:–-] ?\d+\]?\.?$"
    r"|\d\) ?[:,] ?\d|\d; ?\d+ ?[:(]|\b(?:pp?\.|pages|[Vv]ol\.) ?\d|(?i:doi)[:.]|arXiv|https?:|^\[\d+\] ?\w|\[[JMCD]\]"
    r"|\bIn:? (?:Proc|Advances)|\bPress\b|\bJournal\b|\([Ee]ds?\.?\)|(?:^|[.,] )\(?(?:19|20)\d\d[a-z]?\)?\.(?: |$)"
)
_LONGEST_GAP = 7


def running_heads(pages: list[list[Line]]) -> set[Line]:
    """Lines at the top or foot that recur at one height, page numbers aside. Odd and even pages may differ."""
    recurring: dict[str, list[Line]] = defaultdict(list)
    for page in pages:
        rows = sorted({round(line.height) for line in page})
        depth = min(_MARGIN_ROWS, len(rows) // 3)
        for line in page:
            is_turned = line.angle != page[len(page) // 2].angle
            if is_turned or not rows[depth] <= round(line.height) <= rows[-1 - depth]:
                recurring[re.sub(r"[\d\s]+", "", line.text)].append(line)
    heads: set[Line] = set()
    for words, lines in recurring.items():
        heights: dict[int, set[int]] = defaultdict(set)
        for line in lines:
            for near in (-1, 0, 1):
                heights[round(line.height) + near].add(line.page)
        # A chapter's head is on few of a book's pages.
        least = 2 if len(pages) < 7 and (len(words) > 12 or not words) else 3
        if max(map(len, heights.values())) >= least and not _is_references_heading(words):
            size = usual_size(lines)  # The title, which a head may repeat, is larger.
            heads.update(line for line in lines if line.size < 1.25 * size)
    return heads


def reference_lists(lines: list[Line]) -> set[Line]:
    """A list ends where entries stop, so that an appendix or the next chapter stays."""
    found: set[Line] = set()
    start = 0
    while start < len(lines):
        has_heading = _is_references_heading(lines[start].text)
        end = _end_of_entries(lines, start + has_heading) if has_heading or _ENTRY.search(lines[start].text) else start
        entries = lines[start + has_heading : end]
        dated = sum(bool(_YEAR.search(line.text)) for line in entries)
        signed = sum(bool(_ENTRY.search(line.text)) for line in entries)
        if has_heading:
            is_list = max(dated, signed) > 0.15 * len(entries)
        else:
            is_list = dated >= max(5, 0.2 * len(entries)) and signed > 0.55 * len(entries)
        if is_list:
            found.update(lines[start:end])
        start = end if is_list else max(start + 1, end) if not has_heading else start + 1
    return found


def _is_references_heading(text: str) -> bool:
    return len(text) < 50 and not text[:1].islower() and bool(_REFERENCES.fullmatch(text.replace(" ", "")))


def _end_of_entries(lines: list[Line], start: int) -> int:
    has_heading = start > 0 and _is_references_heading(lines[start - 1].text)
    end = start
    for place in range(start, len(lines)):
        line = lines[place]
        is_larger = line.size > 1.08 * max(first.size for first in lines[start : start + 3]) and len(line.text) > 3
        is_heading = _AFTER_REFERENCES.match(line.text) or _is_references_heading(line.text)
        if is_larger or is_heading or place - end > (_LONGEST_GAP if has_heading else 3):
            break
        is_dated = has_heading and _YEAR.search(re.sub(r"\([^()]*[a-z][^()]*\)|et al\.,? \(?\d+", "", line.text))
        # The last line of an entry may be only the end of a title.
        is_rest = place == end > start and len(line.text) < 0.7 * len(lines[place - 1].text) and line.text[-1] == "."
        if _ENTRY.search(line.text) or is_dated or is_rest:
            end = place + 1
    return end
