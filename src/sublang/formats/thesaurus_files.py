"""Writes a thesaurus, as `word_lists.read_thesaurus` reads it."""

from pathlib import Path

import polars as pl

from sublang.formats.delimited import write_delimited
from sublang.terms.thesaurus import Thesaurus


def write_thesaurus(thesaurus: Thesaurus, path: Path) -> None:
    """Without named clusters it has only the two columns that VOSviewer knows."""

    def table(rows: list[tuple[str, str]], *headings: str) -> pl.DataFrame:
        return pl.DataFrame(rows, dict.fromkeys(headings, pl.String), orient="row")

    lines = table(list(thesaurus.replacements.items()), "label", "replace by")
    if named := [(name, term) for name, terms in thesaurus.cluster_names.items() for term in terms]:
        lines = pl.concat([lines, table(named, "cluster name", "cluster term")], how="diagonal")
    write_delimited(lines, path, separator="\t")
