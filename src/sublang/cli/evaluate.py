from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from typer import Option

import sublang
from sublang.cli.label_options import Labels, Learning
from sublang.cli.options import By, Inputs, Output, Reading, pairs
from sublang.cli.printing import say


def run(
    inputs: Inputs,
    by: By,
    learning: Learning,
    output: Output,
    labels: Labels,
    reading: Reading,
    folds: Annotated[
        int | None, Option(min=2, metavar="N", help="Folds of cross-validation; 5, or 10 for authors.")
    ] = None,
    leave_one_out: Annotated[
        bool, Option("--leave-one-out", help="Test each document, or work, on a model of all the others.")
    ] = False,
    test: Annotated[list[Path] | None, Option(metavar="FILE", help="Test on these documents. May be repeated.")] = None,
    test_where: Annotated[
        list[str] | None,
        Option(metavar="COLUMN=VALUE", help="Test on the documents with this value, and train on the rest."),
    ] = None,
    part: Annotated[
        Literal["title", "abstract", "both", "all"], Option(help="What to read of each; all compares the three.")
    ] = "both",
    sample_words: Annotated[int | None, Option(min=1, metavar="N", help="Test on samples of this many words.")] = None,
) -> None:
    """How well would classifying work? Gives accuracy, figures for each class and a confusion matrix.

    Example: sublang evaluate abstracts.csv --by discipline -o evaluation.html
    """
    output.check(sublang.Evaluation, labels.merge_labels, *test or ())
    options, corpus = labels.options(), reading.read(inputs, output)
    held_out = None
    if test:
        held_out = replace(reading, where=test_where, years=None).read(test, output)
    elif test_where:
        columns = {column.casefold() for column, _ in pairs(test_where, "--test-where", "COLUMN=VALUE")}
        others = [one for one in reading.where or () if one.partition("=")[0].strip().casefold() not in columns]
        held_out = replace(reading, where=[*others, *test_where]).read(inputs, output)
    result = sublang.evaluate(
        corpus,
        by,
        folds=folds,
        leave_one_out=leave_one_out,
        test=held_out,
        part=part,
        sample_words=sample_words,
        **options,
        **learning.options(),
    )
    figures = f"Accuracy {result.accuracy:.1%}, macro-F1 {result.macro_f1:.1%}"
    if result.calibration_error is not None:
        figures += f", calibration error {result.calibration_error:.3f}"
    say(f"{figures}, in {result.predictions.height:,} tests by {result.settings['tested by']}.", to_output=True)
    output.deliver(result, result.parts if result.parts.width else None)
    if not (output.output or output.table) and result.confusion.width <= 16:
        say("", "Rows are the true labels, and columns the predicted ones:", to_output=True)
        replace(output, table="confusion").deliver(replace(result, notes=()))
