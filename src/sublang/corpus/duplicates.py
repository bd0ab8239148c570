"""Finds the records of one work, and makes one of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np
import polars as pl

from sublang.arrays import Ints
from sublang.corpus.columns import AUTHOR_NAMES, TOKEN_COLUMNS, column_named
from sublang.corpus.same_work import SAME, Record, judged

# A paper has one of each of these. Any other column may be a label, and keeps every value.
_SINGLE = (
    *("id", "title", "text", "year", "doi", "authors", "source", "citations", "volume", "pages", "issue"),
    *("full_names", "author_ids", "addresses", "corresponding_address", "institutions", "countries", "references"),
    *TOKEN_COLUMNS,
)
# These are in one order, so they come from one record.
_AUTHORSHIP = ("authors", "full_names", "author_ids")
_MOST_NUMERIC_LABELS = 30
_MOST_COMPARED = 12  # for one record, so that a thousand editorials take no longer than a thousand papers


def _title_key() -> pl.Expr:
    """Without case, accents, punctuation, or the original title that Scopus adds in square brackets."""
    title = pl.col("title").str.replace(r"(?s)(.{10});? \[.{10,}\]$", "${1}").str.normalize("NFKD").str.to_lowercase()
    return title.str.replace_all(r"[^\p{L}\p{N}\p{M}+#]|[\u0300-\u036f]", "").alias("title_key")


def marks(table: pl.DataFrame, *, needs_author: bool = True) -> pl.DataFrame:
    """Two small numbers for each record, or nulls. Only records that share one can be the same work."""
    authors = column_named(table, AUTHOR_NAMES)
    has_author = (
        pl.lit(not needs_author) if authors is None else (table[authors].cast(pl.String) != "") | (not needs_author)
    )
    doi = pl.col("doi").str.to_lowercase().replace("", None)
    title = _title_key().replace("", None) if authors or not needs_author else pl.lit(None, pl.String)
    return table.select(
        doi=pl.when(doi.is_not_null()).then(doi.hash()),
        title=pl.when(has_author, title.is_not_null()).then(title.hash()),
    )


def suspects(all_marks: pl.DataFrame) -> Ints:
    is_shared = (pl.col(name).is_not_null() & pl.col(name).is_duplicated() for name in ("doi", "title"))
    return all_marks.select(pl.any_horizontal(is_shared)).to_series().arg_true().to_numpy()


def _records(table: pl.DataFrame, file_of: Ints) -> list[Record]:
    """In an order of their own, those with a DOI first, so that one without cannot join two with different ones."""
    names = {
        "authors": AUTHOR_NAMES,
        "issue": "issue|IS|number",
        **{name: name for name in ("source", "volume", "pages")},
    }
    found = {role: column_named(table, choices) for role, choices in names.items()}
    others = {role: pl.lit("") if name is None else table[name].cast(pl.String) for role, name in found.items()}
    cells = table.select(
        "title",
        "text",
        _title_key(),
        pl.col("doi").str.to_lowercase(),
        pl.col("year").cast(pl.String).str.extract(r"\d{4}", 0),
        **others,
    ).fill_null("")
    order = cells.select(pl.arg_sort_by(pl.col("doi") == "", *cells.columns, maintain_order=True)).to_series()
    return [Record(row, int(file_of[row]), own) for row, own in zip(order, cells[order].to_dicts(), strict=True)]


def _with_earlier(records: list[Record]) -> Iterator[tuple[Record, list[Record]]]:
    """Each record, and the earlier ones that it should be compared with."""
    sharing: defaultdict[tuple[str, ...], list[Record]] = defaultdict(list)
    for record in records:
        doi, title, year = (record.cells[name] for name in ("doi", "title_key", "year"))
        keys = [(doi, title), (doi, record.author), (doi,)] * bool(doi)
        keys += [(title, record.author, year, record.cells["pages"]), (title, record.author), (title,)] * bool(title)
        yield record, list(dict.fromkeys(other for key in keys for other in sharing[key][-_MOST_COMPARED:]))
        for key in keys:
            sharing[key].append(record)


def works(table: pl.DataFrame, file_of: Ints) -> list[list[int]]:
    """The rows of each work that is there more than once."""
    work_of: dict[Record, list[Record]] = {}
    for record, earlier in _with_earlier(_records(table, file_of)):
        for other in earlier:
            work = work_of[other]
            if judged(record, other) == SAME and all(_may_join(record, member) for member in work[:_MOST_COMPARED]):
                break
        else:
            work = []
        work.append(record)
        work_of[record] = work
    return sorted(
        sorted(member.row for member in work) for record, work in work_of.items() if len(work) > 1 and record is work[0]
    )


def _may_join(record: Record, member: Record) -> bool:
    """A third record does not join two that have DOIs, or are in one file, and were left apart."""
    is_comparable = record.file == member.file or bool(record.cells["doi"] and member.cells["doi"])
    return not is_comparable or judged(record, member) == SAME


def doubtful_pairs(table: pl.DataFrame) -> pl.DataFrame:
    """Documents that may be one work, with the `reason` why they were not merged."""
    some = table[suspects(marks(table, needs_author=False))]
    pairs = sorted(
        (*sorted((record.row, other.row)), reason)
        for record, earlier in _with_earlier(_records(some, np.zeros(some.height, dtype=int)))
        for other in earlier
        if (reason := judged(record, other))
    )
    found = pl.DataFrame(pairs, {"first": pl.Int64, "second": pl.Int64, "reason": pl.String}, orient="row")
    first, second = (some["id", "year", "doi", "title"][found[side]] for side in ("first", "second"))
    reasons = found["reason"].replace(SAME, "one work, by its DOI or its title, year and first author")
    return pl.concat([first, second.rename(lambda name: f"other_{name}"), reasons.to_frame()], how="horizontal")


def combined(table: pl.DataFrame, rows_of_works: list[list[int]]) -> pl.DataFrame:
    """A row for each work."""
    strings = [name for name in table.columns if name not in TOKEN_COLUMNS]
    copies = table.select(strings)[[row for rows in rows_of_works for row in rows]].iter_rows(named=True)
    labels = {name for name in strings if name not in _SINGLE and not _is_measure(table[name])}
    merged = [_combined([next(copies) for _ in rows], labels) for rows in rows_of_works]
    firsts = table[[rows[0] for rows in rows_of_works]]
    return firsts.with_columns(pl.DataFrame(merged, schema=dict.fromkeys(strings, pl.String)))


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
    if authored := next((copy for copy in ranked if copy.get("authors")), None):
        paper |= {name: authored[name] for name in _AUTHORSHIP if name in authored}
    for name in labels:
        if len(values := dict.fromkeys(value for copy in copies if (value := copy[name]))) > 1:
            paper[name] = _union(values)
    return paper


def _union(cells: Iterable[str]) -> str:
    items: dict[str, str] = {}
    for item in ";".join(cells).split(";"):
        items.setdefault(item.strip().casefold(), item.strip())
    return "; ".join(filter(None, items.values()))
