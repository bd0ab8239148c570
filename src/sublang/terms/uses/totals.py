"""The merge of the third pass, and how the items that a thesaurus touches are counted again."""

from dataclasses import dataclass, replace
from functools import partial
from operator import itemgetter

import numpy as np
import polars as pl

from sublang.arrays import Hashes, KeySet
from sublang.shards.sharded import Sharded
from sublang.tables import Sum
from sublang.terms.candidates.finding import Parsed
from sublang.terms.uses.counting import UseCounts, Used, count_uses
from sublang.terms.uses.forms import form_table
from sublang.terms.uses.matching import Matcher, in_text_order
from sublang.terms.variants.keys import Renames
from sublang.text.concordance import Spans

Limits = tuple[int, int]  # the fewest uses and documents of a candidate


@dataclass(frozen=True, eq=False)
class Totals:
    keys: Hashes  # of every item; an item that was counted again is here twice, and the first is in no table
    table: pl.DataFrame  # of the items that are used often enough, in order
    nesting: pl.DataFrame
    forms: pl.DataFrame
    shards: Sharded[Used]


def counted(shards: Sharded[Parsed], matcher: Matcher, head_first: bool, limits: Limits) -> Totals:
    counting, merge = partial(count_uses, matcher, head_first), partial(UseCounts.merged, matcher.keys)
    used, (table, nesting) = shards.keep(counting, merge, step="Counting phrases")
    return _totals(matcher, limits, table, nesting, used)


def _totals(
    matcher: Matcher, limits: Limits, table: pl.DataFrame, nesting: pl.DataFrame, used: Sharded[Used]
) -> Totals:
    is_common = ((table["frequency"] >= limits[0]) & (table["documents"] >= limits[1])).to_numpy()
    forms = form_table(matcher.vocabulary.lexicon, used, is_common)
    return Totals(matcher.keys, table.filter(is_common), nesting, forms, used)


def recounted(before: Totals, matcher: Matcher, head_first: bool, limits: Limits) -> Totals:
    """The matcher's items take the place of those that its edits change, and are numbered after all the others."""
    first = len(before.keys)
    counting, merge = partial(_count_again, matcher, head_first), partial(UseCounts.merged, matcher.keys)
    both, (table, nesting) = before.shards.keep(counting, merge, step="Counting phrases")
    fresh = _totals(matcher, limits, table, nesting, both.view(itemgetter(1)))
    stale = KeySet(np.append(matcher.edits.renames.old, matcher.keys)).hits(before.keys)[0].tolist()

    def replaced(old: pl.DataFrame, new: pl.DataFrame, item: str) -> pl.DataFrame:
        return pl.concat([old.filter(~pl.col(item).is_in(stale)), new.with_columns(pl.col(item) + first)])

    return Totals(
        np.append(before.keys, fresh.keys),
        replaced(before.table, fresh.table, "item"),
        replaced(before.nesting, fresh.nesting, "outer"),
        replaced(before.forms, fresh.forms, "item"),
        both.view(partial(_as_one, first)),
    )


def _count_again(matcher: Matcher, head_first: bool, before: Used) -> tuple[tuple[Used, Used], UseCounts]:
    fresh, counts = count_uses(matcher, head_first, before.parsed)
    return (before, fresh), counts


def _as_one(first: int, both: tuple[Used, Used]) -> Used:
    old, new = both[0].uses, both[1].uses
    uses = in_text_order(Spans.joined([old, Spans(new.start, new.length, new.item + first)])) if len(new) else old
    return replace(both[1], uses=uses)


def with_nesting(totals: Totals, renames: Renames) -> pl.DataFrame:
    """`nested` counts the uses that fit a pattern inside a phrase one word longer.

    There are `containers` such phrases, and the commonest accounts for `trapped` uses.
    """
    table, nesting = totals.table, totals.nesting
    if len(renames.old):
        nesting = Sum("outer", "inner").of([nesting.with_columns(inner=renames(nesting["inner"].to_numpy()))])
    outer, inner, count = (nesting[name].to_numpy() for name in ("outer", "inner", "count"))
    pair, row = KeySet(table["key"].to_numpy()).hits(inner)
    is_longer = totals.keys.take(outer.take(pair)) != inner.take(pair)
    row, count = row.compress(is_longer), count.take(pair.compress(is_longer))
    nested, trapped = np.zeros((2, table.height), dtype=np.int64)
    np.add.at(nested, row, count)
    np.maximum.at(trapped, row, count)
    return table.with_columns(nested=nested, containers=np.bincount(row, minlength=table.height), trapped=trapped)
