"""Where some words or terms are used in a corpus, shard by shard. Only counts and lines are brought together."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Floats, Ints, matches, owners
from sublang.shards.sharded import Sharded
from sublang.text import concordance
from sublang.text.concordance import LONGEST_SIDE, Spans
from sublang.text.tags import NOUNS, among
from sublang.text.tokens import TaggedTokens, Tokens

Located = tuple[Tokens, Spans]

_GOOD_SENTENCE_TOKENS = 18
_IN_COMPOUND = 3 << 42
_SAME_DOCUMENT, _SPENT = 2**50, 2**62


@dataclass(frozen=True, eq=False)
class Uses:
    """The uses of `size` items."""

    shards: Sharded[Located]
    size: int

    @classmethod
    def of(cls, tokens: Tokens, spans: Spans) -> "Uses":
        return cls(Sharded.of([(tokens, spans)]), int(spans.item.max(initial=-1)) + 1)

    def changed(self, change: Callable[[Spans], Spans], size: int | None = None) -> "Uses":
        return Uses(self.shards.view(partial(_changed, change)), self.size if size is None else size)

    def of_items(self, items: Ints) -> "Uses":
        """Numbered by their place in `items`."""
        return self.changed(partial(Spans.of_items, items=items, count=self.size), len(items))

    def kept(self) -> "Uses":
        """The same, worked out once for several passes."""
        return Uses(self.shards.kept(step="Counting phrases"), self.size)

    def counts(self) -> sparse.csr_array:
        """Document × item."""
        return sparse.vstack(list(self.shards.map(partial(_counts, self.size), step="Counting phrases")), format="csr")

    def documents(self) -> Ints:
        """How many documents have each item."""
        return sum(self.shards.map(partial(_documents, self.size), step="Counting phrases"), np.zeros(self.size, int))

    def positions(self) -> pl.DataFrame:
        """Each use's `item`, its `document` (a row of the corpus), and its `start` and `end` in the passage."""
        return pl.concat(self.shards.map(_positions, step="Finding uses"))

    def spans_in(self, tokens: Tokens) -> Spans:
        """The same uses among another reading's tokens of the same corpus."""
        places = self.positions()
        document, start, end = (places[name].to_numpy() for name in ("document", "start", "end"))
        offsets = owners(tokens.document_bounds).astype(np.int64) << 32 | tokens.offset
        first, last = (np.searchsorted(offsets, document << 32 | at, side="right") - 1 for at in (start, end - 1))
        return Spans(first.astype(np.int32), (last - first + 1).astype(np.uint8), places["item"].to_numpy())

    def examples(self, most: int) -> pl.DataFrame:
        """Up to `most` sentences for each `item`: short, whole, typical, and from different documents if possible."""
        found = pl.concat(self.shards.map(partial(_best_uses, self.size, most), step="Choosing examples"))
        chosen = found.sort("item", "cost").filter(pl.int_range(pl.len()).over("item") < most)
        return self.sentences(chosen, "item", step="Choosing examples")

    def sentences(self, chosen: pl.DataFrame, label: str, *, step: str, width: int = LONGEST_SIDE) -> pl.DataFrame:
        """The `label` and the sentence of each use, which is a `row` of the shard that has this `first_document`."""
        lines = pl.concat(self.shards.map(partial(_lines, chosen.with_row_index("rank"), label, width), step=step))
        return lines.sort("rank").select(label, "document", "left", "match", "right")


def _changed(change: Callable[[Spans], Spans], shard: Located) -> Located:
    return shard[0], change(shard[1])


def _counts(size: int, shard: Located) -> sparse.csr_array:
    return shard[0].count_matrix(shard[1].start, shard[1].item, size)


def _documents(size: int, shard: Located) -> Ints:
    return np.bincount(_counts(size, shard).indices, minlength=size)


def _positions(shard: Located) -> pl.DataFrame:
    tokens, spans = shard
    places = concordance.positions(tokens, spans)
    return places.with_columns(pl.col("document") + tokens.first_document, item=spans.item.astype(np.int32))


def _best_uses(size: int, most: int, shard: Located) -> pl.DataFrame:
    tokens, spans = shard
    starts = tokens.sentence_bounds[:-1]
    # Ties go by the sentence's words, so that the order of the documents does not matter.
    draw = np.add.reduceat(tokens.spellings.hash().to_numpy().astype(np.uint32).take(tokens.word), starts, dtype="u4")
    sentence = tokens.sentence_numbers.take(spans.start).astype(np.intp)
    cost = ((4 * _awkwardness(tokens)).astype(np.int64) << 42 | draw.astype(np.int64) << 10)[sentence]
    cost += np.minimum(spans.start - starts[sentence], 1023)
    cost += _is_in_compound(tokens, spans) * _IN_COMPOUND
    document, item, parts = tokens.document_of(starts)[sentence], spans.item.astype(np.intp), []
    for _ in range(most):
        least, row = np.full(size, _SPENT - 1), np.zeros(size, dtype=np.intp)
        np.minimum.at(least, item, cost)
        best = np.flatnonzero(cost == least.take(item))
        row[item[best]] = best
        best = row[least < _SPENT - 1]
        parts.append(pl.DataFrame({"item": item[best].astype(np.int32), "cost": cost[best], "row": best}))
        cost += _SAME_DOCUMENT * (document == document.take(row, mode="clip").take(item)) if len(item) else 0
        cost[sentence == sentence[row.take(item)]] = _SPENT
    return pl.concat(parts).with_columns(first_document=pl.lit(tokens.first_document, pl.Int64))


def _awkwardness(tokens: Tokens) -> Floats:
    """For each sentence, how far it is from a short, whole one with few figures and brackets."""
    starts, lengths = tokens.sentence_bounds[:-1], np.diff(tokens.sentence_bounds)
    opens_badly = matches(tokens.spellings, r"^[^\p{L}]|^\p{Ll}+$")[tokens.word[starts]]
    ends_well = matches(tokens.spellings, r"[.。]$")[tokens.word[starts + lengths - 1]]
    is_clutter = matches(tokens.spellings, r"^[\d(\[\p{S}%;:|/]")
    clutter = np.add.reduceat(is_clutter.take(tokens.word), starts, dtype=np.int32) / lengths
    flaws = 1.0 * opens_badly + ~ends_well + tokens.in_title(starts) + 5 * clutter
    awkwardness: Floats = np.abs(np.log(lengths / _GOOD_SENTENCE_TOKENS)) + flaws
    return awkwardness


def _is_in_compound(tokens: Tokens, spans: Spans) -> Bools:
    """A sentence about "wind turbine blades" is no typical one for "wind turbine"."""
    if not isinstance(tokens, TaggedTokens):
        return np.zeros(len(spans), dtype=bool)
    is_noun = among(tokens.tag, *NOUNS)
    is_joined = np.zeros(len(tokens) + 1, dtype=bool)
    is_joined[1:-1] = is_noun[:-1] & is_noun[1:]
    is_joined[tokens.sentence_bounds] = False
    return is_joined.take(spans.start) | is_joined.take(spans.stop)


def _lines(chosen: pl.DataFrame, label: str, width: int, shard: Located) -> pl.DataFrame:
    tokens, spans = shard
    own = chosen.filter(first_document=tokens.first_document)
    lines = concordance.sentences(tokens, spans[own["row"].to_numpy()], width)
    return lines.with_columns(pl.col("document") + tokens.first_document, *own[label, "rank"])
