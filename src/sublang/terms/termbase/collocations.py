"""Word sketches: the words that go with each term, by logDice (Rychlý, 2008)."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from operator import itemgetter

import numpy as np
import polars as pl

from sublang.arrays import Hashes, Ints
from sublang.shards.sharded import Sharded
from sublang.tables import Sum
from sublang.terms.termbase.collocates import PLAIN, TERM, collocates
from sublang.terms.termbase.syntax import Syntax, without_agreement
from sublang.terms.termbase.verbs import PARTNER, RELATIONS
from sublang.text.uses import Located, Uses

Instances = tuple[Located, Ints, Hashes]  # a use for each, its relation and its collocate
Counts = tuple[list[pl.DataFrame], pl.DataFrame]  # of each share of the pairs, and of the spellings

MOST_FOR_A_RELATION = 5
_LEAST_COUNT = 2
_STEP = "Finding collocations"
_COLLOCATION = ["item", "relation", "collocate"]
_WRITTEN = ["item", "relation", "spelling"]
_OF_A_SPELLING = ("collocate", "key", "kind", "word", "agrees")
_SHARES = 8  # Adding up the pairs of all terms at once takes many times their room.


def log_dice(together: pl.Expr, first: pl.Expr, second: pl.Expr) -> pl.Expr:
    return 14 + (2 * together / (first + second)).log(2)


@dataclass(frozen=True, eq=False)
class Sketches:
    """Of the terms that have these `labels` and `uses`."""

    labels: pl.Series
    uses: Uses

    @cached_property
    def _found(self) -> tuple[Sharded[Instances], pl.DataFrame]:
        """Every instance, and the best collocations."""
        return self.uses.shards.keep(partial(_counts, self.labels), partial(_best, self.labels), step=_STEP)

    @cached_property
    def table(self) -> pl.DataFrame:
        best = self._found[1]
        term, relation = self.labels.gather(best["item"]), pl.Series(RELATIONS).gather(best["relation"])
        return best.select(term.alias("term"), "word", relation.alias("relation"), "count", "score")

    def lines(self, most: int | None, rows: Ints | None = None) -> pl.DataFrame:
        shards, best = self._found
        wanted = best.select(_COLLOCATION).with_row_index("collocation")
        finding = partial(_places, wanted if rows is None else wanted[rows], most)
        chosen = _first(pl.concat(shards.map(finding, step=_STEP)), most)
        return Uses(shards.view(itemgetter(0)), len(self.labels)).sentences(chosen, "collocation", step=_STEP)


def _best(labels: pl.Series, parts: Iterable[Counts]) -> pl.DataFrame:
    shares = [Sum(*_WRITTEN) for _ in range(_SHARES)]
    written = Sum("spelling", alike=_OF_A_SPELLING)
    for pairs, names in parts:
        for share, own in zip(shares, pairs, strict=True):
            share.add(own)
        written.add(names.select("spelling", "count", *_OF_A_SPELLING))
    spellings = written.table().sort("count", "word")
    words = spellings.group_by("collocate").agg(pl.col("key", "kind", "word").last(), of_word=pl.sum("count"))
    terms = labels.to_frame("key").join(words.filter(kind=TERM), on="key", how="left", maintain_order="left")
    forms = spellings.select("spelling", "collocate", form=pl.when("agrees").then("word"))
    best = pl.concat(_strongest(shares.pop().table(), forms, words, terms["of_word"]) for _ in range(_SHARES))
    return best.sort("item", maintain_order=True)


def _strongest(pairs: pl.DataFrame, forms: pl.DataFrame, words: pl.DataFrame, of_term: pl.Series) -> pl.DataFrame:
    count = pl.col("count")
    pairs = pairs.join(forms, on="spelling")
    return (
        pairs.sort("count", "form")
        .group_by(_COLLOCATION)
        .agg(count.sum(), pl.col("form").last())
        .filter(count >= _LEAST_COUNT)
        .join(words, on="collocate")
        .with_columns(score=log_dice(count, pl.lit(of_term).gather(pl.col("item")), pl.col("of_word")).round(2))
        .sort("item", "relation", -pl.col("score"), -count, "key", "kind")
        .filter(pl.int_range(pl.len()).over("item", "relation") < MOST_FOR_A_RELATION)
        .select(*_COLLOCATION, "count", "score", word=pl.coalesce("form", "word"))
    )


def uses_with(word: str, term: str, shard: Located) -> Located:
    """The uses of one term that have the word in any relation. A partner of several words goes by its head."""
    tokens, uses = shard
    syntax = Syntax.of(shard)
    key = word.lower().split()[0 if syntax.head_first else -1]
    found, names = collocates(pl.Series([term]), shard)
    found = found.join(names, on="spelling")
    is_wanted = (pl.col("key") == key) | ((pl.col("relation") == PARTNER) & (pl.col("key") == key.removesuffix("s")))
    is_wanted |= (pl.col("kind") == PLAIN) & (pl.col("key") == without_agreement(pl.lit(key), syntax.words))
    return tokens, uses[np.unique(found.filter(is_wanted)["use"])]


def _first(lines: pl.DataFrame, most: int | None) -> pl.DataFrame:
    """From different documents if possible."""
    lines = lines.sort("collocation", "document", "start")
    if most is None:
        return lines
    place = pl.int_range(pl.len())
    lines = lines.sort("collocation", place.over("collocation", "document"), "document")
    return lines.filter(place.over("collocation") < most)


def _counts(labels: pl.Series, shard: Located) -> tuple[Instances, Counts]:
    found, names = collocates(labels, shard)
    pairs = found.group_by(_WRITTEN).agg(count=pl.len())
    # An adjective is shown as it agrees with this term.
    agrees = (pl.col("kind") == PLAIN) & bool(Syntax.of(shard).words.agreement)
    share = pairs["item"] % _SHARES
    counts = [pairs.filter(share == number) for number in range(_SHARES)], names.with_columns(agrees=agrees)
    located = shard[0], shard[1][found["use"].to_numpy()]
    return (located, found["relation"].to_numpy(), found["collocate"].to_numpy()), counts


def _places(wanted: pl.DataFrame, most: int | None, shard: Instances) -> pl.DataFrame:
    (tokens, uses), relation, collocate = shard
    found = pl.DataFrame({"item": uses.item, "relation": relation, "collocate": collocate, "start": uses.start})
    found = found.with_row_index("row").join(wanted, on=_COLLOCATION)
    document = tokens.document_of(found["start"].to_numpy()) + tokens.first_document
    found = found.select("collocation", "row", "start", document=document, first_document=tokens.first_document)
    return _first(found, most)
