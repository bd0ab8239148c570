"""Terms that differ in one word, where the texts use the two words alike.

Opposites and siblings share contexts too. But writers set those side by side, and keep to one of two synonyms.
"""

from functools import partial, reduce
from operator import add

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Ints, find
from sublang.terms.termbase.syntax import Syntax
from sublang.text.languages.wordings import LinkWords
from sublang.text.tags import NOUNS, Tag
from sublang.text.uses import Located, Uses

_LEAST_USES = 5
_LEAST_LIKENESS = 0.15
_MOST_MEETING, _MOST_JOINED = 0.12, 0.003  # shares of the rarer word's sentences
_NEARLY = 0.9
_LEAST_SWAPS = 4  # pairs of terms that differ in just these two words
_MOST_IN_A_FRAME = 60
_MOST_TERMS = 10_000  # the best ones; pairs grow with the square
_PAIRS_AT_ONCE = 5_000
_WINDOW = 4  # content words on each side
_FEATURES = 2**18
_STEP = "Finding synonyms"


def like_contexts(labels: pl.Series, frequency: pl.Series, uses: Uses, words: LinkWords) -> pl.DataFrame:
    """Places of a `first` and a `second` term in `labels`, and the `likeness` of their contexts, up to 1."""
    pairs = _swaps(labels.head(_MOST_TERMS), frequency.head(_MOST_TERMS), words)
    if pairs.is_empty():
        return pairs.select("first", "second", likeness=pl.lit(0.0))
    items = np.union1d(pairs["first"], pairs["second"])
    swapped = pl.concat([pairs["word"], pairs["other"]]).unique().sort()
    parts = uses.of_items(items).shards.map(partial(_contexts, len(items), swapped), step=_STEP)
    contexts, sentences, joined = reduce(lambda total, part: tuple(map(add, total, part)), parts)
    word, other = find(pairs["word"], swapped), find(pairs["other"], swapped)
    rarer = np.minimum(sentences.diagonal()[word], sentences.diagonal()[other])
    is_apart = sentences[word, other] < _MOST_MEETING * rarer
    is_apart &= (joined + joined.T)[word, other] < _MOST_JOINED * rarer
    vectors = _weighted(contexts)
    places = np.searchsorted(items, pairs["first", "second"].to_numpy())
    blocks = np.array_split(places, len(places) // _PAIRS_AT_ONCE + 1)
    likeness = np.concatenate([vectors[own[:, 0]].multiply(vectors[own[:, 1]]).sum(axis=1) for own in blocks]).round(6)
    # Each word must be the other's best stand-in, over all the terms that swap them.
    total = sparse.coo_array((likeness**2, (word, other)), sentences.shape).tocsr()
    best = (total + total.T).max(axis=1).toarray().ravel()
    is_best = total[word, other] >= _NEARLY * np.maximum(best[word], best[other])
    return pairs.select("first", "second", likeness=likeness).filter(is_apart & is_best & (likeness >= _LEAST_LIKENESS))


def _swaps(labels: pl.Series, frequency: pl.Series, words: LinkWords) -> pl.DataFrame:
    """Places of a `first` and a `second` term, which have a `word` and an `other` in the same frame."""
    own, at = pl.col("words"), pl.col("at")
    frames = (
        pl.DataFrame({"words": labels.str.to_lowercase().str.split(" ")})
        .with_columns(first=pl.int_range(pl.len()))
        .filter(frequency >= _LEAST_USES, own.list.len() > 1)
        .with_columns(at=pl.int_ranges(own.list.len()))
        .explode("at")
        .select(
            "first",
            "at",
            word=own.list.get(at),
            frame=pl.concat_list(own.list.head(at), own.list.slice(at + 1)).list.join(" "),
        )
        .filter(~pl.col("word").str.contains(f"^(?:{words.contrasts})$"))
        .filter(pl.int_range(pl.len()).over("frame", "at") < _MOST_IN_A_FRAME)
    )
    pairs = frames.join(frames.rename({"first": "second", "word": "other"}), on=["frame", "at"])
    pairs = pairs.filter(pl.col("word") < pl.col("other")).with_columns(swaps=pl.len().over("word", "other"))
    return pairs.filter(pl.col("swaps") >= _LEAST_SWAPS)


def _contexts(size: int, swapped: pl.Series, shard: Located) -> tuple[sparse.csr_array, ...]:
    """Term × nearby word; and word × word, for those in one sentence and those with a conjunction between."""
    syntax, uses = Syntax.of(shard), shard[1]
    tokens = syntax.tokens
    uses = uses[syntax.heading(uses) & ~syntax.is_modifier[syntax.before(uses.start)]]
    sentence = tokens.sentence_numbers
    content = np.flatnonzero(syntax.tagged(*NOUNS, Tag.ADJ, Tag.VERB))
    steps = np.arange(_WINDOW)[:, None]
    near = np.vstack([np.searchsorted(content, uses.start) - 1 - steps, np.searchsorted(content, uses.stop) + steps])
    token = content.take(near, mode="clip") if len(content) else near * 0
    is_near = (near >= 0) & (near < len(content)) & (sentence[token] == sentence[uses.start])
    lemmas, lemma = syntax.lemmas
    feature = (lemmas.hash().to_numpy() % _FEATURES)[lemma[token[is_near]]]
    contexts = _counted(np.broadcast_to(uses.item, near.shape)[is_near], feature, (size, _FEATURES))

    place = np.append(find(lemmas, swapped)[lemma], [-1])
    at = np.flatnonzero(place >= 0)
    present = _counted(sentence[at], place[at], (len(tokens.sentence_bounds), len(swapped))).sign()
    joint = np.flatnonzero(syntax.tagged(Tag.CCONJ) | syntax.written("[,/]"))
    left, right = place[syntax.before(joint)], place[syntax.after(joint)]
    both = (left >= 0) & (right >= 0)
    return contexts, sparse.csr_array(present.T @ present), _counted(left[both], right[both], (len(swapped),) * 2)


def _counted(rows: Ints, columns: Ints, shape: tuple[int, ...]) -> sparse.csr_array:
    return sparse.coo_array((np.ones(len(rows)), (rows, columns)), shape).tocsr()


def _weighted(counts: sparse.csr_array) -> sparse.csr_array:
    """Rows of length 1, in which a word counts for less the more terms it is near."""
    spread = np.bincount(counts.indices, minlength=counts.shape[1])
    weights = counts.copy()
    weights.data = np.log1p(counts.data) * np.log((counts.shape[0] + 1) / spread[counts.indices])
    lengths = np.sqrt(weights.multiply(weights).sum(axis=1))
    weights.data /= np.repeat(lengths, np.diff(weights.indptr))
    return weights
