import sublang
from sublang.cli.options import Inputs, Output
from sublang.cli.running import documents
from sublang.options.reading import ReadOptions


def run(inputs: Inputs, output: Output, reading: ReadOptions) -> None:
    """What is in my files? Lists the documents as every other command sees them.

    Example: sublang read scopus.csv savedrecs.txt -o documents.xlsx
    """
    output.check(sublang.Corpus)
    corpus = documents(sublang.Project(tuple(inputs), reading, cache=False), output)
    output.deliver(corpus, corpus.table["id", "year", "title", "text"])
