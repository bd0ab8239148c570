import sublang
from sublang.cli.options import Inputs, Output
from sublang.cli.printing import print_table
from sublang.cli.running import Workers, documents, files_in
from sublang.options.overview import OverviewOptions
from sublang.options.reading import ReadOptions


def run(inputs: Inputs, output: Output, options: OverviewOptions, reading: ReadOptions, workers: Workers) -> None:
    """Who wrote what, where and when? Prints the main measures and writes overview.html.

    A workbook (.xlsx) has every table. With --table, a figure (.svg, .png, .pdf) is the chart of that table.

    Example: sublang overview savedrecs*.txt -o overview.html -o overview.xlsx
    """
    output.check(sublang.Overview, *files_in(options))
    with workers.project(inputs, reading) as project:
        keywords = project.keywords(options)
        result = sublang.overview(documents(project, output), **keywords)
        if not (output.output or output.table):
            print_table(result.preview(), output.top or 0)
        output.deliver(result, default="overview.html")
