import sublang
from sublang.cli.glossary_options import Glossaries, load_glossaries, named_files
from sublang.cli.options import Inputs, NoText, Output
from sublang.cli.printing import say
from sublang.cli.running import Workers, documents, files_in
from sublang.options.glossaries import CoverageOptions
from sublang.options.reading import ReadOptions


def run(
    inputs: Inputs,
    glossaries: Glossaries,
    output: Output,
    options: CoverageOptions,
    reading: ReadOptions,
    workers: Workers,
    no_text: NoText = False,
) -> None:
    """How well does a dictionary cover the texts? Save as .tbx for the terms that it lacks.

    Example: sublang coverage abstracts.csv --glossary physics.tbx -o coverage.html -o missing.tbx
    """
    output.check(sublang.Coverage, *files_in(options), *(path for _, path in named_files(glossaries)))
    own = load_glossaries(glossaries, options.language)
    with workers.project(inputs, reading) as project:
        keywords = project.keywords(options)
        result = sublang.coverage(documents(project, output), own, **keywords)
    output.deliver(result, result.shares, quotes=not no_text)
    if not (output.output or output.table):
        for (group,), gaps in result.gaps.group_by("group", maintain_order=True):
            say(f"The glossary lacks ({group}): {'; '.join(gaps['term'].head(8))}", to_output=True)
