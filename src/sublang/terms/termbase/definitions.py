"""The sentence that best defines each term."""

from functools import partial
from typing import cast

import numpy as np
import polars as pl

from sublang.arrays import Bools, ranges
from sublang.terms.termbase.wording import are_among, fits, worded
from sublang.text import concordance
from sublang.text.concordance import Spans
from sublang.text.languages.wordings import Cues, Frame
from sublang.text.tokens import TaggedTokens
from sublang.text.uses import Located, Uses

_MOST_TOKENS, _GOOD_TOKENS = 90, 25
_MOST_CHARACTERS = 1000
# What decides between sentences comes last from their words, so that the order of the documents does not matter.
_ORDER = ("item", "cost", "definition")


def definitions(uses: Uses, cues: Cues, is_everyday: Bools) -> pl.DataFrame:
    """`item`, `definition` and `document`, for the items that the texts define."""
    return _best(pl.concat(uses.shards.map(partial(_defined, cues, is_everyday), step="Finding definitions")))


def _best(found: pl.DataFrame) -> pl.DataFrame:
    return found.sort(*_ORDER, "document").unique("item", keep="first", maintain_order=True)


def _defined(cues: Cues, is_everyday: Bools, shard: Located) -> pl.DataFrame:
    tokens = cast(TaggedTokens, shard[0])
    spans = _beside_cues(cues, tokens, shard[1])
    sentence = tokens.sentence_of(spans.start)
    first, stop = tokens.sentence_bounds[sentence], tokens.sentence_bounds[sentence + 1]
    places = pl.DataFrame(
        {
            "item": spans.item.astype(np.int32),
            "before": worded(tokens, first, spans.start),
            "after": worded(tokens, spans.stop, stop),
            "is_everyday": is_everyday[spans.item],
            "awkwardness": np.abs(np.log((stop - first) / _GOOD_TOKENS)),
        }
    ).with_row_index("row")
    opened = {before: places.filter(fits("before", before)) for before in {frame.before for frame in cues.frames}}
    found = pl.concat(_in_frame(opened[frame.before], frame) for frame in cues.frames)
    found = found.filter(~fits("after", "`?` $"))
    cost = pl.col("awkwardness") - pl.col("strength") + 2 * fits("before", cues.leaning)
    lines = concordance.sentences(tokens, spans[found["row"].to_numpy()], width=_MOST_CHARACTERS)
    return _best(
        found.select("item", cost=cost).hstack(
            lines.select(pl.col("document") + tokens.first_document, definition=pl.concat_str("left", "match", "right"))
        )
    )


def _beside_cues(cues: Cues, tokens: TaggedTokens, spans: Spans) -> Spans:
    """A cheap first cut, since few uses can be definitions."""
    is_opener, is_follower, is_namer, is_far_namer, is_gloss, is_break, is_bracket = are_among(
        tokens, cues.openers, cues.followers, cues.namers, cues.far_namers, cues.glosses, ", (", "("
    )
    may_start = np.logical_or.reduce([np.roll(is_namer, distance) for distance in (1, 2, 3, 4)])
    far = np.flatnonzero(is_far_namer)
    may_start[ranges(far, tokens.sentence_bounds[tokens.sentence_of(far) + 1] - far)] = True
    is_glossed = is_break & np.roll(is_gloss, -1)
    is_glossed |= is_bracket & np.roll(is_glossed, -3)  # past an acronym
    may_open = tokens.opens_sentence | np.roll(is_opener, 1)[:-1]
    spans = spans[(may_open[spans.start] & is_follower[spans.stop]) | may_start[spans.start] | is_glossed[spans.stop]]
    is_readable = np.diff(tokens.sentence_bounds)[tokens.sentence_of(spans.start)] <= _MOST_TOKENS
    return spans[is_readable & ~tokens.in_title(spans.start)]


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
