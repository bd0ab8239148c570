"""Cuts long texts into sections."""

import re
from itertools import pairwise

import numpy as np
import polars as pl

from sublang.corpus import Corpus

_CHAPTER = re.compile(
    r"^[ \t]*(?:(?:CHAPTER|Chapter|BOOK|Book|PART|Part|Chapitre|CHAPITRE|Kapitel|Capítulo) "
    r"(?:\d+|[IVXLC]+|[A-Z][A-Za-z-]+)\b(?! [a-z])[^\n]{0,70}|第[\d一二三四五六七八九十百]+章[^\n]{0,40})$",
    re.MULTILINE,
)
# Two characters of Japanese or Chinese make about a word.
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]{1,2}|[^\s\u3040-\u30ff\u3400-\u9fff]+")
_PAUSE = re.compile(r"\n\s*\n|(?<=[.!?])[\"”’]?\s+|(?<=[。！？])")
_LEAST_CHAPTER_WORDS = 30


def cut_into_sections(corpus: Corpus, words: int | None, usual_words: int) -> pl.DataFrame:
    """`document`, `section`, `start`, `heading` and `text`: by chapter if there are any and no `words` are given."""
    rows = []
    for document, (title, text) in enumerate(corpus.table["title", "text"].iter_rows()):
        chapters = [] if words else _chapter_starts(text)
        starts = chapters if len(chapters) > 1 else _even_starts(text, words or usual_words)
        for number, (start, stop) in enumerate(zip(starts, [*starts[1:], len(text)], strict=True), 1):
            part = text[start:stop]
            heading = " ".join(part.strip()[:200].split("\n")[0].split())
            heading = heading if len(heading) <= 60 else heading[:59] + "…"
            rows.append((document, number, start, heading, f"{title}\n\n{part}" if number == 1 and title else part))
    schema = {"document": pl.Int64, "section": pl.Int64, "start": pl.Int64, "heading": pl.String, "text": pl.String}
    return pl.DataFrame(rows, schema, orient="row")


def _chapter_starts(text: str) -> list[int]:
    """A line in a table of contents has next to nothing after it, and starts no chapter."""
    found = [0, *(heading.start() for heading in _CHAPTER.finditer(text)), len(text)]
    starts = [
        start
        for start, stop in pairwise(found)
        if len(_WORD.findall(text, start, min(stop, start + 2000))) >= _LEAST_CHAPTER_WORDS
    ]
    return [0, *starts[1:]]


def _even_starts(text: str, words: int) -> list[int]:
    """Each at the end of a sentence, if there is one near."""
    places = np.fromiter((word.start() for word in _WORD.finditer(text)), dtype=np.int64)
    count = max(1, round(len(places) / words))
    starts = [0]
    for place in places[np.arange(1, count) * len(places) // count].tolist():
        pause = _PAUSE.search(text, place - 2, place + len(text) // (4 * count))
        starts.append(pause.end() if pause else place)
    return sorted(set(starts))
