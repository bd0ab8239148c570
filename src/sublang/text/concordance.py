"""From runs of tokens back to the text around them."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import polars as pl

from sublang.arrays import Growing, Ints, changes
from sublang.corpus import Corpus, passage
from sublang.text.tokens import Tokens

LONGEST_SIDE = 160


@dataclass(frozen=True, eq=False)
class Spans:
    """Span `i` is `length[i]` tokens from token `start[i]`, and is an instance of `item[i]`."""

    start: Ints
    length: Ints
    item: Ints

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, rows: np.ndarray | slice) -> "Spans":
        if isinstance(rows, np.ndarray) and rows.dtype == bool:
            rows = np.flatnonzero(rows)
        return Spans(self.start[rows], self.length[rows], self.item[rows])

    @classmethod
    def joined(cls, parts: Iterable["Spans"]) -> "Spans":
        start, length, item = Growing(np.int32), Growing(np.uint8), Growing(np.int32)
        for part in parts:
            start.extend(part.start)
            length.extend(part.length)
            item.extend(part.item)
        return cls(start.finished(), length.finished(), item.finished())

    def of_items(self, items: Ints, count: int) -> "Spans":
        """The instances of these among `count` items, numbered by their place in `items`."""
        place = np.full(count, -1, dtype=np.int32)
        place[items] = np.arange(len(items))
        found = self[(place >= 0).take(self.item)]
        return Spans(found.start, found.length, place.take(found.item))

    @property
    def last(self) -> Ints:
        return self.start + self.length - 1

    @property
    def stop(self) -> Ints:
        return self.start + self.length


def outermost(spans: Spans) -> Spans:
    """In text order, without those that lie inside another."""
    spans = spans[np.argsort(spans.start.astype(np.int64) * 256 - spans.length, kind="stable")]
    return spans[np.diff(np.maximum.accumulate(spans.last), prepend=-1) > 0]


def outside(spans: Spans, others: Spans) -> Spans:
    """Those that lie inside none of the `others`, which are in text order."""
    if not len(others):
        return spans
    reach = np.append([-1], np.maximum.accumulate(others.last))
    return spans[reach[np.searchsorted(others.start, spans.start, side="right")] < spans.last]


def positions(tokens: Tokens, spans: Spans) -> pl.DataFrame:
    """Each span's `document` (its row), and its `start` and `end` in that document's passage."""
    columns = {
        "document": tokens.document_of(spans.start),
        "start": tokens.offset[spans.start],
        "end": tokens.end_of(spans.last),
    }
    return pl.DataFrame(columns).cast(pl.Int64)


def sentences(tokens: Tokens, spans: Spans, width: int = LONGEST_SIDE) -> pl.DataFrame:
    """`document`, `left`, `match` and `right`: each span in its sentence, a very long one shortened."""
    sentence = tokens.sentence_of(spans.start)
    opening = tokens.offset[tokens.sentence_bounds[sentence]].astype(np.int64)
    closing = tokens.end_of(tokens.sentence_bounds[sentence + 1] - 1).astype(np.int64)
    places = positions(tokens, spans).with_columns(opening=opening, closing=closing)
    return in_context(tokens.corpus, places, width, ellipsis="…")


def in_context(corpus: Corpus, places: pl.DataFrame, width: int, *, ellipsis: str = "") -> pl.DataFrame:
    """Up to `width` characters on each side, in whole words, within each place's `opening` and `closing`."""
    rows = places["document"].unique()
    texts = dict(zip(rows, corpus.table.select("title", "text")[rows].select(passage()).to_series(), strict=True))
    lines = []
    for row, start, end, opening, closing in places.select(
        "document", "start", "end", "opening", "closing"
    ).iter_rows():
        text = texts[row]
        left, right = text[max(opening, start - width) : start], text[end : min(closing, end + width)]
        if start - width > opening:
            left = ellipsis + left[left.find(" ", 0, 30) + 1 :]
        if end + width < min(closing, len(text)):
            space = right.rfind(" ", -30)
            right = (right[:space] if space > 0 else right) + ellipsis
        lines.append((row, left, text[start:end], right))
    schema = {"document": pl.Int64, "left": pl.String, "match": pl.String, "right": pl.String}
    table = pl.DataFrame(lines, schema=schema, orient="row")
    return table.with_columns(pl.col("left", "match", "right").str.replace_all(r"\s+", " "))


def thinned(item: Ints, most: int) -> Ints:
    """Rows in order of item, at most `most` for each, spread evenly over the item's rows."""
    counts = np.bincount(item, minlength=1)
    # A cheap first cut spares sorting every row of a very common item.
    draw = (np.arange(len(item), dtype=np.uint32) * np.uint32(2654435761)) >> np.uint32(8)
    rows = np.flatnonzero(draw < np.minimum(1, 4 * most / np.maximum(counts, 1)).astype(np.float32)[item] * 2**24)
    rows = rows[np.argsort(item[rows], kind="stable")]
    firsts = np.flatnonzero(changes(item[rows]))
    sizes = np.diff(firsts, append=len(rows))
    rank, size = np.arange(len(rows)) - np.repeat(firsts, sizes), np.repeat(sizes, sizes)
    spread: Ints = rows[(rank * most) % size < most]
    return spread
