"""Rebuilds the table of words and phrases that scholars use in every field.

    python tools/build_scholarly_usage.py TIB_DISCIPLINES.jsonl ARXIV.jsonl

Each phrase gets its median rate over sixteen fields, so the terms of any one field drop out.
"""

import sys

import polars as pl

import sublang
from sublang.options.terms import TermOptions
from sublang.terms.passes import find_and_count
from sublang.terms.thesaurus import Thesaurus
from sublang.text.languages.en.packaged import DATA

ARXIV_FIELDS = ("cs.CL cs.RO cs.IT cs.GT quant-ph cond-mat.mtrl-sci physics.chem-ph physics.ao-ph").split()


def rates(corpus):
    options = TermOptions(min_frequency=2, no_merge=["acronyms"])
    phrases_found, found = find_and_count(corpus, options, Thesaurus({}))
    lexicon = phrases_found.vocabulary.lexicon
    bases = lexicon.table["base"].to_list()
    phrases = [" ".join(bases[row] for row in rows) for rows in found.table["rows"].to_list()]
    return found.table.select("key", phrase=pl.Series(phrases), rate=pl.col("fits") / lexicon.tokens)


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
