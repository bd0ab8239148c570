"""Train the taggers of some languages on the treebanks that their `Tagging` names, and report their accuracy.

python tools/train_tagger.py CODE... [--corpora FOLDER] [--keep-classes]
"""

import argparse
import os
from pathlib import Path

import numpy as np
import polars as pl
from regression import fit, one_hot
from scipy import sparse
from treebanks import as_arrays, in_both_tokenisations, read_sentences, with_hyphens_joined
from word_classes import word_classes

from sublang.arrays import encode
from sublang.text import tagger
from sublang.text.clause_contexts import EDGE, STATES, TABLES, clause_rows
from sublang.text.feature_index import FeatureIndex, feature_matrix, feature_names, key_of
from sublang.text.languages import language_of
from sublang.text.languages.guessed_vocabulary import WORD_CLASSES, GuessedVocabulary
from sublang.text.tags import Tag

FOLDS = 4
FEWEST_USES = 2  # of a feature that gets weights
KEY_WORDS = 300
HABIT_WEIGHT = 4  # makes a treebank's own weights, not the shared ones, take up a disagreement
WEIGHT_STEP = 1 / 16  # weights are stored as whole multiples of this
# Telling enough to be worth weights at the neighbouring positions as well.
CONTEXT_FEATURES = ("word", "suffix2", "suffix3", "shape", "usual", "usual_lower", "dictionary")
IDENTITY_FEATURES = ("word", "head", "cased_word")


def design(vocabulary, spellings, word, opens):
    """The features worth weights, and token × (feature, position) for plain and for disguised words."""
    table = vocabulary.features(spellings)
    uses = np.tile(np.bincount(word), table.width)
    counted = pl.DataFrame({"name": feature_names(table), "uses": uses}).group_by("name").sum()
    features = pl.concat([pl.Series(["edge"]), counted.filter(pl.col("uses") >= FEWEST_USES)["name"].sort()])
    padded, place = tagger.pad(word, opens, filler=len(spellings))

    def windows(known: pl.DataFrame) -> sparse.csr_array:
        own = feature_matrix(known, FeatureIndex(features))
        telling = known.select(name for name in CONTEXT_FEATURES if name in known)
        context = feature_matrix(telling, FeatureIndex(features))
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
    first_tags, place = tagger.pad(scores.argmax(axis=1), opens, filler=EDGE)
    size = sum(STATES ** len(context) for context in tagger.TAG_CONTEXTS)
    contexts = one_hot(np.stack(tagger.context_rows(first_tags), axis=1)[place - 2], size)
    context = fit(contexts, tags, base=scores, decay=0.02)
    by_word = first_pass(fold >= 0).reshape(len(tagger.WINDOW), len(features), len(Tag)).transpose(1, 0, 2)
    keys, clause = pl.Series(dtype=pl.String), np.zeros((0, len(Tag)))
    if isinstance(vocabulary, GuessedVocabulary):
        keys, clause = third_pass(vocabulary.features(spellings)[word], opens, tags, scores + contexts @ context)
    return tagger.Tagger(vocabulary, features, stored(by_word), stored(context), keys, stored(clause))


def third_pass(table, opens, tags, scores):
    frequent = table["word"].value_counts().sort("count", "word", descending=True).head(KEY_WORDS)["word"]
    keys = pl.concat([pl.Series(["edge"]), "word=" + frequent, "usual=" + table["usual"].unique().sort()])
    key, place = tagger.pad(key_of(table, FeatureIndex(keys)), opens, filler=0)
    second_tags, _ = tagger.pad(scores.argmax(axis=1), opens, filler=EDGE)
    rows = np.stack(list(clause_rows(key, second_tags, len(keys))), axis=1)[place]
    return keys, fit(one_hot(rows, TABLES * len(keys) * STATES), tags, base=scores, decay=0.02, epochs=4, rate=0.07)


def stored(weights):
    return np.round(weights / WEIGHT_STEP).clip(-127, 127).astype(np.int8)


def harmonised(vocabulary, own, others):
    """All the sentences, with the tags of the `others` changed where only their treebank's habits explain them."""
    treebanks = [own, *others]
    sentences = [sentence for treebank in treebanks for sentence in treebank]
    spellings, word, opens, tags = as_arrays(sentences)
    source = np.repeat(np.arange(len(treebanks)), [sum(map(len, treebank)) for treebank in treebanks])
    _, shared, _ = design(vocabulary, spellings, word, opens)
    table = vocabulary.features(spellings).select("word", "usual")[word]
    habit, names = encode(feature_names(table.select(pl.all() + " " + pl.Series(source).cast(pl.String))))
    habits = one_hot(habit.reshape(table.width, -1).T, len(names)).multiply(HABIT_WEIGHT * (source > 0)[:, None])
    examples = sparse.hstack([shared, habits], format="csr", dtype=np.float32)
    weights = fit(examples, tags)
    is_habit = (source > 0) & ((examples @ weights).argmax(axis=1) == tags)
    tags = iter(np.where(is_habit, (shared @ weights[: shared.shape[1]]).argmax(axis=1), tags))
    return [[(spelling, next(tags), is_hyphen) for spelling, _, is_hyphen in sentence] for sentence in sentences]


def build(language, corpora: Path, *, keeps_classes: bool) -> None:
    tagging = language.writing.tagging

    def read(reader, *names):
        return [sentence for name in names for sentence in reader(next(corpora.glob(f"*/{name}.conllu.gz")))]

    if isinstance(tagging.vocabulary, GuessedVocabulary):
        own = read(in_both_tokenisations, *tagging.trained_on)
        others = [read(in_both_tokenisations, name) for name in tagging.adapted]
        if not keeps_classes:
            spellings, word, _, tags = as_arrays([s for treebank in (own, *others) for s in treebank])
            classes = word_classes(language, spellings, word, tags)
            classes.write_parquet(language.folder / WORD_CLASSES, compression_level=19, statistics=False)
        sentences = harmonised(tagging.vocabulary, own, others)
    else:
        sentences = read(read_sentences, *tagging.trained_on)
    sentences += [joined for s in sentences if len(joined := with_hyphens_joined(s)) < len(s)]
    train(tagging.vocabulary, sentences).save(language.folder / tagger.WEIGHTS)
    for name in tagging.tested_on:
        spellings, word, opens, tags = as_arrays(read(read_sentences, name))
        print(f"{name}: {np.mean(tagger.tagger_of(language).tag(spellings, word, opens) == tags):.2%} UPOS", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="+")
    parser.add_argument("--corpora", type=Path, default=Path(os.environ.get("SUBLANG_DATA", "../shared")) / "corpora")
    parser.add_argument("--keep-classes", action="store_true", help="do not guess the word classes again")
    arguments = parser.parse_args()
    for code in arguments.codes:
        build(language_of(code), arguments.corpora, keeps_classes=arguments.keep_classes)
