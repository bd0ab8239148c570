"""python run.py PEER FILE...   Runs one peer on JSON Lines, importing nothing of sublang's."""

import json
import sys
import time
from pathlib import Path

STARTED = time.perf_counter()


def read(file):
    with Path(file).open(encoding="utf-8") as lines:
        rows = list(map(json.loads, lines))
    return [f"{row['title']}\n\n{row['text']}" for row in rows], [row.get("label") for row in rows]


def report(predict, test):
    seconds = time.perf_counter() - STARTED
    texts, labels = read(test)
    print(100 * sum(a == b for a, b in zip(predict(texts), labels, strict=True)) / len(labels), seconds)


def sklearn_count(file):
    from sklearn.feature_extraction.text import CountVectorizer

    CountVectorizer().fit_transform(read(file)[0])


def sklearn_svm(train, test, unit):
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import LinearSVC

    words = TfidfVectorizer(
        analyzer="word" if unit == "words" else "char", ngram_range=(1, 2), sublinear_tf=True, min_df=2
    )
    report(make_pipeline(words, LinearSVC(class_weight="balanced")).fit(*read(train)).predict, test)


def sklearn_tuned_svm(train, test, unit):
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.model_selection import GridSearchCV
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import LinearSVC

    analyzer, longest = ("word", 2) if unit == "words" else ("char", 3)
    words = TfidfVectorizer(analyzer=analyzer, ngram_range=(1, longest), sublinear_tf=True, min_df=2)
    search = GridSearchCV(LinearSVC(), {"C": [0.3, 1, 3, 10], "class_weight": [None, "balanced"]}, cv=3)
    report(make_pipeline(words, search).fit(*read(train)).predict, test)


def fasttext(train, test, unit):
    import random
    import re

    import fasttext

    def spaced(text):
        return " ".join(re.findall(r"\w+" if unit == "words" else r"\S", text.lower()))

    lines = [f"__label__{label} {spaced(text)}\n" for text, label in zip(*read(train), strict=True)]
    random.Random(0).shuffle(lines)
    Path("fasttext.txt").write_text("".join(lines), encoding="utf-8")
    model = fasttext.train_supervised("fasttext.txt", epoch=25, lr=1.0, wordNgrams=2, thread=2, verbose=0)
    report(
        lambda texts: [found[0].removeprefix("__label__") for found in model.predict(list(map(spaced, texts)))[0]], test
    )


def spacy(file):
    """Only the tagging is timed, and only the tagger runs."""
    import spacy

    texts, model = read(file)[0], spacy.load("en_core_web_sm", exclude=["parser", "ner", "lemmatizer"])
    start = time.perf_counter()
    for _ in model.pipe(texts, batch_size=64):
        pass
    print(time.perf_counter() - start)


def yake(file):
    import yake

    extractor = yake.KeywordExtractor()
    for text in read(file)[0]:
        extractor.extract_keywords(text)


def jate(file):
    import jate

    # It first tries each text as a file name, which fails for a long one unless a short one comes before.
    jate.extract_corpus(["A short text.", *read(file)[0]], algorithm="cvalue")


def litstudy(size, *files):
    """The co-citation network of the most cited references in Web of Science's plain text, laid out and drawn.

    litstudy reads no references from these files, and its nodes are documents. So the files are read here, and each
    of those references is given to it as a document.
    """
    import re
    from collections import Counter

    import litstudy
    from litstudy.types import Document, DocumentIdentifier, DocumentSet

    class Paper(Document):
        authors = None
        title = property(lambda self: self.id.title)
        references = property(lambda self: self.cited)

        def __init__(self, name, cited=()):
            super().__init__(DocumentIdentifier(name, eid=name))
            self.cited = [DocumentIdentifier(own, eid=own) for own in cited]

    text = "".join(Path(file).read_text(encoding="utf-8-sig") for file in files)
    lists = [set(cited.upper().split("\n   ")) for cited in re.findall(r"(?m)^CR (.*(?:\n   .*)*)", text)]
    leading = Counter(name for cited in lists for name in cited).most_common(int(size))
    papers = [Paper(name) for name, _ in leading] + [Paper(f"paper {at}", cited) for at, cited in enumerate(lists)]
    graph = litstudy.build_cocitation_network(DocumentSet(papers), max_edges=len(leading) ** 2)
    graph.remove_nodes_from([node for node, degree in graph.degree if not degree])
    litstudy.plot_network(graph)
    print(graph)


if __name__ == "__main__":
    globals()[sys.argv[1].replace("-", "_")](*sys.argv[2:])
