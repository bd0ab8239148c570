from typing import Annotated

from typer import Option

import sublang
from sublang.cli.options import Inputs, NoText, Output
from sublang.cli.running import Workers, documents
from sublang.options.reading import ReadOptions
from sublang.options.word_classes import ClassOptions


def run(
    inputs: Inputs,
    output: Output,
    options: ClassOptions,
    reading: ReadOptions,
    workers: Workers,
    like: Annotated[str | None, Option(metavar="WORD", help="List the words used most like this one instead.")] = None,
    no_text: NoText = False,
) -> None:
    """Which words behave alike here? Finds word classes, and the sentence patterns that they form.

    Example: sublang classes savedrecs.txt --unit term -o classes.html
    """
    if like is not None:
        options.refuse(["classes", "method"], "does not go with --like, which compares words directly.")
    output.check(sublang.WordClasses if like is None else sublang.LikeWords)
    with workers.project(inputs, reading) as project:
        corpus, keywords = documents(project, output), project.keywords(options)
        if like is not None:
            output.deliver(sublang.like_words(like, corpus, **keywords))
        else:
            result = sublang.word_classes(corpus, **keywords)
            shown = result.classes["class", "types", "tokens", "members", "contexts"]
            output.deliver(result, shown, quotes=not no_text)
