"""The taggers of the languages that are written with spaces. Speeds are by processor time."""

import gzip
import time

import numpy as np
import polars as pl

from benchmarks.harness import DATA, figure, unpacked
from sublang.text.languages import known_codes, language_of
from sublang.text.sentences import sentence_openers
from sublang.text.splitting import split_words
from sublang.text.tagger import tag_words
from sublang.text.tags import Tag
from tools.treebanks import as_arrays, read_sentences

__all__ = ["tagging"]


def _path(name):
    return next((DATA / "corpora").glob(f"*/{name}.conllu.gz"))


def passages_in(language):
    """The treebanks' sentences. German's are too few to time, and it has abstracts."""
    if language.code == "de":
        return pl.read_ndjson(unpacked("tib-subjects")).filter(language="de")["text"].to_list()
    own = language.writing.tagging
    names = own.trained_on + own.adapted + own.tested_on
    lines = [line for name in names for line in gzip.decompress(_path(name).read_bytes()).decode().splitlines()]
    sentences = [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
    return [" ".join(sentences[start : start + 8]) for start in range(0, len(sentences), 8)]


def _our_speed(language, passages):
    start = time.process_time()
    words = split_words(pl.Series(passages), language.writing)
    tag_words(language, words.spellings, words.word, sentence_openers(words))
    return sum(map(len, passages)) / (time.process_time() - start)


def _spacy_speed(code, passages):
    """An untrained tagger of the size of spaCy's small models, without their parser and entity recogniser."""
    import spacy

    pipeline = spacy.blank(code)
    encoder = {"@architectures": "spacy.HashEmbedCNN.v2", "width": 96, "depth": 4, "embed_size": 2000}
    encoder |= {"window_size": 1, "maxout_pieces": 3, "subword_features": True, "pretrained_vectors": None}
    morphologizer = pipeline.add_pipe("morphologizer", config={"model": {"tok2vec": encoder}})
    for tag in Tag:
        morphologizer.add_label(f"POS={tag.name}")
    pipeline.initialize()
    list(pipeline.pipe(passages))
    start = time.process_time()
    list(pipeline.pipe(passages))
    return sum(map(len, passages)) / (time.process_time() - start)


def tagging():
    for language in map(language_of, known_codes()):
        if not (own := language.writing.tagging):
            continue
        for name in own.tested_on:
            spellings, word, opens, gold = as_arrays(read_sentences(_path(name)))
            figure(f"UPOS on {name}", 100 * np.mean(tag_words(language, spellings, word, opens)[0] == gold), least=94)
        passages = passages_in(language)
        theirs = _spacy_speed(language.code, passages[:50])
        # The first run works out each word's scores. spaCy is timed on words that it has seen, like the later runs.
        first, *later = (_our_speed(language, passages) for _ in range(4))
        figure(f"{language.name}: times spaCy's speed", max(later) / theirs, least=50)
        figure(f"{language.name}: the same on new words", first / theirs)
        size = sum(path.stat().st_size for path in language.folder.rglob("*.*") if path.suffix != ".pyc")
        figure(f"{language.name}: MB", size / 1e6, most=3)
