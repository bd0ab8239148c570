"""Parts of speech in context, by a linear model over five words. Jieba gives a word one tag wherever it stands."""

from functools import cache
from pathlib import Path

import numpy as np
import polars as pl

from sublang.arrays import Index, Ints, encode
from sublang.text.languages.unspaced import POS, SCRIPT, TAG
from sublang.text.tags import Tag

WEIGHTS = Path(__file__).parent / "tagger.npz"
WINDOW = (-2, -1, 0, 1, 2)
_BLOCK = 65_536


def word_features(tokens: pl.DataFrame) -> tuple[Ints, pl.DataFrame]:
    """Each token's row in a table that has a column for each kind of feature."""
    lemma = pl.when(SCRIPT.is_in(["native", "mark"])).then("lemma").otherwise(SCRIPT)
    row, _ = encode(tokens.select(lemma).to_series())
    kinds = tokens[np.unique(row, return_index=True)[1]]
    lemma, length = lemma.str.normalize("NFKC"), lemma.str.len_chars().clip(upper_bound=4).cast(pl.String)
    features = {
        "word": lemma,
        "first": lemma.str.head(1),
        "last": lemma.str.tail(1),
        "pos": POS,
        "length": POS + length,
        "usual": TAG,
    }
    return row, kinds.select((f"{kind}=" + value).alias(kind) for kind, value in features.items())


@cache
def _model() -> tuple[Index, Ints]:
    """Weights are feature × position in the window × tag, and end with zeros for an unknown feature."""
    with np.load(WEIGHTS) as stored:
        return Index(pl.Series(stored["features"].tobytes().decode().split("\n"))), stored["weights"].astype(np.int16)


def padded(tokens: pl.DataFrame, row: Ints) -> tuple[Ints, Ints]:
    """Rows with each line break doubled, so that no window sees into another line, and the tokens' places there."""
    is_break = (tokens["word"] == "\n").to_numpy()
    return np.concatenate([row[-1:], row[-1:], np.repeat(row, 1 + is_break), row[-1:]]), (
        np.arange(len(row)) + np.cumsum(is_break) - is_break + 2
    )


def tagged(tokens: pl.DataFrame) -> pl.DataFrame:
    index, weights = _model()
    row, features = word_features(tokens)
    by_word = np.stack([weights[index.find(column)] for column in features]).sum(axis=0, dtype=np.int16)
    rows, places = padded(tokens, row)
    best = [
        np.sum([by_word[rows[block + by], at] for at, by in enumerate(WINDOW)], axis=0).argmax(axis=1)
        for block in np.array_split(places, len(places) // _BLOCK + 1)
    ]
    guessed = pl.Series([tag.name for tag in Tag]).gather(np.concatenate(best))
    return tokens.with_columns(tag=pl.when(SCRIPT == "native").then(guessed).otherwise(TAG))
