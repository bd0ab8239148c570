"""Gives every token its lemma."""

import numpy as np
import polars as pl

from sublang.arrays import Ints, encode, tally
from sublang.text.languages import language_of
from sublang.text.spelling import folded, plain
from sublang.text.tags import KIND_OF_TAG, Kind


def given_lemmas(spellings: pl.Series, word: Ints, tags: Ints, lemmas: pl.Series) -> tuple[pl.Series, Ints]:
    """From each token's lemma in a treebank or by a model: the distinct ones, and the commonest for each spelling ×
    kind of word. A word with none stands for itself.
    """
    lemmas = spellings.gather(word).zip_with(lemmas.is_in(["", "_"]), lemmas)
    uses = pl.DataFrame({"pair": _pairs(word, tags), "lemma": lemmas}).group_by("pair", "lemma").len()
    best = uses.sort("pair", "len", "lemma").unique("pair", keep="last", maintain_order=True)
    return _table(len(spellings), best["pair"].to_numpy(), folded(best["lemma"]))


def _pairs(word: Ints, tags: Ints) -> Ints:
    pair = word * len(Kind)
    pair += KIND_OF_TAG[tags]
    return pair


def _table(size: int, pairs: Ints, lemmas: pl.Series) -> tuple[pl.Series, Ints]:
    table = np.full(size * len(Kind), -1, dtype=np.int32)
    table[pairs], distinct = encode(lemmas)
    return distinct, table.reshape(size, len(Kind))


def own_lemmas(spellings: pl.Series, word: Ints, tags: Ints, language: str) -> tuple[pl.Series, Ints]:
    """The distinct lemmas, and the one for each spelling × kind of word."""
    counts = tally(_pairs(word, tags), len(spellings) * len(Kind))
    used = np.flatnonzero(counts)
    written = plain(spellings).gather(used // len(Kind))
    pairs = pl.DataFrame({"written": written, "word": folded(written), "kind": used % len(Kind), "count": counts[used]})
    return _table(len(spellings), used, language_of(language).inflection.lemmas(pairs))
