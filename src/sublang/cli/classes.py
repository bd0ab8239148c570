from typing import Annotated, Any, Literal

from typer import Option

import sublang
from sublang.cli.options import Inputs, NoText, Output, Reading, Tagging
from sublang.errors import OptionError


def run(
    inputs: Inputs,
    output: Output,
    reading: Reading,
    tagging: Tagging,
    classes: Annotated[
        int | None, Option(min=2, metavar="K", help="How many classes. By default it grows with the corpus.")
    ] = None,
    method: Annotated[
        Literal["default", "abstraction"], Option(help="abstraction is the 1993 thesis's procedure.")
    ] = "default",
    unit: Annotated[Literal["word", "term"], Option(help="With term, a multiword term counts as one word.")] = "word",
    like: Annotated[str | None, Option(metavar="WORD", help="List the words used most like this one instead.")] = None,
    threshold: Annotated[
        float | None, Option(metavar="X", help="The similarity that groups two words in abstraction; 0.07.")
    ] = None,
    frequent_words: Annotated[
        int | None, Option(min=2, metavar="N", help="The commonest words to use, for abstraction; 500.")
    ] = None,
    no_text: NoText = False,
) -> None:
    """Which words behave alike here? Finds word classes, and the sentence patterns that they form.

    Example: sublang classes savedrecs.txt --unit term -o classes.html
    """
    options = {"threshold": threshold, "frequent_words": frequent_words}
    given = {name: value for name, value in options.items() if value is not None}
    if given and method != "abstraction":
        raise OptionError("--threshold and --frequent-words go with --method abstraction.")
    if like is not None and (classes or method != "default"):
        raise OptionError("--like compares words directly, so it takes neither --classes nor --method.")
    output.check(sublang.WordClasses if like is None else sublang.LikeWords)
    source: Any = reading.read(inputs, output)
    if unit == "term" or tagging.spacy_model:
        source = tagging.tag(source)
    with tagging.executor() as executor:
        if like is not None:
            output.deliver(sublang.like_words(like, source, unit=unit, executor=executor))
        else:
            result = sublang.word_classes(source, classes=classes, method=method, unit=unit, executor=executor, **given)
            output.deliver(
                result, result.classes["class", "types", "tokens", "members", "contexts"], quotes=not no_text
            )
