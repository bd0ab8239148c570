"""Which of a term's forms is nearest to the one that a dictionary would list, where words agree."""

import numpy as np
import polars as pl

from sublang.arrays import Floats, Ints, owners
from sublang.terms.variants.lexicon import CorpusLexicon
from sublang.text.languages.grammar import Grammar

_CUT_OFF = 100  # for the "Wind-" of "Wind- und Wasserkraft"


def handicaps(lexicon: CorpusLexicon, grammar: Grammar, word: Ints, edges: Ints) -> Floats:
    """How far each phrase is from its dictionary form, by the worst of its head and the words that agree with it."""
    handicap, phrase = lexicon.language.inflection.handicap, owners(edges)
    if handicap is None or not len(word):
        return np.zeros(len(edges) - 1)
    place = np.arange(len(word))
    is_link = lexicon.table["lower"].is_in(list(lexicon.language.words("function-words"))).to_numpy()[word]
    is_cut = lexicon.table["lower"].str.ends_with("-").to_numpy()[word]
    head = edges[:-1]
    if not grammar.head_first:
        is_noun = (2 * lexicon.table["nouns"] > lexicon.table["count"]).to_numpy()[word] & ~is_cut
        head = np.minimum.reduceat(np.where(is_noun & np.roll(is_link, -1), place, edges[1:][phrase] - 1), edges[:-1])
    links = np.cumsum(is_link)
    agrees = (links == links[head][phrase]) & ~is_link & (grammar.head_first | (place <= head[phrase]))
    pairs = pl.DataFrame(
        {"word": word, "head": np.where(place == head[phrase], -1, word[head][phrase].astype(np.int64))}
    )
    distinct = pairs.filter(agrees).unique()
    bases = lexicon.table["base"].str.to_lowercase()
    words = list(zip(lexicon.table["lower"].to_list(), bases.to_list(), strict=True))
    found = [
        handicap(words[own][0], words[own][1], words[other] if other >= 0 else None)
        for own, other in distinct.iter_rows()
    ]
    distinct = distinct.with_columns(handicap=pl.Series(found, dtype=pl.Float64))
    each = pairs.join(distinct, on=["word", "head"], how="left", maintain_order="left")["handicap"].fill_null(0)
    worst: Floats = np.maximum.reduceat(each.to_numpy() * agrees, edges[:-1])
    worst[is_cut[edges[1:] - 1]] = _CUT_OFF
    return worst
