"""Which term each term is a kind of: its head, or else what the texts say."""

from collections.abc import Iterator
from functools import partial
from typing import cast

import numpy as np
import polars as pl

from sublang.arrays import bounds
from sublang.terms.termbase.heads import by_heads, vocabulary
from sublang.terms.termbase.syntax import is_head_first
from sublang.terms.termbase.wording import are_among, fits, wording_of
from sublang.text.concordance import outermost
from sublang.text.languages.grammar import Shape
from sublang.text.languages.wordings import Cues, any_of
from sublang.text.tokens import TaggedTokens
from sublang.text.uses import Located, Uses

_LONGEST_GAP, _LONGEST_LIST, _CONTEXT = 8, 6, 8
_EDGE = r"\b"
_LEAST_ALONE = 0.15  # a head that is hardly used by itself names nothing in this field


def broader_terms(clues: pl.DataFrame, uses: Uses, cues: Cues, language: str) -> pl.Series:
    """For each row of `clues`, the label of another row or null. Following the labels never leads in a circle."""
    is_nominal = pl.col("shape") < Shape.ADJECTIVE
    is_vague = (pl.col("label_words") == 1) & (pl.col("general_head") | pl.col("empty_head") | pl.col("two_faced_head"))
    # A name stands for one thing, so it has no kinds: "South Korea" is no kind of "Korea".
    is_name = pl.col("term").str.contains(r"(?:^| )\p{Lu}\p{Ll}[^ -]*$")
    words = vocabulary(uses, cues)
    telling = pl.col("term") if cues.capitals_mark_names else pl.col("term").str.split(" ").list.last()
    is_one_name = telling.str.to_lowercase().is_in(words.filter("is_name")["word"].implode())
    if not cues.capitals_mark_names:
        is_name = is_one_name
    stands_alone = pl.col("alone") >= _LEAST_ALONE * pl.col("frequency")
    terms = clues.with_columns(
        is_nominal=is_nominal, is_one_name=is_one_name, is_class=is_nominal & ~is_vague & ~is_name & stands_alone
    )
    role = f"(?i){'' if cues.compounding else _EDGE}{any_of(cues.roles)}s?"
    is_role = terms["term"].str.contains(f"^{role}{_EDGE}" if is_head_first(language) else f"{role}$")
    is_kind = terms["is_class"] & ~terms["general_modifier"] & ~is_role
    stated = pl.concat(uses.shards.map(partial(_stated, cues), step="Finding broader terms"))
    stated = stated.group_by("item", "broader").len().sort("len", "broader", "item", descending=[True, False, False])
    stated = stated.filter(is_kind.gather(stated["broader"]) & terms["is_nominal"].gather(stated["item"]))
    parents: dict[int, int] = {}
    for item, broader in [
        *by_heads(terms, cues, language, frozenset(words["word"])),
        *stated.select("item", "broader").iter_rows(),
    ]:
        if item not in parents and item not in _upwards(parents, broader):
            parents[item] = broader
    return terms["term"].gather(pl.Series([parents.get(row) for row in range(len(terms))], dtype=pl.UInt32))


def _upwards(parents: dict[int, int], item: int) -> Iterator[int]:
    yield item
    while item in parents:
        item = parents[item]
        yield item


def _stated(cues: Cues, shard: Located) -> pl.DataFrame:
    """`item` and `broader`, for each time that the words between two neighbouring terms say so."""
    tokens, spans = cast(TaggedTokens, shard[0]), outermost(shard[1])
    [is_cue] = are_among(tokens, cues.kind_words)
    spans = spans[~is_cue[spans.start] | (spans.stop - spans.start > 1)]  # "exemple" may itself be a term
    # The short form in "long form (LF)" does not part a term from its neighbour.
    spans = spans[np.flatnonzero((np.diff(spans.item, prepend=-1) != 0) | (spans.start - np.roll(spans.stop, 1) != 1))]
    sentence, cues_before = tokens.sentence_numbers[spans.start], bounds(is_cue)
    is_near = np.append((np.diff(sentence) == 0) & (spans.start[1:] - spans.stop[:-1] <= _LONGEST_GAP), False)
    left = np.flatnonzero(is_near[:-1] & (cues_before[spans.start[1:]] > cues_before[spans.stop[:-1]]))
    opening, closing = tokens.sentence_bounds[sentence], tokens.sentence_bounds[sentence + 1]
    worded = wording_of(tokens)

    def reaching(pairs: pl.DataFrame, pattern: str) -> pl.DataFrame:
        right = pairs["right"].to_numpy()
        stop = spans.stop[right]
        return pairs.with_columns(
            between=worded(spans.stop[right - 1], spans.start[right]),
            after=worded(stop, np.minimum(closing[right], stop + _CONTEXT)),
        ).filter(fits("between", pattern))

    pairs = pl.DataFrame({"left": left, "right": left + 1})
    pairs = reaching(pairs, "|".join(kind.between for kind in cues.kinds))
    left = pairs["left"].to_numpy()
    pairs = pairs.with_columns(before=worded(opening[left], spans.start[left]))
    found = []
    for kind in cues.kinds:
        members = pairs.filter(fits("before", kind.before), fits("between", kind.between))
        for _ in range(_LONGEST_LIST):
            whole = members.filter(fits("after", kind.after))
            first, second = (spans.item[whole[side].to_numpy()] for side in ("left", "right"))
            item, broader = (second, first) if kind.broader_first else (first, second)
            found.append(pl.DataFrame({"item": item, "broader": broader}))
            if members.is_empty() or not kind.broader_first:
                break
            going_on = members.filter(
                is_near[members["right"].to_numpy()]
                & ~members.select(fits("between", cues.list_end)).to_series().to_numpy()
            )
            members = reaching(going_on.with_columns(pl.col("right") + 1), cues.list_gap)
    return pl.concat(found)
