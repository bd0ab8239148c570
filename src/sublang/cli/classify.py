from pathlib import Path
from typing import Annotated

from typer import Argument

import sublang
from sublang.cli.options import Inputs, Output
from sublang.cli.running import documents
from sublang.options.classifying import PredictOptions
from sublang.options.reading import ReadOptions


def run(
    model: Annotated[Path, Argument(metavar="MODEL", help="A file that `sublang train` wrote.")],
    inputs: Inputs,
    output: Output,
    options: PredictOptions,
    reading: ReadOptions,
) -> None:
    """Which group is each document in, and why? Gives a row for every record; duplicates are never merged.

    A model of the semantic method downloads its 90 MB encoder from the Hugging Face hub, if it is not here yet.

    Example: sublang classify model.sublang new.ris -o sorted.xlsx
    """
    output.check(sublang.Classification, model)
    classifier = sublang.load(model, kind="model")
    project = sublang.Project(tuple(inputs), reading, cache=False).unmerged()
    result = sublang.predict(classifier, documents(project, output), **project.keywords(options))
    wanted = ("id", "section", "predicted", "confidence", "runner_up", "resembles_none", "evidence")
    shown = result.table.select(name for name in wanted if name in result.table)
    if "resembles_none" in shown and shown["resembles_none"].any():
        shown = shown.with_columns(result.verdicts).insert_column(
            shown.get_column_index("runner_up"), shown["predicted"].alias("nearest")
        )
    output.deliver(result, result.suggestions.drop("title") if result.suggestions.width else shown)
