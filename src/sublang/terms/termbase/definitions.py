"""The sentence that best defines each term."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import cast

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints, ranges
from sublang.terms.termbase.wording import are_among, fits, wording_of
from sublang.text.concordance import Spans
from sublang.text.languages.wordings import Cues, Frame
from sublang.text.tokens import TaggedTokens
from sublang.text.uses import Located, Uses

_MOST_TOKENS, _GOOD_TOKENS = 90, 25
_MOST_CHARACTERS = 1000
_PLACES_AT_ONCE = 40_000  # The patterns cost more to compile than to try on a shard's few.
_STEP = "Finding definitions"


def definitions(uses: Uses, cues: Cues, is_everyday: Bools) -> pl.DataFrame:
    """`item`, `definition` and `document`, for the items that the texts define."""
    batches = _batched(uses.shards.map(partial(_places, cues), step=_STEP))
    found = pl.concat(_defining(places, cues, is_everyday) for places in batches)
    best = found.filter(pl.col("cost") == pl.col("cost").min().over("item"))
    lines = uses.sentences(best, "item", step=_STEP, width=_MOST_CHARACTERS)
    lines = lines.select("item", definition=pl.concat_str("left", "match", "right"), document="document")
    # Ties go by the sentence's words, so that the order of the documents does not matter.
    return lines.sort(pl.all()).unique("item", keep="first", maintain_order=True)


def _batched(parts: Iterable[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    batch: list[pl.DataFrame] = []
    for part in parts:
        if sum(map(len, batch)) > _PLACES_AT_ONCE:
            yield pl.concat(batch, rechunk=True)
            batch = []
        batch.append(part)
    yield pl.concat(batch, rechunk=True)


def _places(cues: Cues, shard: Located) -> pl.DataFrame:
    tokens = cast(TaggedTokens, shard[0])
    rows = _beside_cues(cues, tokens, shard[1])
    spans, worded = shard[1][rows], wording_of(tokens)
    sentence = tokens.sentence_of(spans.start)
    first, stop = tokens.sentence_bounds[sentence], tokens.sentence_bounds[sentence + 1]
    places = {
        "row": rows,
        "item": spans.item.astype(np.int32),
        "before": worded(first, spans.start),
        "after": worded(spans.stop, stop),
        "awkwardness": np.abs(np.log((stop - first) / _GOOD_TOKENS)),
    }
    return pl.DataFrame(places).with_columns(first_document=pl.lit(tokens.first_document, pl.Int64))


def _defining(places: pl.DataFrame, cues: Cues, is_everyday: Bools) -> pl.DataFrame:
    places = places.with_columns(is_everyday=is_everyday[places["item"].to_numpy()])
    opened = {before: places.filter(fits("before", before)) for before in {frame.before for frame in cues.frames}}
    found = pl.concat(_in_frame(opened[frame.before], frame) for frame in cues.frames)
    cost = pl.col("awkwardness") - pl.col("strength") + 2 * fits("before", cues.leaning)
    return found.filter(~fits("after", "`?` $")).select("item", "row", "first_document", cost=cost)


def _beside_cues(cues: Cues, tokens: TaggedTokens, spans: Spans) -> Ints:
    """Rows of `spans`: a cheap first cut, since few uses can be definitions."""
    is_opener, is_follower, is_namer, is_far_namer, is_gloss, is_break, is_bracket = are_among(
        tokens, cues.openers, cues.followers, cues.namers, cues.far_namers, cues.glosses, ", (", "("
    )
    may_start = np.logical_or.reduce([np.roll(is_namer, distance) for distance in (1, 2, 3, 4)])
    far = np.flatnonzero(is_far_namer)
    may_start[ranges(far, tokens.sentence_bounds[tokens.sentence_of(far) + 1] - far)] = True
    is_glossed = is_break & np.roll(is_gloss, -1)
    is_glossed |= is_bracket & np.roll(is_glossed, -3)  # past an acronym
    may_open = tokens.opens_sentence | np.roll(is_opener, 1)[:-1]
    start, stop = spans.start.astype(np.intp), spans.stop.astype(np.intp)
    rows = np.flatnonzero((may_open[start] & is_follower[stop]) | may_start[start] | is_glossed[stop])
    is_readable = np.diff(tokens.sentence_bounds)[tokens.sentence_of(start[rows])] <= _MOST_TOKENS
    return rows[is_readable & ~tokens.in_title(start[rows])]


def _in_frame(places: pl.DataFrame, frame: Frame) -> pl.DataFrame:
    """Of `places` that have the frame's `before`, those that fit the rest."""
    found = places if frame.suits_any_word else places.filter(~pl.col("is_everyday"))
    for side, pattern, is_wanted in (
        ("after", frame.after, True),
        ("before", frame.unless_before, False),
        ("after", frame.unless_after, False),
    ):
        if pattern and not found.is_empty():  # compiling a pattern costs more than trying it
            found = found.filter(fits(side, pattern) == is_wanted)
    return found.with_columns(strength=pl.lit(frame.strength))
