from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import sublang
from sublang.cli.glossary_options import General, load_glossaries, load_glossary, named_files
from sublang.cli.options import OptionalBy, Output, Reading, Tagging


def run(
    glossaries: Annotated[
        list[str], Argument(metavar="[NAME=]GLOSSARY...", help="Tables, word lists, TBX or SKOS files.")
    ],
    output: Output,
    reading: Reading,
    tagging: Tagging,
    general: General = None,
    corpus: Annotated[
        list[Path] | None,
        Option(metavar="INPUT", help="Documents in which to compare the use of shared words. May be repeated."),
    ] = None,
    by: OptionalBy = None,
) -> None:
    """How far apart are dictionaries? Gives the share of each one's headwords that each other lacks.

    Example: sublang distinctiveness physics.tsv biology.tsv -o distinctiveness.html
    """
    output.check(sublang.Distinctiveness, general, *(path for _, path in named_files(glossaries)))
    named, everyday = (
        load_glossaries(glossaries, tagging.language, as_mapping=True),
        load_glossary(general, tagging.language),
    )
    tokens = tagging.tag(reading.read(corpus, output), any_language=True) if corpus else None
    output.deliver(sublang.distinctiveness(named, general=everyday, corpus=tokens, by=by))
