"""Pairs of terms that may mean the same. They are only ever suggested."""

import re
from collections import defaultdict
from functools import partial
from itertools import combinations

import numpy as np
import polars as pl

from sublang.terms.termbase.link_words import LinkWords
from sublang.terms.termbase.relations import Syntax
from sublang.text.concordance import outermost
from sublang.text.uses import Located, Uses

PAIRS = pl.Schema({"first": pl.Int64(), "second": pl.Int64(), "reason": pl.String(), "sureness": pl.Float64()})
_LONGEST_CUE = 9  # tokens
_SHORTEST_STEM = 4


def stated_synonyms(labels: pl.Series, uses: Uses, words: LinkWords) -> pl.DataFrame:
    """The pairs that the terms' own words show, or a sentence does. `first` and `second` are places in `labels`."""
    pairs = [_by_form(labels, words)]
    if words.renaming:
        pairs += uses.shards.map(partial(_renamed, words.renaming), step="Finding synonyms")
    return pl.concat(pairs)


def synonym_table(labels: pl.Series, frequency: pl.Series, pairs: pl.DataFrame) -> pl.DataFrame:
    """`term`, `other` and `reason`, the surest first. The `term` is the commoner of the two."""
    first, second = pairs["first"].to_numpy(), pairs["second"].to_numpy()
    count = frequency.to_numpy()
    is_turned = (count[second] > count[first]) | ((count[second] == count[first]) & (second < first))
    first, second = np.where(is_turned, second, first), np.where(is_turned, first, second)
    return (
        pairs.with_columns(term=labels.gather(first), other=labels.gather(second), support=count[second])
        .filter(pl.col("term") != pl.col("other"))
        .sort("sureness", "support", "term", "other", "reason", descending=[True, True, False, False, False])
        .unique(["term", "other"], keep="first", maintain_order=True)
        .select("term", "other", "reason")
    )


def _by_form(labels: pl.Series, words: LinkWords) -> pl.DataFrame:
    """Terms with the same head, whose other words differ only in their ending or in standing after the head."""
    ending = re.compile(rf"(?<=[^\W\d]{{{_SHORTEST_STEM}}})(?:{words.endings})$")
    turning = re.compile(f" (?:{'|'.join(sorted(words.turning, reverse=True)) or '$'}) ")
    alike = defaultdict(list)
    for row, label in enumerate(labels.str.to_lowercase().str.replace_all("-", " ")):
        parts = turning.split(label)
        *modifiers, head = " ".join(reversed(parts)).split() or [""]
        if modifiers and len(parts) <= 2:
            stems = tuple(ending.sub("", word) for word in modifiers)
            alike[head, stems].append((row, len(parts), [word.removesuffix("s") for word in modifiers]))
    pairs = [
        (first, second, *(("reordered", 0.95) if own == other and parts != others else ("derived form", 0.9)))
        for group in alike.values()
        for (first, parts, own), (second, others, other) in combinations(group, 2)
    ]
    return pl.DataFrame(pairs, PAIRS, orient="row")


def _renamed(pattern: str, shard: Located) -> pl.DataFrame:
    """As in "X, also called Y", where each is a whole phrase."""
    syntax = Syntax.of(shard)
    tokens = syntax.tokens
    cue = np.flatnonzero(syntax.written(syntax.words.naming_words))
    uses = outermost(shard[1][np.isin(tokens.sentence_numbers[shard[1].start], tokens.sentence_numbers[cue])])
    uses = uses[syntax.heading(uses, head_first=False)]
    later = np.searchsorted(uses.start, cue)
    later = later[(later > 0) & (later < len(uses))]
    first, second = uses[later - 1], uses[later]
    lead = syntax.before(first.start)
    is_whole = ~syntax.is_modifier[lead] & (second.start - first.stop <= _LONGEST_CUE)
    is_whole &= ~syntax.written("|".join(syntax.words.turning))[syntax.after(second.last)]
    first, second = first[is_whole], second[is_whole]
    pairs = [
        (int(one), int(other), "also called", 1.0)
        for one, other, start, stop in zip(first.item, second.item, first.stop, second.start, strict=True)
        if re.fullmatch(pattern, " ".join(syntax.lower.gather(tokens.word[start:stop])))
    ]
    return pl.DataFrame(pairs, PAIRS, orient="row")
