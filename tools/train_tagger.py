"""Train the taggers of some languages on the treebanks that their `Tagging` names, and report their accuracy.

python tools/train_tagger.py CODE... [--corpora FOLDER]
"""

import argparse
import os
from pathlib import Path

import numpy as np
import polars as pl
from regression import fit
from scipy import sparse
from treebanks import as_arrays, read_sentences, with_hyphens_joined
from word_classes import word_classes

from sublang.text import tagger
from sublang.text.languages import language_of
from sublang.text.languages.guessed_vocabulary import WORD_CLASSES, GuessedVocabulary
from sublang.text.tags import Tag

FOLDS = 4
WEIGHT_STEP = 1 / 16  # weights are stored as whole multiples of this
# Telling enough to be worth weights at the neighbouring positions as well.
CONTEXT_FEATURES = ("word", "suffix2", "suffix3", "shape", "usual", "usual_lower", "dictionary")
IDENTITY_FEATURES = ("word", "head", "cased_word")


def design(vocabulary, spellings, word, opens):
    """The features worth weights, and token × (feature, position) for plain and for disguised words."""
    table = vocabulary.features(spellings)
    uses = np.tile(np.bincount(word), table.width)
    counted = pl.DataFrame({"name": tagger.feature_names(table), "uses": uses}).group_by("name").sum()
    features = pl.concat([pl.Series(["edge"]), counted.filter(pl.col("uses") >= 3)["name"].sort()])
    padded, place = tagger.pad(word, opens, filler=len(spellings))

    def windows(known: pl.DataFrame) -> sparse.csr_array:
        own = tagger.feature_matrix(known, tagger.FeatureIndex(features))
        telling = known.select(name for name in CONTEXT_FEATURES if name in known)
        context = tagger.feature_matrix(telling, tagger.FeatureIndex(features))
        parts = [(context if shift else own)[padded[place + shift]] for shift in tagger.WINDOW]
        return sparse.hstack(parts, format="csr", dtype=np.float32)

    # Scholarly text is full of words that the treebank lacks, so rare words are also shown without identity.
    rare = pl.Series(np.bincount(word) < 20)
    hidden = (pl.when(~rare).then(name).otherwise(pl.lit("")) for name in IDENTITY_FEATURES if name in table)
    return features, windows(table), windows(table.with_columns(hidden))


def train(vocabulary, sentences) -> tagger.Tagger:
    spellings, word, opens, tags = as_arrays(sentences)
    features, plain, disguised = design(vocabulary, spellings, word, opens)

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
    return tagger.Tagger(vocabulary, features, *stored)


def build(language, corpora: Path) -> None:
    tagging = language.writing.tagging
    paths = {name: next(corpora.glob(f"*/{name}.conllu.gz")) for name in tagging.trained_on + tagging.tested_on}
    sentences = [s for name in tagging.trained_on for s in read_sentences(paths[name])]
    if isinstance(tagging.vocabulary, GuessedVocabulary):
        written = [s for name in tagging.trained_on for s in read_sentences(paths[name], as_written=True)]
        sentences += [own for own, split in zip(written, sentences, strict=True) if len(own) < len(split)]
        spellings, word, _, tags = as_arrays(sentences)
        classes = word_classes(language.code, spellings, word, tags)
        classes.write_parquet(language.folder / WORD_CLASSES, compression_level=19, statistics=False)
    sentences += [joined for s in sentences if len(joined := with_hyphens_joined(s)) < len(s)]
    train(tagging.vocabulary, sentences).save(language.folder / tagger.WEIGHTS)
    for name in tagging.tested_on:
        spellings, word, opens, tags = as_arrays(read_sentences(paths[name]))
        print(f"{name}: {np.mean(tagger.tagger_of(language).tag(spellings, word, opens) == tags):.2%} UPOS", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="+")
    parser.add_argument("--corpora", type=Path, default=Path(os.environ.get("SUBLANG_DATA", "../shared")) / "corpora")
    arguments = parser.parse_args()
    for code in arguments.codes:
        build(language_of(code), arguments.corpora)
