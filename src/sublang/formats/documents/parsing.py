"""The first pass over the input: some files become a shard of cleaned texts, and a report for the client."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import polars as pl

from sublang.corpus import duplicates
from sublang.corpus.columns import CORE_COLUMNS, TOKEN_COLUMNS
from sublang.corpus.texts import BYTES_IN_MEMORY, measures
from sublang.errors import FormatError, SublangError
from sublang.formats.documents.annif import with_subjects
from sublang.formats.documents.batch import Batch, Choices
from sublang.formats.documents.cleaning import cleaned
from sublang.formats.documents.detection import own_format, read_source
from sublang.formats.documents.inputs import Input
from sublang.formats.documents.pieces import PIECE_BYTES
from sublang.options.reading import ReadOptions
from sublang.shards.sharded import InMemory, Shard


@dataclass(frozen=True, eq=False)
class ShardReport:
    """All that the client needs of a shard. Each table has a row for each record."""

    files: list[tuple[Input, Batch, int]]  # without their bytes and tables, but with their numbers of records
    facts: pl.DataFrame  # all but the text and tokens
    marks: pl.DataFrame  # for duplicates, with the `measures`, `is_empty` and `has_text`
    columns_met: set[str]


def in_shards(inputs: Iterable[Input]) -> Iterator[Shard]:
    """Small files go together."""
    some: list[Input] = []
    size = total = 0
    for found in inputs:
        own = len(found.source.data) if found.source else 0
        if some and size + own > PIECE_BYTES:
            yield Shard(InMemory(some), spills=total > BYTES_IN_MEMORY)
            some, size = [], 0
        some.append(found)
        size, total = size + own, total + own
    yield Shard(InMemory(some), spills=total > BYTES_IN_MEMORY)


def parse(options: ReadOptions, inputs: list[Input]) -> tuple[pl.DataFrame, ShardReport]:
    choices = Choices(options.text_column, options.title_column, options.language, options.keep_duplicates)
    batches = [_batch_of(found, choices) for found in inputs]
    tables = [
        pl.DataFrame(schema=dict.fromkeys(CORE_COLUMNS, pl.String)),
        *(batch.table for batch in batches if batch.table.height),
    ]
    table = pl.concat(tables, how="diagonal").with_columns(pl.col("title", "text").fill_null(""))
    if options.clean:
        table = cleaned(table)
    is_blank = pl.col("title", "text").str.contains(r"\S").not_()
    states = table.select(is_empty=pl.all_horizontal(is_blank), has_text=pl.col("text") != "")
    marks = pl.concat([duplicates.marks(table), measures(table), states], how="horizontal")
    files = [
        (replace(found, source=None), replace(batch, table=pl.DataFrame()), batch.table.height)
        for found, batch in zip(inputs, batches, strict=True)
    ]
    texts = table.select("title", "text", *(name for name in TOKEN_COLUMNS if name in table))
    # A copy, since a column shares its buffer with the texts that it was read with.
    facts = pl.DataFrame.deserialize(table.drop("text", *TOKEN_COLUMNS, strict=False).serialize())
    return texts, ShardReport(files, facts, marks, choices.met)


def _batch_of(found: Input, choices: Choices) -> Batch:
    """A fault in a file that the user named stops the run. One in a folder or archive goes in the account."""

    def renumbered(message: str) -> str:
        return re.sub(r"(?i)(?<=\bline )\d+", lambda number: str(int(number[0]) + found.lines_before), message)

    try:
        if found.source is None:
            raise FormatError(found.fault)
        if own := own_format(found.source):
            return Batch(own, pl.DataFrame(), (f"it is a {own}, not a document",))
        batch = read_source(found.source, choices)
        if batch.table.is_empty() and not batch.broken:
            raise FormatError("It holds no records. Export it again.")
        if found.subjects is not None:
            batch = with_subjects(batch, found.subjects)
        return replace(batch, broken=tuple(map(renumbered, batch.broken)))
    except FormatError as error:
        if found.was_named:
            raise SublangError(f"{found.name}: {renumbered(str(error))}") from error
        return Batch("unread", pl.DataFrame(), (renumbered(str(error)),))
