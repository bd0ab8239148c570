from typing import Annotated, Literal

from typer import Argument, Option

import sublang
from sublang.cli.options import Inputs, Output, Reading, Tagging
from sublang.cli.printing import say


def run(
    term: Annotated[str, Argument(metavar="TERM", help="A word or phrase. Its variants and acronyms are found too.")],
    inputs: Inputs,
    output: Output,
    reading: Reading,
    tagging: Tagging,
    sort: Annotated[Literal["document", "left", "right", "match"], Option(help="The order of the lines.")] = "document",
    width: Annotated[int, Option(min=1, max=10_000, metavar="N", help="Characters of context on each side.")] = 80,
    exact: Annotated[bool, Option("--exact", help="Only this spelling, in any letter case.")] = False,
) -> None:
    """How is this term used? Shows each use with the words around it.

    Example: sublang kwic "contact tracing" savedrecs.txt --sort left
    """
    output.check("Concordance")
    corpus = reading.read(inputs, output)
    lines = sublang.kwic(
        term, corpus if exact else tagging.tag(corpus, any_language=True), sort=sort, width=width, exact=exact
    )
    if lines.table.is_empty():
        say(f"'{term}' does not occur in these documents.")
    output.deliver(lines)
