from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import sublang
from sublang.cli.glossary_options import Glossaries, load_glossaries, named_files
from sublang.cli.options import By, Inputs, Output
from sublang.cli.printing import say
from sublang.cli.running import Workers, documents
from sublang.cli.wiring import pairs
from sublang.options.glossaries import ScoreOptions, SheetOptions
from sublang.options.reading import ReadOptions


def sheet(
    inputs: Inputs,
    by: By,
    glossaries: Glossaries,
    output: Output,
    options: SheetOptions,
    reading: ReadOptions,
    workers: Workers,
    suggest: Annotated[
        bool, Option("--suggest", help="Add model-labelled codes. Downloads a 90 MB model once.")
    ] = False,
    model_folder: Annotated[
        Path | None, Option(metavar="DIR", help="Suggest with the model in this folder instead.")
    ] = None,
) -> None:
    """Which occurrences should I code? Save as .xlsx, .csv, or .html for a page to code in.

    Example: sublang senses sheet abstracts.csv --by field --glossary physics=physics.tsv -o sheet.html
    """
    output.check(sublang.SenseSheet, *(path for _, path in named_files(glossaries)))
    own = load_glossaries(glossaries, options.language)
    with workers.project(inputs, reading) as project:
        result = sublang.sense_sheet(documents(project, output), by, own, **project.keywords(options))
    if suggest or model_folder:
        result = sublang.suggest_senses(result, model_folder)
    output.deliver(result, result.table["field", "band", "term", "left", "match", "right"])


def score(
    sheets: Annotated[
        list[Path], Argument(metavar="SHEET...", help="Coded sheets. Two of the same occurrences give kappa.")
    ],
    output: Output,
    options: ScoreOptions,
    family: Annotated[
        list[str] | None, Option(metavar="NAME=FIELD,FIELD", help="Fields to average together. May be repeated.")
    ] = None,
) -> None:
    """Are terms used in their technical sense? Scores coded sheets.

    Example: sublang senses score coded.xlsx --family hard=physics,biology -o senses.html
    """
    output.check(sublang.SenseScores, *sheets)
    families = {
        name: [field.strip() for field in fields.split(",")]
        for name, fields in pairs(family, "--family", "NAME=FIELD,FIELD")
    }
    coded = [sublang.load(path, kind="sheet") for path in sheets]
    result = sublang.score_senses(*coded, families=families, **options.given())
    output.deliver(result, result.table["field", "mu_top", "mu_bottom", "m_delta", "m_delta_low", "m_delta_high"])
    for first, second, count, _, kappa in result.agreement.iter_rows():
        value = "undefined, as both always give one code" if kappa is None else f"{kappa:.3f}"
        say(f"Cohen's kappa for {first} and {second}, on {count:,} occurrences: {value}", to_output=True)
