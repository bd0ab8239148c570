from typing import Annotated

from typer import Option

import sublang
from sublang.cli.options import Inputs, NoText, Output
from sublang.cli.printing import say
from sublang.cli.running import Workers, documents, files_in
from sublang.options.reading import ReadOptions
from sublang.options.terms import TermListOptions


def run(
    inputs: Inputs,
    output: Output,
    options: TermListOptions,
    reading: ReadOptions,
    workers: Workers,
    explain: Annotated[
        list[str] | None, Option(metavar="PHRASE", help="Say why it was kept, merged or dropped. May be repeated.")
    ] = None,
    no_text: NoText = False,
) -> None:
    """What are this field's terms? Lists the likely ones, best first. Save as .tbx for a termbase.

    Example: sublang terms savedrecs.txt -o terms.xlsx -o terms.html
    """
    output.check(sublang.Terms, *files_in(options))
    with workers.project(inputs, reading) as project:
        keywords = project.keywords(options)
        terms = sublang.extract_terms(documents(project, output, for_terms=True), **keywords)
        if not output.table or output.table == "terms":
            terms = terms.reaching(output.top or 0)
        if terms.coverage is not None:
            selected = terms.ranked["selected"].sum()
            say(f"{selected:,} of {len(terms):,} units reach the highest termhood. Coverage: {terms.coverage:.1%}.")
        for phrase in explain or ():
            say(sublang.explain(terms, phrase), to_output=True)
        if output.output or not explain:
            shown = terms.ranked["term", "probability", "score", "frequency", "documents", "forms"].head(len(terms))
            output.deliver(terms, shown, quotes=not no_text)
