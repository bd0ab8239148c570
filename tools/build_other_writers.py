"""Rebuilds the rates of other writers, with which attribution tells a stranger from a known author.

    python tools/build_other_writers.py NOVELS.jsonl

Each record is a work, with its writer in `label`. Words are kept as hashes, and no text is kept.
"""

import sys

import numpy as np

import sublang
from sublang.classify.catalogue import method_for
from sublang.classify.strangers.background import PACKAGED, Background
from sublang.classify.tiles import examples_of
from sublang.groups import Groups


def main(file):
    works, style = sublang.read(file).table.sort("label", "title"), method_for(method="style")
    tiles = examples_of(style, style.stream(works["text"]), Groups.of(works["label"]), np.arange(works.height))
    np.savez_compressed(PACKAGED, **vars(Background.of(tiles)))
    print(f"{works.height} works by {works['label'].n_unique()} writers, in {PACKAGED.stat().st_size:,} bytes")


if __name__ == "__main__":
    main(*sys.argv[1:])
