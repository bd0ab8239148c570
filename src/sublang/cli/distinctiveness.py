from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import sublang
from sublang.cli.glossary_options import load_glossaries, named_files
from sublang.cli.options import Output
from sublang.cli.running import Workers, documents, files_in
from sublang.errors import OptionError
from sublang.options.glossaries import GlossaryOptions
from sublang.options.reading import ReadOptions


def run(
    glossaries: Annotated[
        list[str], Argument(metavar="[NAME=]GLOSSARY...", help="Tables, word lists, TBX or SKOS files.")
    ],
    output: Output,
    options: GlossaryOptions,
    reading: ReadOptions,
    workers: Workers,
    corpus: Annotated[
        list[Path] | None,
        Option(metavar="INPUT", help="Documents in which to compare the use of shared words. May be repeated."),
    ] = None,
) -> None:
    """How far apart are dictionaries? Gives the share of each one's headwords that each other lacks.

    Example: sublang distinctiveness physics.tsv biology.tsv -o distinctiveness.html
    """
    output.check(sublang.Distinctiveness, *files_in(options), *(path for _, path in named_files(glossaries)))
    named = load_glossaries(glossaries, options.language, as_mapping=True)
    if corpus:
        with workers.project(corpus, reading) as project:
            keywords = project.keywords(options)
            output.deliver(sublang.distinctiveness(named, corpus=documents(project, output), **keywords))
        return
    reading.refuse(reading.given().keys() - {"language"}, "is for reading a `corpus`.")
    if workers.scheduler:
        raise OptionError("`scheduler` is for reading a `corpus`.")
    output.deliver(sublang.distinctiveness(named, **sublang.Project((), cache=False).keywords(options)))
