"""Finds, from parts of speech, the words that each use of a term goes with."""

import numpy as np
import polars as pl

from sublang.arrays import Bools, Ints
from sublang.terms.termbase.syntax import Syntax
from sublang.terms.termbase.verbs import MODIFIER, PARTNER, VERBS, Found
from sublang.text.concordance import Spans
from sublang.text.tags import Tag


def relations(syntax: Syntax, uses: Spans) -> pl.DataFrame:
    """The `use` (a row of `uses`), the `relation`, and the `token` that it goes with (a compound's last)."""
    rows = np.flatnonzero(syntax.heading(uses))
    start, last = uses.start[rows].astype(np.intp), uses.last[rows].astype(np.intp)
    left, right = syntax.before(start), syntax.after(last)
    leading = syntax.is_modifier | syntax.tagged(Tag.DET, Tag.NUM) | syntax.written(syntax.words.possessives)
    opening = syntax.past(left, leading, backwards=True)
    closing = syntax.past(right, syntax.is_trailing)
    # A particle may tie an adjective to its noun, as in 重要な役割.
    tied = np.where(syntax.written(syntax.words.ties)[left], syntax.before(left), len(syntax.tokens))
    found = [
        (MODIFIER, syntax.is_modifier[left], left),
        (MODIFIER, syntax.is_trailing[right], right),
        (MODIFIER, syntax.tagged(Tag.ADJ)[tied], tied),
        *_partners(syntax, opening, closing, leading),
    ]
    if syntax.words.order:
        found += VERBS[syntax.words.order](syntax, opening, closing)
    return pl.concat(
        pl.DataFrame({"use": rows[holds], "token": token[holds]}).with_columns(relation=pl.lit(relation, pl.UInt8))
        for relation, holds, token in found
    )


def _partners(syntax: Syntax, opening: Ints, right: Ints, leading: Bools) -> Found:
    joins = (syntax.tagged(Tag.CCONJ) & syntax.written(syntax.words.conjunctions)) | syntax.written(
        syntax.words.joiners
    )
    earlier = syntax.past(syntax.before(opening), syntax.is_trailing, backwards=True)
    later = syntax.past(syntax.after(right), leading & ~syntax.is_noun | syntax.in_compound & ~_ends_word(syntax))
    goes_on = np.roll((syntax.is_noun & syntax.words.nouns_modify) | syntax.in_compound, -1)
    goes_on[syntax.tokens.sentence_bounds[1:] - 1] = goes_on[-1] = False
    later = syntax.past(later, goes_on)
    return [
        (PARTNER, joins[opening] & syntax.is_noun[earlier], earlier),
        (PARTNER, joins[right] & syntax.is_noun[later], later),
    ]


def _ends_word(syntax: Syntax) -> Bools:
    return ~np.roll(syntax.is_joined, -1)
