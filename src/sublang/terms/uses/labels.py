"""Chooses the form that labels each term: one that was seen, and that names no other term."""

import numpy as np
import polars as pl

from sublang.arrays import Hashes, Ints, bounds
from sublang.terms.candidates.patterns import Grammar
from sublang.terms.uses.phrases import named_readings
from sublang.terms.variants.lexicon import Lexicon
from sublang.text import packaged

# An acronym labels its term only if people hardly ever write the term out, as with DNA.
_WRITTEN_OUT_SHARE = 0.15


def labelled(lexicon: Lexicon, grammar: Grammar, forms: pl.DataFrame, keys: Hashes, apart: Hashes) -> pl.DataFrame:
    """For each `item` in order: its label (`term`, or null if it has none), its `forms`, and its `rows` of the lexicon, in full."""
    count, is_short = pl.col("count"), pl.col("short") > 0
    forms = forms.with_columns(
        key=keys[forms["item"].to_numpy()], is_plural=lexicon.is_plural[heads(lexicon, grammar, forms["rows"])]
    )
    is_apart = pl.col("key").is_in(pl.Series(apart).implode())
    forms = forms.with_columns(literal=pl.when(is_apart).then("key").otherwise("literal"))
    forms = forms.with_columns(is_own=_name_their_terms(forms))
    written_out = (count * ~is_short).sum().over("item") / count.sum().over("item")
    prefers_short = (written_out < _WRITTEN_OUT_SHARE) & (pl.col("form").str.len_chars() > 2)
    # A name, a pair and a plural that the dictionary lists have no singular but by a slip.
    stays = pl.col("form").str.contains(r"\b\p{Lu}\p{Ll}+$| and ") | pl.col("lower").is_in(
        packaged.wordnet_phrases()["lemma"].implode()
    )
    is_singular = (~pl.col("is_plural") & (pl.col("nouns") > 0)) | stays
    is_species = pl.col("form").str.contains(r"^\p{Lu}\p{Ll}?\.? \p{Ll}+$") & (pl.col("literal") != pl.col("key"))
    has_aside = pl.col("form").str.contains(r" [(\[].+[)\]][ -]")
    is_plain = ~(is_species | has_aside) & (is_short == (prefers_short & is_short))
    rank = count + 2**40 * (8 * pl.col("is_own") + 4 * is_plain + is_singular)
    best = (
        forms.with_columns(
            rank=rank, fullness=(count + 2**40 * (pl.col("literal") == pl.col("key"))) * ~is_short * ~has_aside
        )
        .group_by("item", maintain_order=True)
        .agg(
            pl.col("form", "is_own").get(pl.col("rank").arg_max()),
            pl.col("rows").get(pl.col("fullness").arg_max()),
            pl.col("telling", "capitals").sum(),
            forms=pl.col("form").filter(~has_aside | has_aside.all()),
            has_acronym=is_short.any(),
        )
    )
    return best.with_columns(term=pl.when("is_own").then("form")).drop("form", "is_own")


def _name_their_terms(forms: pl.DataFrame) -> pl.Series:
    """Whether `kwic`, given each form, would find the term that it is a form of."""
    shared = forms.filter(pl.col("item").n_unique().over("literal") > 1)
    readings = shared.group_by("literal", "key").agg(
        pl.col("count").sum(), is_word=(pl.col("rows").list.len() == 1).any()
    )
    named = named_readings(readings).select("literal", named="key")
    joined = forms["literal", "key", "lower"].join(named, on="literal", how="left", maintain_order="left")
    return joined.select(pl.col("named").fill_null(pl.col("key")) == pl.col("key")).to_series()


def heads(lexicon: Lexicon, grammar: Grammar, phrases: pl.Series) -> Ints:
    """Each phrase's head: its first word, or else its last before any preposition."""
    word, edges = phrases.explode(empty_as_null=False).to_numpy(), bounds(phrases.list.len().to_numpy())
    if grammar.head_first or not len(word):
        return word[edges[:-1]]
    ends_head = lexicon.table["lower"].is_in([*grammar.links, *grammar.prepositions, "who", "that"]).to_numpy()[word]
    ends_head[edges[:-1]] = False
    before_link = np.where(ends_head, np.arange(len(word)) - 1, len(word))
    return word[np.minimum(edges[1:] - 1, np.minimum.reduceat(before_link, edges[:-1]))]
