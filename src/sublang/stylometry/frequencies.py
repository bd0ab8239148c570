"""The table of the most frequent words, or runs of words or characters."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import polars as pl

from sublang.arrays import Floats, Ints, bounds, encode, ranges
from sublang.classify.streams import Stream
from sublang.errors import TooLittleTextError
from sublang.options.distances import DistanceOptions
from sublang.text.scripts import UNSPACED


@dataclass(frozen=True, eq=False)
class Frequencies:
    words: pl.Series  # the most frequent in all texts together comes first
    percent: Floats  # text × word, of all that was counted in the text


def frequencies_of(stream: Stream, options: DistanceOptions) -> Frequencies:
    """Culling comes first, so that the next words take the places of those that it removes."""
    names, texts = _units(stream, options.unit)
    counts = pl.concat(_runs(units, options.ngram).with_columns(text=number) for number, units in enumerate(texts))
    run = counts.columns[: options.ngram]
    totals = np.bincount(counts["text"], counts["count"], minlength=len(stream))
    spelt = pl.concat_str(pl.lit(names).gather(pl.col(unit)) for unit in run)
    chosen = (
        counts.group_by(run)
        .agg(total=pl.col("count").cast(pl.Int64).sum(), texts=pl.len())
        .filter(100 * pl.col("texts") >= options.culling * len(stream))
        .filter(pl.col("total") >= pl.col("total").top_k(options.frequent_words).min())
        .with_columns(word=spelt.str.strip_chars_end() if options.unit == "word" else spelt)
        .sort("total", "word", descending=[True, False])
        .head(options.frequent_words)
        .with_row_index("column")
    )
    if chosen.height < 2:
        advice = "Lower `culling`." if options.culling else "Give longer texts."
        raise TooLittleTextError(f"There are fewer than two different words to compare the texts by. {advice}")
    cells, percent = counts.join(chosen, on=run), np.zeros((len(stream), chosen.height))
    percent[cells["text"], cells["column"]] = cells["count"]
    return Frequencies(chosen["word"], 100 * percent / np.maximum(totals, 1)[:, None])


def _units(stream: Stream, unit: str) -> tuple[pl.Series, Iterator[Ints]]:
    """How each unit is spelt, and the units of each text. Between characters, ␣ stands for the end of a word."""
    texts = (stream.unit[start:stop] for start, stop in pairwise(stream.bounds))
    gap = " " if unit == "word" else "␣"
    words = stream.names.zip_with(stream.names.str.contains(UNSPACED), stream.names + gap)
    if unit == "word":
        return words, texts
    character, characters = encode(words.str.split("").explode(empty_as_null=False))
    sizes = words.str.len_chars().to_numpy().astype(np.int64)
    starts = bounds(sizes)
    return characters, (character[ranges(starts[own], sizes[own])] for own in texts)


def _runs(units: Ints, length: int) -> pl.DataFrame:
    count = max(len(units) - length + 1, 0)
    runs = pl.DataFrame({f"unit_{step}": units[step : step + count] for step in range(length)})
    return runs.group_by(runs.columns).len("count")
