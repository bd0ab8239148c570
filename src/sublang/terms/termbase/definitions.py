"""The sentence that best defines each term."""

from functools import partial
from typing import cast

import numpy as np
import polars as pl

from sublang.arrays import Bools
from sublang.terms.termbase.cues import Cues, Frame
from sublang.terms.termbase.wording import fits, is_among, worded
from sublang.text import concordance
from sublang.text.concordance import Spans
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
    found = pl.concat(_in_frame(places, frame) for frame in cues.frames)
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
    may_open = tokens.opens_sentence | np.roll(is_among(tokens, cues.openers), 1)[:-1]
    is_namer = is_among(tokens, cues.namers)
    is_named = np.logical_or.reduce([np.roll(is_namer, distance) for distance in (1, 2, 3, 4)])
    spans = spans[(may_open[spans.start] & is_among(tokens, cues.followers)[spans.stop]) | is_named[spans.start]]
    is_readable = np.diff(tokens.sentence_bounds)[tokens.sentence_of(spans.start)] <= _MOST_TOKENS
    return spans[is_readable & ~tokens.in_title(spans.start)]


def _in_frame(places: pl.DataFrame, frame: Frame) -> pl.DataFrame:
    found = places.filter(fits("before", frame.before)).filter(fits("after", frame.after))
    for side, pattern in (("before", frame.unless_before), ("after", frame.unless_after)):
        found = found.filter(~fits(side, pattern)) if pattern else found
    return found.filter(~pl.col("is_everyday") | frame.suits_any_word).with_columns(strength=frame.strength)
