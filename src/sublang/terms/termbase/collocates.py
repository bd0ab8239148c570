"""The words that each use of a term goes with in one shard. They go by hashes, as there are millions of pairs."""

import numpy as np
import polars as pl

from sublang.arrays import Ints, encode, matches, ranges
from sublang.terms.termbase.relations import relations
from sublang.terms.termbase.syntax import Syntax, without_agreement
from sublang.terms.termbase.verbs import PARTNER
from sublang.text import concordance
from sublang.text.tags import Tag
from sublang.text.uses import Located

PLAIN, VERB, TERM = range(3)  # kinds of word, which are counted apart
_LOOSE_ENDING = r"^[^\p{L}\p{N}]*\p{Pd}"  # what is left of "(CNN)-based" or "wind -based"


def collocates(labels: pl.Series, shard: Located) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Each instance (`use`, `item`, `relation`, `collocate`, `spelling`), and each spelling with its `count`.

    A `collocate` stands for a `key` and a `kind`, and a `spelling` for those and the `word` as it is shown.
    """
    syntax, uses = Syntax.of(shard), shard[1]
    names, name_of = _names(syntax)
    use, token, relation = (column.to_numpy() for column in relations(syntax, uses))
    # A partner is named by the longest term that ends in it.
    heads = concordance.outermost(uses[syntax.heading(uses)])
    term_at = np.full(len(name_of), -1, dtype=np.int32)
    term_at[heads.start if syntax.head_first else heads.last] = heads.item
    item, partner = uses.item.take(use), np.where(relation == PARTNER, term_at.take(token), -1)
    name = np.where(partner >= 0, len(names) + partner, name_of.take(token))
    counts = np.append(np.bincount(name_of, minlength=len(names)), np.bincount(uses.item, minlength=len(labels)))
    names = pl.concat([names, labels.to_frame("word").with_columns(kind=pl.lit(TERM, pl.UInt8))])
    names, name = _keyed(names.with_columns(count=counts).filter(counts > 0), syntax), (np.cumsum(counts > 0) - 1)[name]
    found = pl.DataFrame({"use": use, "item": item, "relation": relation}).hstack(names["collocate", "spelling"][name])
    found = found.filter(names["is_word"].to_numpy()[name] & (partner != item))
    return found.unique(["use", "relation", "collocate"], keep="first"), names.drop("is_word")


def _keyed(names: pl.DataFrame, syntax: Syntax) -> pl.DataFrame:
    shown = names.select(pl.when(kind=TERM).then("word").otherwise(pl.col("word").str.to_lowercase())).to_series()
    is_word = matches(shown, r"\p{L}.|.\p{L}") & ~matches(shown, f"^(?:{syntax.words.empty_words})$|{_LOOSE_ENDING}")
    key = pl.when(kind=PLAIN).then(without_agreement(pl.lit(shown), syntax.words)).otherwise(shown)
    kind = pl.col("kind").cast(pl.UInt64)
    return names.with_columns(key=key, is_word=is_word).with_columns(
        collocate=pl.col("key").hash() ^ kind, spelling=pl.col("word").hash() ^ kind
    )


def _names(syntax: Syntax) -> tuple[pl.DataFrame, Ints]:
    """Words (`word` and `kind`), and each token's row. Verbs and nouns go by their lemma."""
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
    groups = [(tokens.spellings, PLAIN), (lemmas, PLAIN), (lemmas, VERB), (compounds, PLAIN)]
    firsts = np.cumsum([len(words) for words, _ in groups])
    name_of = np.where(is_verb | is_plural, np.where(is_verb, firsts[1], firsts[0]) + lemma, tokens.word)
    name_of[last] = firsts[2] + compound
    names = pl.concat(words.to_frame("word").with_columns(kind=pl.lit(kind, pl.UInt8)) for words, kind in groups)
    return names, name_of
