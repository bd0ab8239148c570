"""Reads any mix of inputs into one corpus, and accounts for every record."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import polars as pl

from sublang import progress
from sublang.arrays import Bools
from sublang.corpus import CORE_COLUMNS, TOKEN_COLUMNS, Corpus, FileAccount, duplicates, with_core_columns
from sublang.errors import FormatError, SublangError
from sublang.formats.documents.batch import Batch, Choices
from sublang.formats.documents.cleaning import cleaned
from sublang.formats.documents.detection import own_format, read_source
from sublang.formats.documents.inputs import Input, walk
from sublang.formats.documents.selection import Where, Years, selected


def read_documents(
    paths: Sequence[Path],
    choices: Choices,
    *,
    clean: bool,
    keep_duplicates: bool,
    keep_empty: bool,
    where: Where,
    years: Years | None,
) -> Corpus:
    files: list[tuple[Input, Batch]] = []
    for found in walk(paths):
        progress.report("Reading", len(files))
        files.append((replace(found, source=None), _batch_of(found, choices)))
    file_of = np.repeat(np.arange(len(files)), [batch.table.height for _, batch in files])
    if not len(file_of):
        raise _nothing_read(files)

    def count(rows: Bools) -> list[int]:
        return list(map(int, np.bincount(file_of[rows], minlength=len(files))))

    table = _joined(files)
    for wanted in (choices.text_column, choices.title_column):
        if wanted is not None and wanted not in choices.met:
            raise SublangError(f"No file has a column '{wanted}'. The columns are: {', '.join(table.columns)}.")
    if clean:
        table = cleaned(table)
    is_empty = ((table["title"].str.strip_chars() == "") & (table["text"].str.strip_chars() == "")).to_numpy()
    is_empty = is_empty & (not keep_empty)
    empty, empty_notes = count(is_empty), _empty_notes(file_of, is_empty)
    table, file_of = table.filter(~is_empty), file_of[~is_empty]
    if table.is_empty():
        raise SublangError(f"{files[0][0].name}: No record has a title or any text. Export them with abstracts.")
    is_first = np.ones(table.height, dtype=bool)
    if not keep_duplicates:
        suspects = duplicates.suspects(duplicates.marks(table))
        if works := duplicates.works(table[suspects], file_of[suspects]):
            is_first[suspects[[row for rows in works for row in rows[1:]]]] = False
            firsts, papers = suspects[[rows[0] for rows in works]], duplicates.combined(table[suspects], works)
            strings = (name for name in table.columns if name not in TOKEN_COLUMNS)
            table = table.with_columns(table[name].clone().scatter(firsts, papers[name]) for name in strings)
            table = table.filter(is_first)
    merged, file_of = count(~is_first), file_of[is_first]

    table = _typed(table)
    chosen = selected(Corpus(table), where, years)
    kept, unselected, bare = count(chosen), count(~chosen), count(chosen & (table["text"] == "").to_numpy())
    account = (
        FileAccount(
            found.name,
            batch.format,
            found=batch.table.height + len(batch.broken),
            kept=kept[place],
            without_abstract=bare[place],
            merged=merged[place],
            skipped=len(batch.broken) + empty[place],
            unselected=unselected[place],
            notes=(*(f"skipped: {fault}" for fault in batch.broken), *empty_notes.get(place, ()), *batch.notes),
        )
        for place, (found, batch) in enumerate(files)
    )
    return Corpus(table.filter(chosen), tuple(account))


def _batch_of(found: Input, choices: Choices) -> Batch:
    """A fault in a file that the user named stops the run. One in a folder or archive goes in the account."""
    try:
        if found.source is None:
            raise FormatError(found.fault)
        if own := own_format(found.source):
            return Batch(own, pl.DataFrame(), (f"it is a {own}, not a document",))
        batch = read_source(found.source, choices)
        if batch.table.is_empty() and not batch.broken:
            raise FormatError("It holds no records. Export it again.")
        return batch
    except FormatError as error:
        if found.was_named:
            raise SublangError(f"{found.name}: {error}") from error
        return Batch("unread", pl.DataFrame(), (str(error),))


def _nothing_read(files: list[tuple[Input, Batch]]) -> SublangError:
    causes = [f"{found.name}: {batch.broken[0].rstrip('.')}." for found, batch in files[:5]]
    more = [f"And {len(files) - 5} more files."] if len(files) > 5 else []
    return SublangError("\n".join(["No documents were found." + " The folder is empty." * (not files), *causes, *more]))


def _joined(files: list[tuple[Input, Batch]]) -> pl.DataFrame:
    """All records as strings. Columns whose names differ only in case are one column."""
    read = [(found, batch) for found, batch in files if not batch.table.is_empty()]
    spelling = {name: name for name in CORE_COLUMNS}
    tables = [pl.DataFrame(schema=dict.fromkeys(CORE_COLUMNS, pl.String))]
    for _, batch in read:
        names: dict[str, str] = {}
        for name in batch.table.columns:
            shared = spelling.setdefault(name.casefold(), name)
            names[name] = shared if shared == name or shared not in batch.table.columns else name
        tables.append(batch.table.rename(names))
    table = pl.concat(tables, how="diagonal", rechunk=False)
    file_of = np.repeat(np.arange(len(read)), [batch.table.height for _, batch in read])

    def per_file(values: list[str | None]) -> pl.Series:
        return pl.Series(values, dtype=pl.String).gather(file_of)

    path = per_file([found.path_below if batch.is_one_text else None for found, batch in read])
    number = pl.int_range(1, pl.len() + 1).cast(pl.String)
    table = table.with_columns(
        pl.col("title", "text").fill_null(""), id=pl.coalesce(pl.col("id").replace("", None), path, number)
    )
    if any(found.folder or (found.folder == "" and batch.is_one_text) for found, batch in read):
        name, folders = spelling.get("folder", "folder"), per_file([found.folder or "" for found, _ in read])
        table = table.with_columns((table[name].fill_null(folders) if name in table else folders).alias(name))
        if "top_folder" not in spelling and folders.str.contains("/").any():
            table = table.with_columns(top_folder=folders.str.replace("/.*", ""))
    if "file" not in spelling and len(read) > 1 and not all(batch.is_one_text for _, batch in read):
        table = table.with_columns(file=per_file([found.path_below for found, _ in read]))
    return table


def _empty_notes(file_of: np.ndarray, is_empty: Bools) -> dict[int, tuple[str]]:
    numbers: dict[int, list[str]] = {}
    for row in np.flatnonzero(is_empty):
        first_row = np.searchsorted(file_of, file_of[row])
        numbers.setdefault(int(file_of[row]), []).append(str(row - first_row + 1))
    return {
        place: (f"skipped: no title and no text in record {', '.join(found[:20])}{' …' * (len(found) > 20)}",)
        for place, found in numbers.items()
    }


def _typed(table: pl.DataFrame) -> pl.DataFrame:
    """A column becomes numbers only if every value would be written back the same, so codes keep zeros."""
    numeric = []
    for column in table:
        if column.name in CORE_COLUMNS or column.name in TOKEN_COLUMNS:
            continue
        values = column.replace("", None)
        for kind in (pl.Int64, pl.Float64):
            numbers = values.cast(kind, strict=False)
            if values.count() and numbers.count() == values.count() and numbers.is_finite().all():
                written = numbers.cast(pl.String)
                if ((written == values) | (written == values + ".0")).all():
                    numeric.append(numbers)
                    break
        else:
            numeric.append(column.fill_null(""))
    return with_core_columns(table.with_columns(numeric))
