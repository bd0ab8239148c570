"""Chooses documents by the values of their columns."""

import re
from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl

from sublang.arrays import Bools
from sublang.corpus import Corpus
from sublang.errors import OptionError, SublangError

Where = Mapping[str, object | Sequence[object]]
Years = tuple[int | None, int | None]


def year_range(years: Years | int | str | None) -> Years | None:
    """From a pair, a year, or text such as 2015-2020 or 2015-."""
    if years is None or isinstance(years, tuple | list):
        return years
    found = re.fullmatch(r"(\d{4})?(?:\s*([-–:])\s*(\d{4})?)?", str(years).strip())
    if not found or not (found[1] or found[3]) or (found[1] or "0") > (found[3] or "9999"):
        raise OptionError(f"`years` takes a year or a range such as 2015-2020, not '{years}'.")
    first, last = found[1], found[3] if found[2] else found[1]
    return int(first) if first else None, int(last) if last else None


def selected(corpus: Corpus, where: Where, years: Years | None) -> Bools:
    """A document must match every column named, and in each column any of the values given."""
    chosen = np.ones(len(corpus), dtype=bool)
    for name, wanted in where.items():
        values = [str(value).strip() for value in (wanted if isinstance(wanted, list | tuple) else [wanted])]
        labels = corpus.labels(name)
        folded = [value.lower() for value in values]
        has_label = labels.list.eval(pl.element().str.to_lowercase().is_in(folded)).list.any()
        is_whole = corpus.column(name).cast(pl.String).fill_null("").str.to_lowercase().is_in(folded)
        if not (matches := has_label | is_whole).any():
            counts = labels.explode(empty_as_null=False).alias("label").value_counts()
            common = counts.sort("count", "label", descending=[True, False])["label"].head(10)
            raise SublangError(
                f"No document has {name}={' or '.join(values)}. The commonest values are: {'; '.join(common)}."
            )
        chosen &= matches.to_numpy()
    if years is not None:
        year = corpus.facts["year"]
        if not (matches := year.is_between(years[0] or 0, years[1] or 9999).fill_null(False)).any():
            held = f"run from {year.min()!s} to {year.max()!s}" if year.count() else "have no years"
            raise SublangError(f"No document falls in those years. The documents {held}.")
        chosen &= matches.to_numpy()
    if not chosen.any():
        raise SublangError("No document meets all the conditions at once. Loosen `where` or `years`.")
    return chosen
