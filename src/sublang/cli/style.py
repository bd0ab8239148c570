from pathlib import Path
from typing import Annotated, Literal

from typer import Option

import sublang
from sublang.cli.options import By, Inputs, Output, Reading, Seed, Tagging


def run(
    inputs: Inputs,
    by: By,
    output: Output,
    reading: Reading,
    tagging: Tagging,
    senses: Annotated[
        Literal["usual", "all"],
        Option(help="Count a word by its tag and usual sense, or as the paper does in all its fields."),
    ] = "usual",
    lexicon: Annotated[
        Path | None, Option(metavar="FILE", help="Fields of your own: columns 'field' and 'word'.")
    ] = None,
    seed: Seed = 0,
) -> None:
    """Which semantic fields mark each author? With a folder for each author, use --by folder.

    Example: sublang style novels/ --by folder -o style.html
    """
    output.check(sublang.StyleProfile, lexicon)
    own = sublang.load(lexicon, kind="lexicon") if lexicon else None
    corpus = reading.read(inputs, output)
    corpus.column(by)
    result = sublang.style_profile(
        tagging.tag(corpus, any_language=own is not None), by, senses=senses, lexicon=own, seed=seed
    )
    output.deliver(result, result.marks)
