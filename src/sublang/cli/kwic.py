from typing import Annotated

from typer import Argument

import sublang
from sublang.cli.options import Inputs, Output
from sublang.cli.printing import say
from sublang.cli.running import Workers, documents
from sublang.options.reading import ReadOptions
from sublang.options.terms import KwicOptions


def run(
    term: Annotated[str, Argument(metavar="TERM", help="A word or phrase. Its variants and acronyms are found too.")],
    inputs: Inputs,
    output: Output,
    options: KwicOptions,
    reading: ReadOptions,
    workers: Workers,
) -> None:
    """How is this term used? Shows each use with the words around it.

    Example: sublang kwic "contact tracing" savedrecs.txt --sort left
    """
    output.check(sublang.Concordance)
    with workers.project(inputs, reading) as project:
        lines = sublang.kwic(term, documents(project, output), **project.keywords(options))
    if lines.table.is_empty():
        say(f"'{term}' does not occur in these documents.")
    output.deliver(lines)
