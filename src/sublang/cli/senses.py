from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import sublang
from sublang.cli.glossary_options import Glossaries, load_glossaries, named_files
from sublang.cli.options import By, Inputs, Output, Reading, Seed, Tagging, pairs
from sublang.cli.printing import say


def sheet(
    inputs: Inputs,
    by: By,
    glossaries: Glossaries,
    output: Output,
    reading: Reading,
    tagging: Tagging,
    words: Annotated[
        int, Option(min=1, metavar="N", help="Words in each field's top band, and in its bottom one.")
    ] = 10,
    per_word: Annotated[int, Option(min=1, metavar="N", help="The most occurrences of a word; more are sampled.")] = 20,
    suggest: Annotated[
        bool, Option("--suggest", help="Add model-labelled codes. Downloads a 90 MB model once.")
    ] = False,
    model_folder: Annotated[
        Path | None, Option(metavar="DIR", help="Suggest with the model in this folder instead.")
    ] = None,
    seed: Seed = 0,
) -> None:
    """Which occurrences should I code? Save as .xlsx, .csv, or .html for a page to code in.

    Example: sublang senses sheet abstracts.csv --by field --glossary physics=physics.tsv -o sheet.html
    """
    output.check(sublang.SenseSheet, *(path for _, path in named_files(glossaries)))
    own, corpus = load_glossaries(glossaries, tagging.language), reading.read(inputs, output)
    with tagging.executor() as executor:
        source = tagging.tag(corpus) if tagging.spacy_model else corpus
        result = sublang.sense_sheet(source, by, own, words=words, per_word=per_word, seed=seed, executor=executor)
    if suggest or model_folder:
        result = sublang.suggest_senses(result, model_folder)
    output.deliver(result, result.table["field", "band", "term", "left", "match", "right"])


def score(
    sheets: Annotated[
        list[Path], Argument(metavar="SHEET...", help="Coded sheets. Two of the same occurrences give kappa.")
    ],
    output: Output,
    family: Annotated[
        list[str] | None, Option(metavar="NAME=FIELD,FIELD", help="Fields to average together. May be repeated.")
    ] = None,
    use_suggestions: Annotated[
        bool, Option("--use-suggestions", help="For an estimate, count model-labelled codes where a person gave none.")
    ] = False,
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
    result = sublang.score_senses(*coded, families=families, use_suggestions=use_suggestions)
    output.deliver(result, result.table["field", "mu_top", "mu_bottom", "m_delta", "m_delta_low", "m_delta_high"])
    for first, second, count, _, kappa in result.agreement.iter_rows():
        value = "undefined, as both always give one code" if kappa is None else f"{kappa:.3f}"
        say(f"Cohen's kappa for {first} and {second}, on {count:,} occurrences: {value}", to_output=True)
