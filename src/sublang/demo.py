"""Every analysis of the example corpus, as a folder of pages."""

from pathlib import Path

import polars as pl

import sublang
from sublang.corpus import Corpus
from sublang.example import example_corpus, example_glossaries
from sublang.files import save
from sublang.pages.reports import Report, Section

_TOPICS = 8


def write_demo(folder: Path) -> Path:
    """Returns the index page."""
    whole = example_corpus()
    largest = whole.table["topic"].value_counts().sort("count", "topic", descending=True)["topic"].head(_TOPICS)
    corpus, glossaries = whole.filter(pl.col("topic").is_in(largest.implode())), example_glossaries()
    every, tokens = sublang.tag(whole), sublang.tag(corpus)
    terms = sublang.extract_terms(every)
    classifier = sublang.train(Corpus(corpus.table.filter(pl.int_range(pl.len()) % 10 > 0)), "topic")
    pages = {
        "map": ("How is the field organised?", sublang.term_map(terms)),
        "terms": ("What are this field's terms?", terms),
        "kwic": ("How is “sparse matrix” used?", sublang.kwic("sparse matrix", every)),
        "compare": ("Which words set each subpackage apart?", sublang.compare(tokens, "topic")),
        "classify": (
            "Which subpackage is each text from, and why?",
            sublang.predict(classifier, Corpus(corpus.table[::10])),
        ),
        "evaluate": ("How well does that work?", sublang.evaluate(corpus, "topic")),
        "coverage": ("How well does a dictionary cover the texts?", sublang.coverage(tokens, glossaries, by="topic")),
        "distinctiveness": ("How far apart are the dictionaries?", sublang.distinctiveness(glossaries)),
        "senses": (
            "Are terms used in their technical sense?",
            sublang.sense_sheet(tokens, "topic", glossaries, words=3),
        ),
        "style": ("Which semantic fields mark each subpackage?", sublang.style_profile(tokens, "topic")),
        "classes": ("Which words behave alike here?", sublang.word_classes(every)),
        "read": ("What is in the example?", whole),
    }
    for name, (_, result) in pages.items():
        save(result, folder / f"{name}.html")
    save(whole, folder / "example.csv")
    for name, glossary in glossaries.items():
        save(pl.DataFrame({"term": [entry.term for entry in glossary.entries]}), folder / f"{name}-glossary.csv")
    summary = (
        f"{len(whole):,} technical texts from the documentation of SciPy and scikit-learn. They are in example.csv "
        "beside this page, with small glossaries from WordNet, to try the commands on."
    )
    sections = [Section(question, f"sublang {name}", link=f"{name}.html") for name, (question, _) in pages.items()]
    save(Report("What sublang does", summary, sections), folder / "index.html")
    return folder / "index.html"
