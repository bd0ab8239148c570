"""Reads any mix of inputs into one corpus, and accounts for every record."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints
from sublang.corpus import CORE_COLUMNS, Corpus, FileAccount, StoredCorpus, duplicates, with_core_columns
from sublang.corpus.texts import TextStore
from sublang.errors import SublangError
from sublang.formats.documents.batch import Batch
from sublang.formats.documents.inputs import Input, digests, walk
from sublang.formats.documents.parsing import ShardReport, in_shards, parse
from sublang.formats.documents.selection import selected, year_range
from sublang.options.reading import ReadOptions
from sublang.parallel import together
from sublang.shards.sharded import Sharded, Workplace

File = tuple[Input, Batch, int]  # with its number of records


def read_documents(paths: Sequence[Path], options: ReadOptions, meanwhile: Callable[[], None] = lambda: None) -> Corpus:
    """`meanwhile` runs beside the reading, and not at all if the documents come from the cache."""
    years, place = year_range(options.years), Workplace(options.executor, options.cache)
    # Choosing other documents needs no new reading.
    whole = replace(options, where=None, years=None, executor=None)
    corpus, file_of, has_text = place.remembered(
        lambda: (own := digests(paths)) and ("documents", own, whole),
        lambda: together(partial(_read, paths, whole, place), meanwhile)[0],
    )
    chosen = selected(corpus, options.where or {}, years)
    kept, unselected, bare = (
        np.bincount(file_of[rows], minlength=len(corpus.account)).tolist()
        for rows in (chosen, ~chosen, chosen & ~has_text)
    )
    account = (
        replace(file, kept=kept[number], without_abstract=bare[number], unselected=unselected[number])
        for number, file in enumerate(corpus.account)
    )
    corpus = corpus if chosen.all() else corpus.of_rows(np.flatnonzero(chosen))
    corpus.account = tuple(account)
    return corpus


def _read(paths: Sequence[Path], options: ReadOptions, place: Workplace) -> tuple[Corpus, Ints, Bools]:
    """Every document, the file that each came from, and whether it has a text."""
    parsed: list[ShardReport]
    texts, parsed = Sharded(in_shards(walk(paths)), place).keep(partial(parse, options), list, step="Reading")
    files = _whole_files([file for own in parsed for file in own.files])
    file_of = np.repeat(np.arange(len(files)), [records for *_, records in files])
    if not len(file_of):
        raise _nothing_read(files)
    if len(languages := sorted({batch.language for _, batch, _ in files} - {""})) > 1:
        raise SublangError(f"The files' source languages differ. Choose one with `language`: {', '.join(languages)}.")
    facts = _named(_joined([own.facts for own in parsed]), files)
    for wanted in (options.text_column, options.title_column):
        if wanted is not None and not any(wanted in own.columns_met for own in parsed):
            raise SublangError(f"No file has a column '{wanted}'. The columns are: {', '.join(facts.columns)}.")
    marks = pl.concat(own.marks for own in parsed)
    store = TextStore.of(texts.shards, (own.marks["size", "kind"] for own in parsed), place)
    del parsed

    is_empty = marks["is_empty"].to_numpy() & (not options.keep_empty)
    if is_empty.all():
        raise SublangError(f"{files[0][0].name}: No record has a title or any text. Export them with abstracts.")
    is_merged, has_text = np.zeros(len(file_of), dtype=bool), marks["has_text"].to_numpy(writable=True)
    suspects = np.setdiff1d(
        [] if options.keep_duplicates else duplicates.suspects(marks), np.flatnonzero(is_empty)
    ).astype(int)
    copies = StoredCorpus(facts[suspects], store[suspects]).table if len(suspects) else None
    if copies is not None and (works := duplicates.works(copies, file_of[suspects])):
        is_merged[suspects[[row for rows in works for row in rows[1:]]]] = True
        firsts, papers = suspects[[rows[0] for rows in works]], duplicates.combined(copies, works)
        facts = facts.with_columns(column.clone().scatter(firsts, papers[column.name]) for column in facts)
        store, has_text[firsts] = store.with_replaced(firsts, papers), (papers["text"] != "").to_numpy()

    rows = np.flatnonzero(~is_empty & ~is_merged)
    corpus = StoredCorpus(_typed(facts[rows]), store[rows], _account(files, file_of, is_empty, is_merged))
    if place.is_cached:
        _ = corpus.digest
    return corpus, file_of[rows], has_text[rows]


def _whole_files(pieces: list[File]) -> list[File]:
    files: list[File] = []
    for found, batch, records in pieces:
        if found.lines_before and files[-1][0].name == found.name:
            first, before, earlier = files.pop()
            notes = tuple(dict.fromkeys(before.notes + batch.notes))
            found, batch, records = (
                first,
                replace(before, broken=before.broken + batch.broken, notes=notes),
                earlier + records,
            )
        files.append((found, batch, records))
    return files


def _account(files: list[File], file_of: Ints, is_empty: Bools, is_merged: Bools) -> tuple[FileAccount, ...]:
    empty, merged = (np.bincount(file_of[rows], minlength=len(files)).tolist() for rows in (is_empty, is_merged))
    empty_notes = _empty_notes(file_of, is_empty)
    return tuple(
        FileAccount(
            found.name,
            batch.format,
            found=records + len(batch.broken),
            merged=merged[number],
            skipped=len(batch.broken) + empty[number],
            notes=(*(f"skipped: {fault}" for fault in batch.broken), *empty_notes.get(number, ()), *batch.notes),
        )
        for number, (found, batch, records) in enumerate(files)
    )


def _nothing_read(files: list[File]) -> SublangError:
    causes = [f"{found.name}: {batch.broken[0].rstrip('.')}." for found, batch, _ in files[:5]]
    more = [f"And {len(files) - 5} more files."] if len(files) > 5 else []
    return SublangError("\n".join(["No documents were found." + " The folder is empty." * (not files), *causes, *more]))


def _joined(tables: list[pl.DataFrame]) -> pl.DataFrame:
    """Columns whose names differ only in case are one column, unless some record has both."""
    table = pl.concat(tables, how="diagonal")
    first: dict[str, str] = {}
    for name in table.columns:
        shared = first.setdefault(name.casefold(), name)
        if shared != name and not (table[name].is_not_null() & table[shared].is_not_null()).any():
            table = table.with_columns(pl.coalesce(table[shared], table[name])).drop(name)
    return table


def _named(table: pl.DataFrame, files: list[File]) -> pl.DataFrame:
    """With an id for each record, and its file and folder."""
    read = [(found, batch) for found, batch, records in files if records]
    spelling = {name.casefold(): name for name in reversed(table.columns)}
    file_of = np.repeat(np.arange(len(read)), [records for *_, records in files if records])

    def per_file(values: list[str | None]) -> pl.Series:
        return pl.Series(values, dtype=pl.String).gather(file_of)

    path = per_file([found.path_below if batch.is_one_text else None for found, batch in read])
    number = pl.int_range(1, pl.len() + 1).cast(pl.String)
    table = table.with_columns(id=pl.coalesce(pl.col("id").replace("", None), path, number))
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
        if column.name in CORE_COLUMNS:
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
    return with_core_columns(table.with_columns(numeric)).drop("text")
