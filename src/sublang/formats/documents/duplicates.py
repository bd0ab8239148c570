"""Merges records of one paper: by DOI, or by title, year and first author together."""

import re
import unicodedata
from collections.abc import Iterable

import numpy as np
import polars as pl

from sublang.arrays import Bools
from sublang.corpus import TOKEN_COLUMNS
from sublang.formats.documents.columns import author_column

# A paper has one of each of these. Any other column may be a label, and keeps every value.
_SINGLE = ("id", "title", "text", "year", "doi", "authors", "source", "citations", *TOKEN_COLUMNS)
_MOST_NUMERIC_LABELS = 30
_SUBSTANTIAL_WORDS = 40
_STRUCK = str.maketrans("øłđı", "oldi")  # Unicode does not take these for accented letters.


def merged(table: pl.DataFrame, file_of: list[int]) -> tuple[pl.DataFrame, Bools]:
    """The table with each paper once, where it first stood, and which rows those are."""
    keep = np.ones(table.height, dtype=bool)
    papers = [rows for rows in _papers(table, file_of) if len(rows) > 1]
    if not papers:
        return table, keep
    keep[[row for rows in papers for row in rows[1:]]] = False
    strings = [name for name in table.columns if name not in TOKEN_COLUMNS]
    copies = table.select(strings)[[row for rows in papers for row in rows]].iter_rows(named=True)
    labels = {name for name in strings if name not in _SINGLE and not _is_measure(table[name])}
    combined = [_combined([next(copies) for _ in rows], labels) for rows in papers]
    firsts = [rows[0] for rows in papers]
    columns = [
        table[name].clone().scatter(firsts, pl.Series([paper[name] for paper in combined], dtype=pl.String))
        for name in strings
    ]
    return table.with_columns(columns).filter(keep), keep


def _papers(table: pl.DataFrame, file_of: list[int]) -> list[list[int]]:
    """The rows of each paper that may have been found more than once."""
    title = (
        pl.col("title")
        .str.normalize("NFKD")
        .str.to_lowercase()
        .str.replace_all(r"[^\p{L}\p{N}\p{M}+#]|[\u0300-\u036f]", "")
    )
    keys = (
        table.select("year", doi=pl.col("doi").str.to_lowercase(), title=title, author=author_column(table))
        .fill_null("")
        .with_row_index()
    )
    has_title_key = (pl.col("title") != "") & (pl.col("year") != "") & (pl.col("author") != "")
    suspects = keys.filter(
        ((pl.col("doi") != "") & pl.col("doi").is_duplicated()) | (has_title_key & (pl.len().over("title", "year") > 1))
    )
    papers: list[list[int]] = []
    by_doi: dict[str, list[int]] = {}
    by_title: dict[tuple[str, str, str], list[int]] = {}
    # Records with a DOI go first, so that one without can never join two that have different ones.
    for row, year, doi, title_key, author in suspects.sort(pl.col("doi") == "", maintain_order=True).iter_rows():
        key = (title_key, year, first_surname(author))
        paper = by_doi.get(doi) if doi else by_title.get(key) if all(key) else None
        if paper and not doi and file_of[row] == file_of[paper[0]]:
            # Within one file, two different texts under one title ("Editorial", "Sonnet") are two works.
            paper = None if _are_unrelated(table["text"][row], table["text"][paper[0]]) else paper
        if paper is None:
            papers.append(paper := [])
        paper.append(row)
        by_doi.setdefault(doi, paper)
        by_title.setdefault(key, paper)
    return [sorted(rows) for rows in papers]


def first_surname(authors: str) -> str:
    """The last word of the first author's family name, whichever way the name is written."""
    first = re.split(r";| and |\|", authors)[0].strip()
    if re.match(r"(?i)\[|anon(?:ymous)?\b|unknown$|n/?a$", first):
        return ""
    family, comma, _ = first.partition(",")
    words = re.sub(r"\(.*?\)|\b(?:Jr|Sr|II|III)\b\.?", "", family).split()
    while len(words) > 1 and re.fullmatch(r"(?:[^\W\d_a-z][.-]*){1,3}", words[-1]) and words[-1].isupper():
        if comma and len(words[-1]) > 2 and "." not in words[-1]:
            break
        words.pop()
    last = re.split("[-‐–]", words[-1].strip("-‐–"))[-1] if words else ""
    letters = unicodedata.normalize("NFKD", last).casefold().translate(_STRUCK)
    return "".join(filter(str.isalpha, letters))


def _are_unrelated(first: str | None, second: str | None) -> bool:
    one, other = (set(re.findall(r"\w{4,}", (text or "").lower())) for text in (first, second))
    fewest = min(len(one), len(other))
    return fewest >= 3 and len(one & other) < (0.7 if fewest >= _SUBSTANTIAL_WORDS else 0.15) * fewest


def _is_measure(column: pl.Series) -> bool:
    values = column.drop_nulls().unique()
    numbers = values.filter(values != "").cast(pl.Float64, strict=False)
    return not numbers.has_nulls() and (len(numbers) > _MOST_NUMERIC_LABELS or bool((numbers % 1 != 0).any()))


def _combined(copies: list[dict[str, str | None]], labels: set[str]) -> dict[str, str | None]:
    """The fullest copy, with its gaps filled from the others."""
    ranked = sorted(
        copies,
        key=lambda copy: (
            -len(copy["text"] or ""),
            -sum(map(bool, copy.values())),
            str(sorted(map(str, copy.values()))),
        ),
    )
    paper = {name: next((copy[name] for copy in ranked if copy[name]), None) for name in copies[0]}
    for name in labels:
        if len(values := dict.fromkeys(value for copy in copies if (value := copy[name]))) > 1:
            paper[name] = _union(values)
    return paper


def _union(cells: Iterable[str]) -> str:
    items: dict[str, str] = {}
    for item in ";".join(cells).split(";"):
        items.setdefault(item.strip().casefold(), item.strip())
    return "; ".join(filter(None, items.values()))
