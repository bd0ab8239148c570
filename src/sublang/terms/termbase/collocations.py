"""Word sketches: the words that go with each term, by logDice (Rychlý, 2008)."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import polars as pl

from sublang.arrays import Ints, encode, ranges
from sublang.tables import Sum
from sublang.terms.termbase.relations import relations
from sublang.terms.termbase.syntax import Syntax, without_agreement
from sublang.terms.termbase.verbs import PARTNER, RELATIONS
from sublang.text import concordance
from sublang.text.tags import Tag
from sublang.text.uses import Located, Uses

MOST_FOR_A_RELATION = 5
_LEAST_COUNT = 2
_STEP = "Finding collocations"
_LOOSE_ENDING = r"^[^\p{L}\p{N}]*\p{Pd}"  # what is left of "(CNN)-based" or "wind -based"
_WORD = ["key", "kind"]
_COLLOCATION = ["item", "relation", *_WORD]
_PLAIN, _VERB, _TERM = range(3)  # kinds of word, which are counted apart


def log_dice(together: pl.Expr, first: pl.Expr, second: pl.Expr) -> pl.Expr:
    return 14 + (2 * together / (first + second)).log(2)


@dataclass(frozen=True, eq=False)
class Sketches:
    """Of the terms that have these `labels` and `uses`."""

    labels: pl.Series
    uses: Uses

    @cached_property
    def _best(self) -> pl.DataFrame:
        together, written, count = Sum(*_COLLOCATION, "form"), Sum(*_WORD, "word"), pl.col("count")
        for own, names in self.uses.shards.map(partial(_counts, self.labels), step=_STEP):
            together.add(own)
            written.add(names)
        pairs = together.table().group_by(_COLLOCATION).agg(count.sum(), pl.col("form").sort_by("count", "form").last())
        pairs, spellings = pairs.filter(count >= _LEAST_COUNT), written.table().sort("count", "word")
        words = spellings.group_by(_WORD).agg(pl.col("word").last(), of_word=count.sum())
        terms = words.filter(kind=_TERM).select(term="key", of_term="of_word")
        return (
            pairs.with_columns(term=self.labels.gather(pairs["item"]))
            .join(words, on=_WORD)
            .join(terms, on="term")
            .with_columns(word=pl.when(form="").then("word").otherwise("form"))
            .with_columns(score=log_dice(count, pl.col("of_term"), pl.col("of_word")).round(2))
            .sort("item", "relation", -pl.col("score"), -count, *_WORD)
            .filter(pl.int_range(pl.len()).over("item", "relation") < MOST_FOR_A_RELATION)
        )

    @cached_property
    def table(self) -> pl.DataFrame:
        relation = pl.Series(RELATIONS).gather(self._best["relation"])
        return self._best.select("term", "word", relation.alias("relation"), "count", "score")

    def lines(self, most: int | None, rows: Ints | None = None) -> pl.DataFrame:
        wanted = self._best.select(_COLLOCATION).with_row_index("collocation")
        finding = partial(_lines, self.labels, wanted if rows is None else wanted[rows], most)
        lines = pl.concat(self.uses.shards.map(finding, step=_STEP))
        return _first(lines, most).select("collocation", "document", "left", "match", "right")


def uses_with(word: str, term: str, shard: Located) -> Located:
    """The uses of one term that have the word in any relation. A partner of several words goes by its head."""
    tokens, uses = shard
    syntax = Syntax.of(shard)
    key = word.lower().split()[0 if syntax.head_first else -1]
    found = _found(pl.Series([term]), shard)[0]
    is_wanted = (pl.col("key") == key) | ((pl.col("relation") == PARTNER) & (pl.col("key") == key.removesuffix("s")))
    is_wanted |= (pl.col("kind") == _PLAIN) & (pl.col("key") == without_agreement(pl.lit(key), syntax.words))
    return tokens, uses[np.unique(found.filter(is_wanted)["use"])]


def _first(lines: pl.DataFrame, most: int | None) -> pl.DataFrame:
    """From different documents if possible."""
    lines = lines.sort("collocation", "document", "start")
    if most is None:
        return lines
    place = pl.int_range(pl.len())
    lines = lines.sort("collocation", place.over("collocation", "document"), "document")
    return lines.filter(place.over("collocation") < most)


def _found(labels: pl.Series, shard: Located) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Each instance of a collocation with its `use`, and the `count` of each way to write a word."""
    syntax, uses = Syntax.of(shard), shard[1]
    names, name_of = _names(syntax)
    found = relations(syntax, uses)
    token, relation = found["token"].to_numpy(), found["relation"].to_numpy()
    # A partner is named by the longest term that ends in it.
    heads = concordance.outermost(uses[syntax.heading(uses)])
    term_at = np.full(len(name_of), -1)
    term_at[heads.start if syntax.head_first else heads.last] = heads.item
    name = np.where((relation == PARTNER) & (term_at[token] >= 0), len(names) + term_at[token], name_of[token])
    names = pl.concat([names, labels.to_frame("key").with_columns(kind=pl.lit(_TERM, pl.UInt8), word="key")])
    counts = np.bincount(np.append(name_of, len(names) - len(labels) + uses.item), minlength=len(names))
    shown = names.select(pl.when(kind=_PLAIN).then(pl.col("word").str.to_lowercase()).otherwise("key")).to_series()
    is_word = shown.str.contains(r"\p{L}.|.\p{L}")
    is_word &= ~shown.str.contains(f"^(?:{syntax.words.empty_words})$|{_LOOSE_ENDING}")
    found = found.with_columns(*names[name][*_WORD, "word"], item=uses.item[found["use"].to_numpy()])

    found = found.filter(
        is_word.gather(name), (pl.col("key") != labels.gather(found["item"])) | (pl.col("kind") != _TERM)
    )
    return found.unique(["use", "relation", *_WORD], keep="first"), names.with_columns(count=counts).filter(
        pl.col("count") > 0
    )


def _names(syntax: Syntax) -> tuple[pl.DataFrame, Ints]:
    """Words (`key`, `kind`, and `word` as it is shown), and each token's row. Verbs and nouns go by their lemma."""
    tokens = syntax.tokens
    is_verb = syntax.tagged(Tag.VERB)[:-1] & ~syntax.is_modifier[:-1]
    is_verb &= ~(syntax.is_trailing & ~np.roll(syntax.written(syntax.words.agent), -1))[:-1]
    is_head = ~syntax.is_modifier[syntax.after(np.arange(len(tokens)))]
    is_plural = (tokens.tag == Tag.NOUN) & syntax.written(syntax.words.plural)[:-1] & is_head
    last = np.flatnonzero(syntax.is_joined[:-1] & ~syntax.is_joined[1:])
    sizes = last - syntax.past(last, syntax.is_joined, backwards=True) + 1
    pieces = tokens.spellings.gather(tokens.word[ranges(last - sizes + 1, sizes)]).to_frame("piece")
    whole = pieces.group_by(pl.Series("of", np.repeat(last, sizes)), maintain_order=True).agg(
        pl.col("piece").str.join()
    )
    compound, compounds = encode(whole["piece"])
    lemmas, lemma = syntax.lemmas
    groups = [(tokens.spellings, _PLAIN), (lemmas, _PLAIN), (lemmas, _VERB), (compounds, _PLAIN)]
    firsts = np.cumsum([len(words) for words, _ in groups])
    name_of = np.where(is_verb | is_plural, np.where(is_verb, firsts[1], firsts[0]) + lemma, tokens.word)
    name_of[last] = firsts[2] + compound
    names = pl.concat(
        pl.select(key=words.str.to_lowercase(), kind=pl.repeat(kind, len(words), dtype=pl.UInt8), word=words)
        for words, kind in groups
    )
    key = pl.when(kind=_PLAIN).then(without_agreement(pl.col("key"), syntax.words)).otherwise("key")
    return names.with_columns(key=key), name_of


def _counts(labels: pl.Series, shard: Located) -> tuple[pl.DataFrame, pl.DataFrame]:
    found, names = _found(labels, shard)
    # An adjective is shown as it agrees with this term.
    agrees = (pl.col("kind") == _PLAIN) & bool(Syntax.of(shard).words.agreement)
    form = pl.when(agrees).then("word").otherwise(pl.lit(""))
    return found.group_by(*_COLLOCATION, form=form).agg(count=pl.len().cast(pl.Int64)), names


def _lines(labels: pl.Series, wanted: pl.DataFrame, most: int | None, shard: Located) -> pl.DataFrame:
    tokens, uses = shard
    found = _found(labels, shard)[0].join(wanted, on=_COLLOCATION)
    start = uses.start[found["use"].to_numpy()]
    found = _first(found.with_columns(start=start, document=tokens.document_of(start)), most)
    lines = concordance.sentences(tokens, uses[found["use"].to_numpy()])
    return lines.with_columns(pl.col("document") + tokens.first_document, *found["collocation", "start"])
