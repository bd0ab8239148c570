from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

import sublang
from sublang.cli.options import By, Inputs, Output
from sublang.cli.printing import say
from sublang.cli.running import documents, files_in
from sublang.cli.wiring import pairs
from sublang.options.classifying import EvaluateOptions
from sublang.options.reading import ReadOptions


def run(
    inputs: Inputs,
    by: By,
    options: EvaluateOptions,
    output: Output,
    reading: ReadOptions,
    test: Annotated[list[Path] | None, Option(metavar="FILE", help="Test on these documents. May be repeated.")] = None,
    test_where: Annotated[
        list[str] | None,
        Option(metavar="COLUMN=VALUE", help="Test on the documents with this value, and train on the rest."),
    ] = None,
) -> None:
    """How well would classifying work? Gives accuracy and a confusion matrix, or for subjects F1 and nDCG.

    Example: sublang evaluate abstracts.csv --by discipline -o evaluation.html
    """
    output.check(sublang.Evaluation, *files_in(options), *test or ())
    project = sublang.Project(tuple(inputs), reading, cache=False)
    where: dict[str, list[str]] = {}
    for column, value in pairs(test_where, "--test-where", "COLUMN=VALUE"):
        where.setdefault(column.casefold(), []).append(value)
    keywords, corpus = project.keywords(options), documents(project, output)
    if held_out := project.held_out(test or (), where):
        keywords["test"] = documents(held_out, output)
    result = sublang.evaluate(corpus, by, **keywords)
    say(f"{result.summary()}.", to_output=True)
    output.deliver(result, result.parts if result.parts.width else None)
    if output.output or output.table:
        return
    if isinstance(result, sublang.RankingEvaluation):
        if result.by_training_records.width:
            say("", f"At k = {result.k}, by how many training records a subject has:", to_output=True)
            replace(output, table="training-records").deliver(replace(result, notes=()))
    elif result.confusion.width <= 16:
        say("", "Rows are the true labels, and columns the predicted ones:", to_output=True)
        replace(output, table="confusion").deliver(replace(result, notes=()))
