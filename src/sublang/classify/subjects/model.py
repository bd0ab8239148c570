"""A subject indexer: how it is fitted, and how it suggests."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from scipy import sparse
from threadpoolctl import threadpool_limits

from sublang import progress
from sublang.arrays import Bools, Ints
from sublang.classify.methods import Arrays
from sublang.classify.subjects import ranking
from sublang.classify.subjects.candidates import CANDIDATES, Candidates, candidates
from sublang.classify.subjects.evidence import evidence
from sublang.classify.subjects.experience import Experience
from sublang.classify.subjects.headings import Headings
from sublang.classify.subjects.lexicon import Lexicon
from sublang.classify.subjects.matrices import Matrix, as_bytes, best_columns, from_bytes, with_values
from sublang.classify.subjects.names import Names
from sublang.classify.subjects.reading import Reader, Reading, Records, rows_of

_FOLDS = 5
_ENOUGH_HELD_OUT = 4_000
_RECORDS_AT_ONCE = 4_000
_CELLS_AT_ONCE = 2_000_000
_LONG_TITLE = r"(?s)^(.{119}).{2,}"

SUGGESTIONS = pl.Schema(
    {
        "row": pl.Int64(),
        "rank": pl.Int64(),
        "subject": pl.Int64(),
        "label": pl.String(),
        "name": pl.String(),
        "score": pl.Float64(),
        "words": pl.List(pl.String),
        "matched_name": pl.String(),
        "similar_records": pl.List(pl.String),
    }
)


@dataclass(frozen=True, eq=False, repr=False)
class Indexer:
    arrays: Arrays

    @cached_property
    def headings(self) -> Headings:
        return Headings(*from_bytes(self.arrays["headings"]))

    @cached_property
    def _known(self) -> Experience:
        return Experience(Reader(Lexicon.of(self.arrays), Names.of(self.headings)), self.arrays)

    def suggest(
        self, titles: pl.Series, texts: pl.Series, limit: int, *, least_score: float = 0.0, with_evidence: bool = True
    ) -> pl.DataFrame:
        """The best subjects of each record, in the columns of `SUGGESTIONS`. One with no evidence has no rows.

        A record's first two stay whatever their scores.
        """
        parts, starts = [SUGGESTIONS.to_frame()], range(0, len(texts), _RECORDS_AT_ONCE)
        learnt_titles = pl.Series(from_bytes(self.arrays["titles"]), dtype=pl.String)
        for start in progress.track(starts, "Suggesting subjects", len(starts)):
            records = Records.of(titles.slice(start, _RECORDS_AT_ONCE), texts.slice(start, _RECORDS_AT_ONCE))
            reading = self._known.reader.read(records)
            blocks = _blocks(self._known, reading, max(limit, CANDIDATES))
            with threadpool_limits(1):  # The products are small, and more threads would only wait.
                chosen = pl.concat([self._choose(found, rows, limit) for rows, found in blocks])
                chosen = chosen.filter((pl.col("score") >= least_score) | (pl.int_range(pl.len()).over("row") < 2))
                if with_evidence and len(chosen):
                    chosen = evidence(self._known, learnt_titles, records, reading, chosen)
            parts.append(chosen.with_columns(pl.col("row") + start))
        table = pl.concat(parts, how="diagonal")
        return table.with_columns(
            pl.col("words", "similar_records").fill_null([]),
            rank=pl.int_range(1, pl.len() + 1).over("row"),
            label=pl.Series(self.headings.ids, dtype=pl.String).gather(table["subject"]),
            name=pl.Series(self.headings.names, dtype=pl.String).gather(table["subject"]),
        )

    def _choose(self, found: Candidates, rows: Ints, limit: int) -> pl.DataFrame:
        scores = np.full(found.subjects.shape, -1.0)
        scores[found.has_evidence] = ranking.probabilities(self.arrays, found.supported_clues())
        best = best_columns(scores, limit)
        columns = {
            "row": np.repeat(rows, best.shape[1]).astype(np.int64),
            "subject": np.take_along_axis(found.subjects, best, 1).ravel().astype(np.int64),
            "score": np.take_along_axis(scores, best, 1).ravel(),
        }
        return pl.DataFrame(columns).filter(pl.col("score") >= 0)


def fit(titles: pl.Series, texts: pl.Series, members: Matrix, headings: Headings, seed: int = 0) -> Indexer:
    """`members` is record × subject. With no records, subjects are suggested by their names alone."""
    members = Matrix(members != 0)
    indexed = np.flatnonzero(np.diff(members.indptr))
    titles, members = titles.cast(pl.String).gather(indexed), with_values(members[indexed], 1)
    records, names = Records.of(titles, texts.gather(indexed)), Names.of(headings)
    reader = Reader(Lexicon.learn(records.wholes, names.qualified_words), names)
    rows = np.array_split(np.arange(len(records)), len(records) // (5 * _RECORDS_AT_ONCE + 1) + 1)
    parts = [reader.skim(records[part]) for part in rows]
    reading = {name: sparse.vstack([part[name] for part in parts], format="csr") for name in parts[0]}
    del parts
    # The order of a sum, and so its last digits, would depend on the number of threads.
    with threadpool_limits(1):
        ranker = ranking.learn_ranking(*_trials(reader, records, reading, members, seed), seed)
        known = Experience.learn(reader, reading, members, seed)
    written = {
        "headings": as_bytes([list(headings.ids), list(headings.names), list(map(list, headings.alternatives))]),
        "titles": as_bytes(titles.fill_null("").str.strip_chars().str.replace(_LONG_TITLE, "${1}…").to_list()),
    }
    return Indexer(written | reader.lexicon.arrays() | known.arrays | ranker)


def _trials(
    reader: Reader, records: Records, reading: Reading, members: Matrix, seed: int
) -> tuple[ranking.Clues, Bools]:
    """The clues to candidates for records that were not learnt from, and which of the candidates were right."""
    order = np.random.default_rng(seed).permutation(len(records))
    clues, is_right = list[ranking.Clues](), [np.zeros(0, dtype=bool)]
    size = min(len(order) // _FOLDS, _ENOUGH_HELD_OUT)
    for fold in range(min(_FOLDS, -(-_ENOUGH_HELD_OUT // size)) if size else 0):
        held = order[fold * size : (fold + 1) * size]
        rest = np.setdiff1d(order, held)
        known = Experience.learn(reader, rows_of(reading, rest), members[rest], seed)
        for rows, found in _blocks(known, reader.read(records[held]), CANDIDATES):
            progress.report("Trying held-out records", int(rows[-1]) + 1, size)
            clues.append(found.supported_clues())
            is_right.append(
                np.take_along_axis(members[held[rows]].toarray(), found.subjects, 1)[found.has_evidence] > 0
            )
    joined = {name: np.concatenate([part[name] for part in clues]) for name in (clues[0] if clues else ())}
    return joined, np.concatenate(is_right)


def _blocks(known: Experience, reading: Reading, count: int) -> Iterator[tuple[Ints, Candidates]]:
    size = reading["whole"].shape[0]
    step = int(np.clip(_CELLS_AT_ONCE // max(*known.members.shape, count**2), 1, 250))
    for start in range(0, size, step):
        rows = np.arange(start, min(start + step, size))
        yield rows, candidates(known, rows_of(reading, rows), count)
