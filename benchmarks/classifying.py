"""How good classification and attribution are."""

import numpy as np
import polars as pl

import sublang
from benchmarks.harness import documents, figure, peer, sublang_run

__all__ = ["attribution", "classification", "few_works"]

TARGETS = {
    "tib-disciplines": (94.0, "poisson", 89),
    "kyoto-wiki-ja": (86.4, "kanji", 64),
    "csl-zh": (80.3, "kanji", 64),
}


def classification():
    for name, (least, published, least_published) in TARGETS.items():
        train, test = (sublang.read(documents(name), where={"split": split}) for split in ("train", "test"))
        ours, is_english = sublang.evaluate(train, "label", test=test), published == "poisson"
        figure(f"{name}, accuracy", 100 * ours.accuracy, least=least)
        figure(f"{name}, macro-F1", 100 * ours.macro_f1, least=91.0 if is_english else None)
        figure(f"{name}, calibration error", ours.calibration_error, most=0.05 if is_english else None, digits=3)
        accuracy = sublang.evaluate(train, "label", test=test, method=published).accuracy
        figure(f"{name}, {published}", 100 * accuracy, least=least_published)
        if is_english:
            figure(
                f"{name}, poisson-1995",
                100 * sublang.evaluate(train, "label", test=test, method="poisson-1995").accuracy,
            )
        sublang.save(train, "train.jsonl")
        sublang.save(test, "test.jsonl")
        seconds = sublang_run("train", "train.jsonl", "--by", "label", "-o", "m.sublang", cached=False).seconds
        for other in ("sklearn-svm", "fasttext"):
            if run := peer(other, "train.jsonl", "test.jsonl", "words" if is_english else "characters"):
                accuracy, their_seconds = map(float, run.out.split())
                print(
                    f"  {other}: accuracy {accuracy:.1f}, trained in {their_seconds:.1f} s against our {seconds:.1f} s"
                )
                if other == "sklearn-svm":
                    figure(f"{name}, training time / the SVM's", seconds / their_seconds, most=3)


def attribution():
    """Ten folds, each of which holds out one work of every author."""
    corpus = sublang.read(documents("gutenberg-14-authors"))
    for method, variant, words, least in (
        ("style", None, 2000, 98),
        ("style", None, 500, 89),
        ("delta", None, 2000, None),
        ("delta", None, 500, None),
        ("delta", "burrows", 2000, None),
        ("semantic-fields", None, None, 80),
        ("semantic-fields", "equation-5", None, 60),
    ):
        accuracy = sublang.evaluate(corpus, "label", method=method, variant=variant, sample_words=words).accuracy
        figure(f"{variant or method}, {words or 'all'} words", 100 * accuracy, least=least)


def few_works():
    """Two works of each author, so that a held-out work's author is known from one other."""
    table = sublang.read(documents("gutenberg-14-authors")).table
    place = pl.int_range(pl.len()).over("label")
    for method in ("style", "delta"):
        sets = [sublang.Corpus(table.filter(place % 5 == start)) for start in (0, 2)]
        results = [sublang.evaluate(own, "label", method=method, sample_words=2000, leave_one_out=True) for own in sets]
        figure(f"{method}, two works each, 2000 words", 100 * np.mean([result.accuracy for result in results]))
