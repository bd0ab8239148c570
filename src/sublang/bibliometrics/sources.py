"""The sources of each document."""

from sublang.bibliometrics.items import Items, Merging
from sublang.bibliometrics.mentions import as_written, items_of, listed
from sublang.corpus import Corpus


def sources(corpus: Corpus, merging: Merging) -> Items:
    return items_of(as_written(listed(corpus, "source", "\n")), len(corpus), merging)
