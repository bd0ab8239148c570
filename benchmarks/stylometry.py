"""How well distances between texts follow their authors."""

import sublang
from benchmarks.harness import documents, figure

__all__ = ["distances"]


def distances():
    corpus = sublang.read(documents("gutenberg-14-authors"))
    for distance in ("cosine", "burrows", "eder"):
        for words in (100, 1000):
            nearest = sublang.distances(corpus, by="label", distance=distance, frequent_words=words).nearest
            figure(f"{distance}, {words} words, nearest by the same author", 100 * nearest["same_author"].mean())
