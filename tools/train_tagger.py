"""Train the English tagger on the UD English Web Treebank, and report its accuracy.

python tools/train_tagger.py [TREEBANK_FOLDER]
"""

import gzip
import os
import sys
from pathlib import Path

import numpy as np
import polars as pl
from scipy import sparse
from scipy.special import softmax

from sublang.arrays import encode
from sublang.text import tagger
from sublang.text.tags import Tag
from sublang.text.word_features import CONTEXT_FEATURES, word_features

FOLDS = 4
WEIGHT_STEP = 1 / 16  # weights are stored as whole multiples of this
RANDOM = np.random.default_rng(0)


def read_sentences(path: Path) -> list[list[tuple[str, int, bool]]]:
    """Each token as (word, tag, whether it is a hyphen inside a word)."""
    sentences = []
    for block in gzip.decompress(path.read_bytes()).decode().strip().split("\n\n"):
        rows = [row for line in block.split("\n") if (row := line.split("\t"))[0].isdigit()]
        sentences.append([(r[1], Tag[r[3]], r[4] == "HYPH" and "SpaceAfter=No" in r[9]) for r in rows])
    return sentences


def with_hyphens_joined(sentence):
    """The treebank splits "well-known", but sublang keeps it whole, so the tagger must learn both."""
    joined, position = [], 0
    while position < len(sentence):
        word, tag, is_hyphen = sentence[position]
        if is_hyphen and joined and position + 1 < len(sentence):
            first, first_tag, _ = joined.pop()
            last, tag, _ = sentence[position + 1]
            position += 1
            following = sentence[position + 1][1] if position + 1 < len(sentence) else None
            modifies = following in (Tag.NOUN, Tag.PROPN, Tag.ADJ)
            if tag in (Tag.ADP, Tag.ADV, Tag.NUM) and first_tag != Tag.NUM:
                tag = Tag.PROPN if first_tag == Tag.PROPN else Tag.ADJ if modifies else Tag.NOUN
            elif tag == Tag.VERB and modifies:
                tag = Tag.ADJ
            word = f"{first}-{last}"
        joined.append((word, tag, False))
        position += 1
    return joined


def as_arrays(sentences):
    word, spellings = encode(pl.Series([token[0] for sentence in sentences for token in sentence]))
    tags = np.array([token[1] for sentence in sentences for token in sentence])
    opens = np.array([position == 0 for sentence in sentences for position in range(len(sentence))])
    return spellings, word, opens, tags


def design(spellings, word, opens):
    """The features worth weights, and token × (feature, position) for plain and for disguised words."""
    table = word_features(spellings)
    uses = np.tile(np.bincount(word), table.width)
    counted = pl.DataFrame({"name": tagger.feature_names(table), "uses": uses}).group_by("name").sum()
    features = pl.concat([pl.Series(["edge"]), counted.filter(pl.col("uses") >= 3)["name"].sort()])
    padded, place = tagger.pad(word, opens, filler=len(spellings))

    def windows(known: pl.DataFrame) -> sparse.csr_array:
        own = tagger.feature_matrix(known, tagger.FeatureIndex(features))
        context = tagger.feature_matrix(known.select(CONTEXT_FEATURES), tagger.FeatureIndex(features))
        parts = [(context if shift else own)[padded[place + shift]] for shift in tagger.WINDOW]
        return sparse.hstack(parts, format="csr", dtype=np.float32)

    # Scholarly text is full of words that the treebank lacks, so rare words are also shown without identity.
    rare = pl.Series(np.bincount(word) < 20)
    disguised = table.with_columns(pl.when(~rare).then(name).otherwise(pl.lit("")) for name in ("word", "head"))
    return features, windows(table), windows(disguised)


def fit(examples, tags, *, base=None, epochs=5, rate=0.09, decay=2e-3):
    """Multinomial logistic regression by AdaGrad. `base` holds fixed scores that the weights add to."""
    weights = np.zeros((examples.shape[1], len(Tag)), dtype=np.float32)
    squares = np.full_like(weights, 0.1)
    for _ in range(epochs):
        for rows in np.array_split(RANDOM.permutation(len(tags)), len(tags) // 256):
            batch = examples[rows]
            used, column = np.unique(batch.indices, return_inverse=True)
            batch = sparse.csr_array((batch.data, column, batch.indptr), shape=(len(rows), len(used)))
            active = weights[used]
            error = softmax(batch @ active + (0 if base is None else base[rows]), axis=1)
            error[np.arange(len(rows)), tags[rows]] -= 1
            gradient = batch.T @ error + decay * active
            squares[used] += gradient**2
            weights[used] = active - rate * gradient / np.sqrt(squares[used])
    return weights


def train(sentences) -> tagger.Tagger:
    sentences = sentences + [joined for s in sentences if len(joined := with_hyphens_joined(s)) < len(s)]
    spellings, word, opens, tags = as_arrays(sentences)
    features, plain, disguised = design(spellings, word, opens)

    def first_pass(rows):
        return fit(sparse.vstack([plain[rows], disguised[rows]], format="csr"), np.tile(tags[rows], 2))

    # The second pass must learn from first-pass mistakes like those on new text, hence the folds.
    fold = np.arange(len(tags)) * FOLDS // len(tags)
    scores = np.vstack([plain[fold == held] @ first_pass(fold != held) for held in range(FOLDS)])
    first_tags, place = tagger.pad(scores.argmax(axis=1), opens, filler=tagger.EDGE)
    rows = np.stack(tagger.context_rows(first_tags), axis=1)[place - 2]
    size = sum((tagger.EDGE + 1) ** len(context) for context in tagger.TAG_CONTEXTS)
    layout = (np.ones(rows.size, dtype=np.float32), rows.ravel(), np.arange(len(rows) + 1) * rows.shape[1])
    context = fit(sparse.csr_array(layout, shape=(len(rows), size)), tags, base=scores, decay=0.02)
    by_word = first_pass(fold >= 0).reshape(len(tagger.WINDOW), len(features), len(Tag)).transpose(1, 0, 2)
    stored = (np.round(weights / WEIGHT_STEP).clip(-127, 127).astype(np.int8) for weights in (by_word, context))
    return tagger.Tagger(features, *stored)


if __name__ == "__main__":
    default = Path(os.environ.get("SUBLANG_DATA", "../shared")) / "corpora" / "ud-english-ewt"
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else default
    train(read_sentences(folder / "en_ewt-ud-train.conllu.gz")).save(tagger.WEIGHTS)
    for part in ("dev", "test"):
        spellings, word, opens, tags = as_arrays(read_sentences(folder / f"en_ewt-ud-{part}.conllu.gz"))
        print(f"{part}: {np.mean(tagger.english_tagger().tag(spellings, word, opens) == tags):.2%} UPOS")
