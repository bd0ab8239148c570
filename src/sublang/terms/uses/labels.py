"""Chooses the form that labels each term: one that was seen, and that names no other term."""

import numpy as np
import polars as pl

from sublang.arrays import Hashes, Ints, changes, flat, numbered
from sublang.terms.uses.dictionary_forms import handicaps
from sublang.terms.uses.phrases import named_readings
from sublang.terms.variants.keys import Keys
from sublang.terms.variants.lexicon import CorpusLexicon
from sublang.text.languages.grammar import Grammar

# An acronym labels its term only if people hardly ever write the term out, as with DNA.
_WRITTEN_OUT_SHARE = 0.15


def labelled(
    lexicon: CorpusLexicon, grammar: Grammar, forms: pl.DataFrame, keys: Hashes, apart: Hashes
) -> pl.DataFrame:
    """For each `item` in order: its `term` (null if no form names it), `forms`, and lexicon `rows` in full."""
    count, is_short = pl.col("count"), pl.col("short") > 0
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
    forms = forms.with_columns(is_own=_name_their_terms(forms))

    def total(values: pl.Expr, *by: str) -> pl.Expr:
        """Over the forms of an item. Polars' windows take several times as long."""
        group = numbered(forms.select(pl.struct("item", *by).hash()).to_series().to_numpy())[0]
        return pl.lit(pl.Series(np.bincount(group, forms.select(values).to_series().to_numpy()).take(group)))

    # So does one whose long form is only ever a modifier, as with ESG.
    heads, written = (total(pl.col(name) * ~is_short) for name in ("heads", "count"))
    written_out = written / total(count)
    prefers_short = (
        (written_out < _WRITTEN_OUT_SHARE) | ((heads < 0.3 * written) & (written > 2) & (written_out < 0.5))
    ) & (pl.col("form").str.len_chars() > 2)
    is_shortened = pl.col("form").str.contains(r"^\p{Lu}\p{Ll}?\.? \p{Ll}+$") & (pl.col("literal") != pl.col("key"))
    has_aside = pl.col("form").str.contains(r" [(\[].+[)\]][ -]")
    is_plain = ~(is_shortened | has_aside | (is_short & ~prefers_short))
    inflection = lexicon.language.inflection
    is_singular = ~pl.col("is_plural") | pl.col("lower").is_in(inflection.fixed_phrases().implode())
    weight = count + 3 * pl.col("heads")
    preferences: tuple[pl.Expr | str, ...]
    preferences = (pl.col("is_own"), is_plain, total(weight, "family"), is_singular, weight, "spelling")
    if inflection.handicap:
        forms = forms.with_columns(handicap=handicaps(lexicon, grammar, word, edges))
        fitness = weight.log(2) - pl.col("handicap")
        preferences = (pl.col("is_own"), is_plain, total(weight, "literal"), fitness, count, "spelling")
    fullness = (~is_short & ~has_aside, pl.col("literal") == pl.col("key"), count, "spelling")
    label, full = (forms[_best_rows(forms, by)] for by in (preferences, fullness))
    best = forms.group_by("item", maintain_order=True).agg(
        pl.col("telling", "capitals").sum(),
        forms=pl.col("form").filter(~has_aside | has_aside.all()),
        has_acronym=is_short.any(),
    )
    return best.with_columns(label.select(term=pl.when("is_own").then("form")).to_series(), full["rows"])


def _best_rows(forms: pl.DataFrame, preferences: tuple[pl.Expr | str, ...]) -> Ints:
    """For each item, the row that is highest by the first preference, then among equals by the next."""
    item, rows = forms["item"].to_numpy(), np.arange(forms.height)
    for preference in preferences:
        value = forms.select(preference).to_series().to_numpy().take(rows)
        firsts = np.flatnonzero(changes(item.take(rows)))
        best = np.maximum.reduceat(value, firsts)
        rows = rows.compress(value == np.repeat(best, np.diff(firsts, append=len(rows))))
    return rows.compress(changes(item.take(rows)))


def _name_their_terms(forms: pl.DataFrame) -> pl.Series:
    """Whether `kwic`, given each form, would find the term that it is a form of."""
    shared = forms.filter(pl.col("item").n_unique().over("literal") > 1)
    readings = shared.group_by("literal", "key").agg(
        pl.col("count").sum(), is_word=(pl.col("rows").list.len() == 1).any()
    )
    named = named_readings(readings).select("literal", named="key")
    joined = forms["literal", "key", "lower"].join(named, on="literal", how="left", maintain_order="left")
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
