import sublang
from sublang.cli.options import By, Inputs, Output
from sublang.cli.running import Workers, documents, files_in
from sublang.options.reading import ReadOptions
from sublang.options.style import StyleOptions


def run(inputs: Inputs, by: By, output: Output, options: StyleOptions, reading: ReadOptions, workers: Workers) -> None:
    """Which semantic fields mark each author? With a folder for each author, use --by folder.

    Example: sublang style novels/ --by folder -o style.html
    """
    output.check(sublang.StyleProfile, *files_in(options))
    with workers.project(inputs, reading) as project:
        keywords = project.keywords(options)
        result = sublang.style_profile(documents(project, output), by, **keywords)
        output.deliver(result, result.marks)
