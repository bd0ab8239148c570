"""Trains the Chinese tagger on treebanks, over the words that Jieba cuts their sentences into.

python -m tools.train_chinese_tagger CORPORA
"""

import sys
from pathlib import Path

import numpy as np
import polars as pl
from scipy import sparse
from sklearn.svm import LinearSVC

from benchmarks.unspaced import treebank
from sublang.arrays import bounds, encode
from sublang.text.languages.zh.segmenting import dictionary_words
from sublang.text.languages.zh.tagging import WEIGHTS, WINDOW, padded, word_features
from sublang.text.tags import Tag

# With their weights. The conventions to follow are the first one's, whose test file is held out.
TREEBANKS = {"zh_gsdsimp-ud-dev": 1.0, "zh_pud-ud-test": 0.3, "zh_cfl-ud-test": 0.15}
SCALE = 60  # weights are kept as small integers


def examples(path: Path, weight: float) -> pl.DataFrame:
    texts, gold = treebank(path)
    starts = pl.Series(bounds(texts.str.len_chars().to_numpy() + 1)).gather(gold["row"])
    gold = gold.select(pl.col("start", "stop") + starts, "gold")
    width = pl.col("word").str.len_chars().cast(pl.Int64)
    tokens = dictionary_words(texts).with_columns(start=width.cum_sum() - width, stop=width.cum_sum())
    tokens = tokens.join(gold, on=["start", "stop"], how="left", maintain_order="left")
    return tokens.with_columns(weight=weight)


def main(corpora: Path) -> None:
    tokens = pl.concat(examples(corpora / f"ud-chinese/{name}.conllu.gz", own) for name, own in TREEBANKS.items())
    row, table = word_features(tokens)
    feature, names = encode(pl.concat(table.get_columns()))
    word = np.tile(np.arange(table.height), table.width)
    # A word's own features count for more than its neighbours'.
    strength = np.array([0.25, 0.5, 1, 0.5, 0.25])
    by_word = sparse.csr_matrix((np.ones(len(word)), (word, feature)))
    rows, places = padded(tokens, row)
    is_known = (tokens["gold"].is_not_null() & (tokens["gold"] != "X") & (tokens["script"] == "native")).to_numpy()
    known = tokens.filter(is_known)
    seen = sparse.hstack([by_word[rows[places[is_known] + by]] * own for by, own in zip(WINDOW, strength, strict=True)])
    # A second copy of each feature is the first treebank's alone, and takes up where its conventions differ.
    seen = sparse.hstack([seen, sparse.diags((known["weight"] == 1).to_numpy() * 1.0) @ seen])
    model = LinearSVC(C=0.25, multi_class="crammer_singer", fit_intercept=False, tol=0.01, random_state=0)
    model.fit(seen, [Tag[name] for name in known["gold"]], known["weight"].to_numpy())
    weights = np.zeros((len(names) + 1, len(WINDOW), len(Tag)))
    weights[:-1, :, model.classes_] = (
        model.coef_.reshape(-1, 2, len(WINDOW), len(names)).sum(axis=1).T * strength[:, None]
    )
    features = np.frombuffer("\n".join(names).encode(), dtype=np.uint8)
    np.savez_compressed(WEIGHTS, features=features, weights=(weights * SCALE).round().clip(-127, 127).astype(np.int8))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
