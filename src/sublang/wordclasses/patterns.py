"""The class sequences that are characteristic of a corpus: its sentence patterns."""

import re
from itertools import pairwise

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, matches
from sublang.text.concordance import Spans, thinned
from sublang.wordclasses.sequence import WordSequence

_LENGTHS = (3, 4, 5)
MOST_PATTERNS = 60
_CANDIDATES = 500
_LEAST_USES = 4
_MOST_WORDS = 4_000_000


def sentence_patterns(words: WordSequence, classes: Ints, is_open: Bools) -> tuple[pl.DataFrame, Spans]:
    """`classes`, `frequency`, `lift` and `instances` of each pattern, and some of their uses.

    A pattern is far commoner than its classes would be by chance, has two or more open classes, and is filled in
    many ways, which sets it apart from a fixed phrase. `classes` is 0 for a word that has none.
    """
    # Punctuation and the edges of sentences break a pattern.
    usable = np.append(classes * matches(words.names, r"[\p{L}\p{N}]"), [0])
    sequence = words.sequence
    step = -(-len(sequence) // _MOST_WORDS)
    chain = usable[sequence]
    shares = np.bincount(chain, minlength=len(is_open)) / len(chain)
    found = []
    for length in _LENGTHS:
        start = np.arange(0, max(len(chain) - length + 1, 0), step)
        columns = np.column_stack([chain[start + shift] for shift in range(length)])
        is_whole = columns.all(axis=1) & (is_open[columns].sum(axis=1) >= 2) & is_open[columns[:, -1]]
        start, columns = start[is_whole], columns[is_whole]
        wording = sum(
            sequence[start + shift].astype(np.uint64) * np.uint64(1_000_003**shift % 2**64) for shift in range(length)
        )
        uses = pl.DataFrame({"key": columns @ len(is_open) ** np.arange(length), "wording": wording, "start": start})
        uses = uses.with_columns(chance=np.log(shares[columns]).sum(axis=1) + np.log(len(chain) / step))
        grouped = uses.group_by("key").agg(
            pl.len(), pl.col("chance").first(), "start", ways=pl.col("wording").n_unique()
        )
        grouped = grouped.filter(pl.col("len") >= _LEAST_USES, pl.col("ways") > 1).with_columns(
            lift=pl.col("len").log() - pl.col("chance"), length=length
        )
        merit = (pl.col("ways").log1p() * pl.col("lift") / (length - 1) ** 0.5).round(6)
        found.append(grouped.with_columns(merit=merit).sort("merit", "key", descending=True).head(_CANDIDATES))

    rows, spans, seen = list[tuple[object, ...]](), [], set[tuple[int, int]]()
    for pattern in (
        pl.concat(found).filter(pl.col("lift") > 0).sort("merit", "key", descending=True).iter_rows(named=True)
    ):
        start, length = np.array(pattern["start"]), pattern["length"]
        members = chain[start[0] : start[0] + length].tolist()
        pairs = set(pairwise(members))
        if len(rows) == MOST_PATTERNS or 2 * len(pairs & seen) >= len(pairs):
            continue
        seen |= pairs
        wordings, counts = np.unique(sequence[start[:, None] + np.arange(length)], axis=0, return_counts=True)
        commonest = wordings[np.argsort(-counts, kind="stable")[:5]]
        instances = [
            re.sub(r" (?=n't|'(?:s|m|d|re|ve|ll)\b)", "", " ".join(words.names.gather(row))) for row in commonest
        ]
        frequency = np.logical_and.reduce(
            [chain[shift : len(chain) - length + shift + 1] == c for shift, c in enumerate(members)]
        ).sum()
        item = np.full(len(start), len(rows))
        spans.append(words.spans(start, length, item)[thinned(item, 30)])
        rows.append((members, int(frequency), round(float(np.exp(pattern["lift"])), 1), instances))
    schema = {
        "classes": pl.List(pl.Int64),
        "frequency": pl.Int64(),
        "lift": pl.Float64(),
        "instances": pl.List(pl.String),
    }
    return pl.DataFrame(rows, schema, orient="row"), Spans.joined(spans)
