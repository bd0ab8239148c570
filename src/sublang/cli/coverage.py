from typing import Annotated

from typer import Option

import sublang
from sublang.cli.glossary_options import General, Glossaries, load_glossaries, load_glossary, named_files
from sublang.cli.options import Inputs, NoText, OptionalBy, Output
from sublang.cli.printing import say
from sublang.cli.running import Workers, documents
from sublang.options.reading import LanguageOptions, ReadOptions


def run(
    inputs: Inputs,
    glossaries: Glossaries,
    output: Output,
    reading: ReadOptions,
    tagging: LanguageOptions,
    workers: Workers,
    by: OptionalBy = None,
    sample: Annotated[
        int | None, Option(min=1, metavar="N", help="Take a systematic sample of words; the paper took 500.")
    ] = None,
    general: General = None,
    no_text: NoText = False,
) -> None:
    """How well does a dictionary cover the texts? Save as .tbx for the terms that it lacks.

    Example: sublang coverage abstracts.csv --glossary physics.tbx -o coverage.html -o missing.tbx
    """
    output.check(sublang.Coverage, general, *(path for _, path in named_files(glossaries)))
    own, everyday = load_glossaries(glossaries, tagging.language), load_glossary(general, tagging.language)
    with workers.project(inputs, reading) as project:
        corpus = documents(project, output)
        result = sublang.coverage(corpus, own, by=by, sample=sample, general=everyday, **project.keywords(tagging))
    output.deliver(result, result.shares, quotes=not no_text)
    if not (output.output or output.table):
        for (group,), gaps in result.gaps.group_by("group", maintain_order=True):
            say(f"The glossary lacks ({group}): {'; '.join(gaps['term'].head(8))}", to_output=True)
