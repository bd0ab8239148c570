from typing import Annotated, Any, Literal

from typer import Option

import sublang
from sublang.cli.label_options import Labels
from sublang.cli.options import By, Inputs, NoText, Output, Reading, Tagging


def run(
    inputs: Inputs,
    by: By,
    output: Output,
    labels: Labels,
    reading: Reading,
    tagging: Tagging,
    unit: Annotated[
        Literal["word", "term", "kanji"] | None, Option(help="Kanji for Japanese and Chinese, else word.")
    ] = None,
    measure: Annotated[
        str | None,
        Option(
            metavar="M",
            help="What to rank by: log-likelihood, log-ratio, chi-square, simple-maths, poisson, poisson-1995.",
        ),
    ] = None,
    keep_stop_words: Annotated[bool, Option("--keep-stop-words", help="Count English function words too.")] = False,
    no_text: NoText = False,
) -> None:
    """Which words set each group apart?

    Example: sublang compare abstracts.csv --by discipline -o compare.html
    """
    output.check("Comparison", labels.merge_labels)
    options, corpus = labels.options(), reading.read(inputs, output)
    corpus.column(by)
    source: Any = tagging.tag(corpus) if unit == "term" or tagging.spacy_model else corpus
    with tagging.executor() as executor:
        result = sublang.compare(
            source, by, unit=unit, measure=measure, keep_stop_words=keep_stop_words, executor=executor, **options
        )
    output.deliver(
        result, result.groups["group", "documents", "tokens"].hstack(result.ends(7).drop("group")), quotes=not no_text
    )
