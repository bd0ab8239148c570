"""Rebuilds the table of words and phrases that scholars use in every field.

    python tools/build_scholarly_usage.py TIB_DISCIPLINES.jsonl ARXIV.jsonl

Each phrase gets its median rate over sixteen fields, so the terms of any one field drop out.
"""

import sys

import numpy as np
import polars as pl

import sublang
from sublang.terms.candidates import Edits, find_candidates
from sublang.terms.forms import form_table, representatives
from sublang.terms.patterns import grammar_of
from sublang.terms.vocabulary import build_vocabulary
from sublang.text.packaged import DATA
from sublang.text.pipeline import tag

ARXIV_FIELDS = ("cs.CL cs.RO cs.IT cs.GT quant-ph cond-mat.mtrl-sci physics.chem-ph physics.ao-ph").split()


def rates(corpus):
    vocabulary = build_vocabulary(tag(corpus), no_merge=["acronyms"])
    found = find_candidates(vocabulary, grammar_of("en"), Edits(), min_frequency=2)
    best = representatives(found, form_table(found))
    bases, word = vocabulary.bases.to_list(), vocabulary.tokens.word
    phrases = [" ".join(bases[w] for w in word[at : at + n]) for at, n in best["start", "length"].iter_rows()]
    return pl.DataFrame({"key": found.keys, "phrase": phrases, "rate": np.bincount(found.spans.item) / len(word)})


def main(disciplines_file, arxiv_file):
    disciplines, arxiv = sublang.read(disciplines_file).table, sublang.read(arxiv_file).table
    fields = disciplines.partition_by("label") + [arxiv.filter(label=name).head(3000) for name in ARXIV_FIELDS]
    seen = pl.concat(rates(sublang.Corpus(field)) for field in fields)
    middle = pl.col("rate").top_k(len(fields) // 2).min()
    table = seen.group_by("key").agg(pl.col("phrase").min(), middle, pl.len()).filter(pl.col("len") >= len(fields) // 2)
    table = table.select("phrase", pl.col("rate").cast(pl.Float32)).sort("phrase")
    table.write_parquet(DATA / "scholarly-usage.parquet", compression_level=19)
    print(f"{table.height:,} words and phrases")


if __name__ == "__main__":
    main(*sys.argv[1:])
