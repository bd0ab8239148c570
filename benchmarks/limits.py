"""Runs at the stated limits, each of which must stay under a cap on time and memory."""

import random
import sys
from pathlib import Path

import numpy as np
import polars as pl

from benchmarks.harness import figure, timed, unpacked

__all__ = ["limits"]
SECONDS, MEGABYTES = 900, 8000


def _capped(name, *arguments):
    run = timed(sys.executable, "-m", "sublang", *arguments, limit=SECONDS)
    figure(f"{name}, seconds", run.seconds, most=SECONDS - 1, digits=0)
    figure(f"{name}, MB", run.megabytes, most=MEGABYTES, digits=0)


def limits():
    abstracts = pl.read_ndjson(unpacked("arxiv-large")).select("id", "title", "text")
    Path("long.txt").write_text(f"The {'ACGT' * 5_000_000} sequence. " + " ".join(abstracts["text"][:20_000]), "utf-8")
    _capped("one document of 45 MB with a token of 20 MB", "terms", "long.txt", "--no-cache", "-o", "out.html")
    draw = random.Random(0)
    words = (" ".join(f"the w{draw.getrandbits(48):x}," for _ in range(100)) for _ in range(30_000))
    pl.DataFrame({"text": words}).write_parquet("words.parquet")
    _capped("3 million distinct words", "terms", "words.parquet", "--no-cache", "-o", "out.parquet")
    some = abstracts.sample(10_000, seed=0)
    some.with_columns(**{f"g{n}": np.arange(10_000) % n for n in (200, 300, 2000)}).write_parquet("some.parquet")
    _capped("2,000 labels", "train", "some.parquet", "--by", "g2000", "-o", "out.sublang")
    _capped("300 groups compared", "compare", "some.parquet", "--by", "g300", "-o", "out.html")
    _capped("200 authors", "style", "some.parquet", "--by", "g200", "--no-cache", "-o", "out.html")
    _capped("1,000 word classes", "classes", "some.parquet", "--classes", 1000, "-o", "out.html")
    _capped("a map of 20,000 terms", "map", unpacked("arxiv-large"), "--terms", 20_000, "--no-cache", "-o", "out.html")
