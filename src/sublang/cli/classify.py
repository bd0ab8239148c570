from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import sublang
from sublang.cli.options import Inputs, Output, Reading


def run(
    model: Annotated[Path, Argument(metavar="MODEL", help="A file that `sublang train` wrote.")],
    inputs: Inputs,
    output: Output,
    reading: Reading,
    sections: Annotated[
        bool, Option("--sections", help="Classify long texts chapter by chapter, or part by part.")
    ] = False,
    section_words: Annotated[
        int | None, Option(min=10, metavar="N", help="Cut sections of about this many words.")
    ] = None,
) -> None:
    """Which group is each document in, and why? Gives a row for every record; duplicates are never merged.

    Example: sublang classify model.sublang new.ris -o sorted.xlsx
    """
    output.check(sublang.Classification, model)
    classifier = sublang.load(model, kind="model")
    corpus = reading.read(inputs, output, keep_duplicates=True, keep_empty=True)
    result = sublang.predict(classifier, corpus, sections=sections, section_words=section_words)
    wanted = ("id", "section", "predicted", "confidence", "runner_up", "resembles_none", "evidence")
    output.deliver(result, result.table.select(name for name in wanted if name in result.table))
