"""Decides what a short form means in a document that does not define it.

The odds of a meaning start from how often it is defined, against its rivals and against meanings that no text
defines. They rise if the document writes it out, or shares more words with the documents that define it than any
document would. It is taken if it is more likely than not.
"""

from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np
import polars as pl

from sublang.arrays import Floats, Hashes, Ints, KeySet, bounds, distinct, matches, owners, pair_keys, ranges
from sublang.terms.variants.census import Surveyed
from sublang.terms.variants.lexicon import CorpusLexicon
from sublang.terms.variants.meanings import Meanings
from sublang.text.symbols import are_units
from sublang.text.tokens import Tokens

_WRITTEN_OUT = 4.0  # log odds
_BEYOND_DOUBT = 2.0
_MOST_RIVALS = 4
_TOPICAL_SHARE = 0.05
_TOKENS_COMPARED = 600  # from the start of a long document


def prior_odds(lexicon: CorpusLexicon, meanings: Meanings) -> pl.DataFrame:
    """The senses, each with its log `odds` before a document is read, and whether that reading `can_decide`."""
    words = lexicon.table.with_columns(short=lexicon.same_word).filter(
        pl.col("short").is_in(meanings.senses["short"].implode())
    )
    shorts = (
        words.sort("count", "spelling")
        .group_by("short")
        .agg(pl.col("spelling", "base").last(), pl.col("documents").sum())
    )
    shorts = shorts.with_columns(
        letters=pl.col("base").str.count_matches(r"[\p{L}\d]"),
        is_word=lexicon.language.inflection.are_common(shorts["base"].str.to_lowercase()),
        is_unit=are_units(shorts["spelling"]),
    )
    count, letters = pl.col("count"), pl.col("letters")
    defined = count.sum().over("short")
    undefined = (pl.col("documents") - defined).clip(0)
    # The more short forms a corpus has, the more of them meet by chance.
    chance = shorts.height**0.5 / 25
    short = pl.when(letters <= 2).then(8 + undefined).when(letters == 3).then(0.1 + chance + 0.02 * undefined)
    by_length = short.otherwise((0.1 + chance + 0.002 * undefined) / (letters - 2) ** 3)
    unknown = pl.when("is_unit").then(8 + undefined).otherwise(by_length * (1 + 2 * pl.col("is_word")))
    odds = (count / (unknown + defined - count)).log()
    is_leading = count.rank("ordinal", descending=True).over("short") <= _MOST_RIVALS
    senses = meanings.senses.join(shorts, on="short", how="left", maintain_order="left")
    can_decide = (odds < _BEYOND_DOUBT) & is_leading & (undefined > 0) & ~pl.col("is_unit")
    return senses.select("short", "meaning", "count", odds=odds, can_decide=can_decide)


def topical_words(lexicon: CorpusLexicon) -> Floats:
    """For each number of `same_word`, the documents that have it; 0 if it says nothing of a document's subject."""
    table = lexicon.table
    is_word = (
        matches(table["lower"], r"^\p{L}.*\p{L}.") & ~lexicon.are_general("nouns") & ~lexicon.are_general("modifiers")
    )
    documents = np.bincount(lexicon.same_word, table["documents"].to_numpy() * is_word).astype(float)
    is_noun = np.bincount(lexicon.same_word, table["nouns"].to_numpy()) > 0
    topical: Floats = documents * (
        is_noun & (documents > 1) & (documents <= max(4, _TOPICAL_SHARE * lexicon.documents))
    )
    return topical


def _topics_of(tokens: Tokens, same_word: Ints, topical: Floats, documents: Ints) -> tuple[Ints, Ints]:
    """Pairs of a place in `documents` and a topical word that the document has. `same_word` is by spelling."""
    read, place = np.unique(documents, return_inverse=True)
    lengths = np.minimum(np.diff(tokens.document_bounds)[read], _TOKENS_COMPARED)
    spelling = tokens.word.take(ranges(tokens.document_bounds[read], lengths))
    at = np.flatnonzero((topical.take(same_word) > 0).take(spelling))
    pairs = distinct(owners(bounds(lengths)).take(at).astype(np.int64) << 32 | same_word.take(spelling.take(at)))
    edges = np.searchsorted(pairs, np.arange(len(read) + 1, dtype=np.int64) << 32)
    sizes = np.diff(edges)[place]
    return owners(bounds(sizes)), pairs.take(ranges(edges[place], sizes)) & (2**32 - 1)


def defining_contexts(
    lexicon: CorpusLexicon, meanings: Meanings, senses: pl.DataFrame, topical: Floats, shard: Surveyed
) -> pl.DataFrame:
    """For each `sense` that context can decide and each `word`, the `count` of definitions in documents with it."""
    tokens, short = shard.tokens, shard.definitions.short
    sense = meanings.sense_of(tokens.spellings[tokens.word[short]], shard.long_forms)
    rows = np.flatnonzero(np.append(senses["can_decide"].to_numpy(), False)[sense])
    same_word = lexicon.same_word[lexicon.index.find(tokens.spellings)]
    row, word = _topics_of(tokens, same_word, topical, tokens.document_of(short[rows]))
    table = pl.DataFrame({"sense": sense[rows][row], "word": word.astype(np.int32)})
    table = table.filter(word != senses["short"].to_numpy()[sense[rows][row]])
    return table.with_columns(count=np.ones(table.height, dtype=np.int32))


@dataclass(frozen=True, eq=False)
class ShortForms:
    senses: pl.DataFrame  # from `prior_odds`, in order of `short`
    topical: Floats
    contexts: pl.DataFrame  # the sum of `defining_contexts`
    documents: int

    def __getstate__(self) -> dict[str, object]:
        return {own.name: getattr(self, own.name) for own in fields(self)}

    @cached_property
    def _context_counts(self) -> tuple[KeySet, Ints]:
        sense, word, count = (self.contexts[name].to_numpy() for name in ("sense", "word", "count"))
        return KeySet(pair_keys(sense, word)), count.astype(np.int32)

    @cached_property
    def _by_chance(self) -> Floats:
        """For each sense, the words that any other document shares with those that define it, summed over them."""
        sense, word, count = (self.contexts[name].to_numpy() for name in ("sense", "word", "count"))
        elsewhere = np.maximum(self.topical[word] - count, 0)
        others = np.maximum(self.documents - self.senses["count"].to_numpy(), 1)
        shared: Floats = np.bincount(sense, count * elsewhere, self.senses.height) / others
        return shared

    def read(self, tokens: Tokens, same_word: Ints, document: Ints, short: Ints, written_out: Hashes) -> Ints:
        """The meaning of each short form in its document, or -1. `written_out` pairs documents with meanings."""
        shorts = self.senses["short"].to_numpy()
        first, stop = np.searchsorted(shorts, short), np.searchsorted(shorts, short, side="right")
        use, sense = owners(bounds(stop - first)), ranges(first, stop - first)
        meaning, can_decide = (self.senses[name].to_numpy()[sense] for name in ("meaning", "can_decide"))
        is_there = KeySet(written_out).place_of(pair_keys(document[use], meaning)) >= 0
        odds = self.senses["odds"].to_numpy()[sense]
        odds = np.where(is_there, np.maximum(odds, -3) + _WRITTEN_OUT, odds)
        odds[can_decide] += self._fit(tokens, same_word, document[use[can_decide]], sense[can_decide])
        likely = np.flatnonzero(odds > 0)
        likely = likely[np.argsort(odds[likely].round(9), kind="stable")]
        chosen = np.full(len(short), -1, dtype=np.int32)
        chosen[use[likely]] = meaning[likely]
        return chosen

    def _fit(self, tokens: Tokens, same_word: Ints, document: Ints, sense: Ints) -> Floats:
        row, word = _topics_of(tokens, same_word, self.topical, document)
        contexts, counts = self._context_counts
        hit, place = contexts.hits(pair_keys(sense.take(row), word))
        definitions = self.senses["count"].to_numpy()[sense]
        shared = np.bincount(row.take(hit), counts.take(place), len(sense)) / definitions
        fit: Floats = 2 * np.log((shared + 0.5) / (1.3 * self._by_chance[sense] / definitions + 0.5))
        # A handful of documents cannot show which words go with what.
        return fit * min(1, self.documents / 50)
