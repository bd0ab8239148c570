import sublang
from sublang.cli.options import By, Inputs, NoText, Output
from sublang.cli.running import Workers, documents, files_in
from sublang.options.groups import CompareOptions
from sublang.options.reading import ReadOptions


def run(
    inputs: Inputs,
    by: By,
    output: Output,
    options: CompareOptions,
    reading: ReadOptions,
    workers: Workers,
    no_text: NoText = False,
) -> None:
    """Which words set each group apart?

    Example: sublang compare abstracts.csv --by discipline -o compare.html
    """
    output.check(sublang.Comparison, *files_in(options))
    with workers.project(inputs, reading) as project:
        keywords = project.keywords(options)
        result = sublang.compare(documents(project, output), by, **keywords)
        shown = result.groups["group", "documents", "tokens"].hstack(result.ends(7).drop("group"))
        output.deliver(result, shown, quotes=not no_text)
