from typing import Annotated

from typer import Option

import sublang
from sublang.cli.options import Inputs, NoText, Output, Reading, Seed, Tagging, TermChoices, tagged_documents
from sublang.cli.printing import say


def run(
    inputs: Inputs,
    output: Output,
    choices: TermChoices,
    reading: Reading,
    tagging: Tagging,
    explain: Annotated[
        list[str] | None, Option(metavar="PHRASE", help="Say why it was kept, merged or dropped. May be repeated.")
    ] = None,
    no_text: NoText = False,
    seed: Seed = 0,
) -> None:
    """What are this field's terms? Lists them all, best first. Save as .tbx for a termbase.

    Example: sublang terms savedrecs.txt -o terms.xlsx -o terms.html
    """
    output.check("Terms", *choices.files)
    options = choices.options()
    terms = sublang.extract_terms(tagged_documents(inputs, output, reading, tagging), seed=seed, **options)
    if terms.coverage is not None:
        selected = terms.table["selected"].sum()
        say(f"{selected:,} of {len(terms):,} units reach the highest termhood. Their coverage is {terms.coverage:.1%}.")
    for phrase in explain or ():
        say(sublang.explain(terms, phrase), to_output=True)
    if output.output or not explain:
        output.deliver(terms, terms.table["term", "score", "frequency", "documents", "forms"], quotes=not no_text)
