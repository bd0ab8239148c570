"""Chooses the form that labels each term: one that was seen, and that names no other term."""

import numpy as np
import polars as pl

from sublang.arrays import Hashes, Ints, flat
from sublang.terms.uses.dictionary_forms import handicaps
from sublang.terms.uses.phrases import named_readings
from sublang.terms.uses.row_groups import RowGroups
from sublang.terms.variants.keys import Keys
from sublang.terms.variants.lexicon import CorpusLexicon
from sublang.text.languages.grammar import Grammar
from sublang.text.languages.inflection import Inflection

# An acronym labels its term only if people hardly ever write the term out, as with DNA.
_WRITTEN_OUT_SHARE = 0.15


def labelled(
    lexicon: CorpusLexicon, grammar: Grammar, forms: pl.DataFrame, keys: Hashes, apart: Hashes
) -> pl.DataFrame:
    """For each `item` in order: its `term` (null if no form names it), `forms`, and lexicon `rows` in full."""
    inflection = lexicon.language.inflection
    word, edges = flat(forms["rows"])
    head = head_places(lexicon, grammar, word, edges)
    is_plural = lexicon.is_plural & ~lexicon.table["spelling"].str.contains(r"^\p{Lu}\p{Ll}").to_numpy()
    # A form's family is itself in the singular and in the plural.
    marks = lexicon.table["lower"].hash().to_numpy()[word]
    marks[head] = lexicon.same_word[word[head]] + 1
    family = Keys(marks, np.ones(len(word), dtype=np.int16)).joined(edges).hash
    key = keys[forms["item"].to_numpy()]
    literal = np.where(np.isin(key, apart), key, forms["literal"].to_numpy())
    forms = forms.with_columns(key=key, literal=literal, family=family, is_plural=is_plural[word[head]])
    items, weight = RowGroups(forms.select("item")), forms["count"] + 3 * forms["heads"]
    is_long, has_aside = forms["short"] == 0, forms["form"].str.contains(r" [(\[].+[)\]][ -]")
    forms = forms.with_columns(
        is_own=_name_their_terms(forms),
        has_aside=has_aside,
        weight=weight,
        kin_weight=RowGroups(forms["item", "literal" if inflection.handicap else "family"]).totals(weight),
        written=items.totals(forms["count"] * is_long),
        written_heads=items.totals(forms["heads"] * is_long),
        uses=items.totals(forms["count"]),
    )
    if inflection.handicap:
        forms = forms.with_columns(handicap=handicaps(lexicon, grammar, word, edges))
    fullness = (pl.col("short") == 0) & ~pl.col("has_aside"), pl.col("literal") == pl.col("key"), "count", "spelling"
    label, full = (items.best(forms.drop("rows"), by) for by in (_preferences(inflection), fullness))
    listed = forms["item", "form"].filter(~has_aside.to_numpy() | (items.totals(~has_aside) == 0))
    return (
        listed.set_sorted("item")
        .group_by("item", maintain_order=True)
        .agg(forms="form")
        .with_columns(
            telling=items.sums(forms["telling"]),
            capitals=items.sums(forms["capitals"]),
            has_acronym=items.sums(~is_long) > 0,
            term=forms.select(pl.when("is_own").then("form")).to_series().gather(label),
            rows=forms["rows"].gather(full),
        )
    )


def _preferences(inflection: Inflection) -> tuple[pl.Expr | str, ...]:
    is_short, heads, written = pl.col("short") > 0, pl.col("written_heads"), pl.col("written")
    written_out = written / pl.col("uses")
    # An acronym also labels a term whose long form is only ever a modifier, as with ESG.
    prefers_short = (
        (written_out < _WRITTEN_OUT_SHARE) | ((heads < 0.3 * written) & (written > 2) & (written_out < 0.5))
    ) & (pl.col("form").str.len_chars() > 2)
    is_shortened = pl.col("form").str.contains(r"^\p{Lu}\p{Ll}?\.? \p{Ll}+$") & (pl.col("literal") != pl.col("key"))
    is_plain = ~(is_shortened | pl.col("has_aside") | (is_short & ~prefers_short))
    if inflection.handicap:
        return "is_own", is_plain, "kin_weight", pl.col("weight").log(2) - pl.col("handicap"), "count", "spelling"
    is_singular = ~pl.col("is_plural") | pl.col("lower").is_in(inflection.fixed_phrases().implode())
    return "is_own", is_plain, "kin_weight", is_singular, "weight", "spelling"


def _name_their_terms(forms: pl.DataFrame) -> pl.Series:
    """Whether `kwic`, given each form, would find the term that it is a form of."""
    shared = forms["item", "literal", "key", "count", "rows"].filter(RowGroups(forms.select("literal")).is_shared())
    shared = shared.filter(pl.col("item").n_unique().over("literal") > 1)
    readings = shared.group_by("literal", "key").agg(
        pl.col("count").sum(), is_word=(pl.col("rows").list.len() == 1).any()
    )
    named = named_readings(readings).select("literal", named="key")
    joined = forms["literal", "key"].join(named, on="literal", how="left", maintain_order="left")
    return joined.select(pl.col("named").fill_null(pl.col("key")) == pl.col("key")).to_series()


def head_places(lexicon: CorpusLexicon, grammar: Grammar, word: Ints, edges: Ints) -> Ints:
    """The place of each phrase's head: its first word, or else its last before any preposition."""
    if grammar.head_first or not len(word):
        return edges[:-1]
    ends_head = (
        lexicon.table["lower"]
        .is_in([*grammar.links, *grammar.prepositions, *lexicon.language.inflection.relatives])
        .to_numpy()[word]
    )
    # But the head of "Internet of Things device" is its last word.
    is_capitalised = lexicon.table["spelling"].str.contains(r"^\p{Lu}").to_numpy()[word]
    ends_head &= ~(np.roll(is_capitalised, -1) & ~np.repeat(is_capitalised[edges[1:] - 1], np.diff(edges)))
    ends_head[edges[:-1]] = False
    before_link = np.where(ends_head, np.arange(len(word)) - 1, len(word))
    places: Ints = np.minimum(edges[1:] - 1, np.minimum.reduceat(before_link, edges[:-1]))
    return places
