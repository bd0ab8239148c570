from dataclasses import replace

import sublang
from sublang.cli.options import Inputs, KeywordColumns, Keywords, NoText, Output
from sublang.cli.printing import say
from sublang.cli.running import Workers, documents, files_in
from sublang.options.maps import keyword_columns
from sublang.options.reading import ReadOptions
from sublang.options.trends import TrendOptions


def run(
    inputs: Inputs,
    output: Output,
    options: TrendOptions,
    reading: ReadOptions,
    workers: Workers,
    keywords: Keywords = False,
    keyword_column: KeywordColumns = None,
    no_text: NoText = False,
) -> None:
    """How has the field changed? Bursts, a timeline of terms, and the themes of each period.

    A page (.html) has all four charts. For one as a figure (.svg, .png, .pdf), choose it with --table: bursts,
    timeline, themes or flows.

    Example: sublang trends savedrecs*.txt --periods 2010,2015 -o trends.html
    """
    output.check(sublang.Trends, *files_in(options))
    options = replace(options, keywords=keyword_columns(keywords, keyword_column))
    with workers.project(inputs, reading) as project:
        chosen = project.keywords(options)
        result = sublang.trends(documents(project, output, for_terms=not options.keywords), **chosen)
        say(f"Terms: {result.table.height:,}. Bursts: {result.bursts.height:,}. Periods: {result.settings['periods']}.")
        output.deliver(result, quotes=not no_text)
