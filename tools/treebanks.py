"""Reads treebanks as lists of sentences, whose tokens are (word, tag, whether it is a hyphen inside a word)."""

import gzip
from pathlib import Path

import numpy as np
import polars as pl

from sublang.arrays import encode
from sublang.text.tags import Tag


def read_sentences(path: Path, *, as_written: bool = False):
    """With `as_written`, a contraction is one token with the tag of its first part, and a pronoun keeps its hyphen."""
    sentences = []
    for block in gzip.decompress(path.read_bytes()).decode().strip().split("\n\n"):
        rows = [line.split("\t") for line in block.split("\n") if line[0].isdigit()]
        words = {
            int(r[0]): (r[1], Tag[r[3]], r[4] == "HYPH" and "SpaceAfter=No" in r[9]) for r in rows if r[0].isdigit()
        }
        for row in rows if as_written else []:
            if "-" not in row[0]:
                continue
            first, last = map(int, row[0].split("-"))
            if "-" in row[1]:
                verb, _, pronoun = row[1].rpartition("-")
                words[first], words[last] = (verb, *words[first][1:]), ("-" + pronoun, *words[last][1:])
            else:
                words[first] = (row[1], words[first][1], False)
                for part in range(first + 1, last + 1):
                    del words[part]
        sentences.append(list(words.values()))
    return sentences


def in_both_tokenisations(path: Path):
    """sublang keeps "du" whole, but a treebank's words (de + le) must be tagged too.

    A sentence with contractions comes twice in a row, so that both fall in one fold.
    """
    pairs = zip(read_sentences(path), read_sentences(path, as_written=True), strict=True)
    return [sentence for split, written in pairs for sentence in ([split] if split == written else [split, written])]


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
