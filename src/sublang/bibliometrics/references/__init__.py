"""The works that the documents cite, and their sources and first authors."""

import polars as pl

from sublang.bibliometrics.items import Items, Merging
from sublang.bibliometrics.mentions import as_written, edited, items_of
from sublang.bibliometrics.references.cited import Cited, cited_in
from sublang.bibliometrics.references.parts import merged_authors, merged_sources
from sublang.corpus import Corpus


def references(corpus: Corpus, merging: Merging) -> Items:
    """`table` also has `document`: the row of the corpus that the reference is, or null."""
    cited = cited_in(corpus)
    forms = cited.named_works() if merging.is_on else cited.named_spellings()
    found = _items(cited, forms, merging)
    own = edited(forms, merging.thesaurus).drop_nulls("own").sort("row").unique("name", keep="first")
    table = found.table.join(own.select("name", document="own"), on="name", how="left", maintain_order="left")
    return Items(table, found.counts, found.merges)


def cited_sources(corpus: Corpus, merging: Merging) -> Items:
    cited = cited_in(corpus)
    forms = cited.part("source")
    return _items(cited, merged_sources(forms) if merging.is_on else as_written(forms), merging)


def cited_authors(corpus: Corpus, merging: Merging) -> Items:
    """First authors only, since Web of Science gives no others."""
    cited = cited_in(corpus)
    forms = cited.part("author")
    return _items(cited, merged_authors(forms) if merging.is_on else as_written(forms), merging)


def _items(cited: Cited, forms: pl.DataFrame, merging: Merging) -> Items:
    mentions = cited.uses.join(forms.select("row", "form", "name", "reason"), on="row")
    return items_of(mentions, cited.documents, merging, is_binary=False)
