import sublang
from sublang.cli.options import Inputs, Output, Reading


def run(inputs: Inputs, output: Output, reading: Reading) -> None:
    """What is in my files? Lists the documents as every other command sees them.

    Example: sublang read scopus.csv savedrecs.txt -o documents.xlsx
    """
    output.check(sublang.Corpus)
    corpus = reading.read(inputs, output)
    output.deliver(corpus, corpus.table["id", "year", "title", "text"])
