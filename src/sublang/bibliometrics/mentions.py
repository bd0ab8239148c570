"""From each mention of a name in a document to items, with the user's thesaurus having the last word."""

from collections.abc import Callable

import numpy as np
import polars as pl
from scipy import sparse

from sublang.bibliometrics.items import Items, Merging
from sublang.corpus import Corpus
from sublang.corpus.columns import as_text
from sublang.errors import SublangError
from sublang.terms.thesaurus import Thesaurus


def text_column(corpus: Corpus, name: str) -> pl.Series:
    """Null where a document has nothing."""
    if name not in corpus.facts:
        return pl.repeat(None, len(corpus), dtype=pl.String, eager=True).alias(name)
    return corpus.facts.select(as_text(name, corpus.facts.schema[name]).replace("", None)).to_series()


def listed(corpus: Corpus, column: str, separator: str = ";") -> pl.DataFrame:
    """`document`, `place` and `form`, for each entry of a column of lists."""
    lists = text_column(corpus, column).str.split(separator).to_frame("form").with_row_index("document")
    entries = lists.with_columns(place=pl.int_ranges(pl.col("form").list.len())).explode("form", "place")
    return entries.with_columns(pl.col("form").str.strip_chars()).filter(pl.col("form") != "")


def mapped(texts: pl.Series, change: Callable[[str], str]) -> pl.Series:
    """Call `change` once for each distinct text."""
    return texts.replace({text: change(text) for text in texts.drop_nulls().unique()})


def named_by_commonest(mentions: pl.DataFrame, key: str, form: str = "form") -> pl.DataFrame:
    """Add `name`: the commonest form among those with the same key, but not one in capitals if there is another."""
    forms = mentions.group_by(key, name=form).len()
    is_shouted = pl.col("name") == pl.col("name").str.to_uppercase()
    best = forms.sort(is_shouted, "len", "name", descending=[False, True, False]).unique(key, keep="first")
    return mentions.drop("name", strict=False).join(best.drop("len"), on=key, maintain_order="left")


def as_written(mentions: pl.DataFrame) -> pl.DataFrame:
    """With no merging, only case is set aside."""
    keyed = mentions.with_columns(key=pl.col("form").str.to_uppercase(), reason=pl.lit("differs in case"))
    return named_by_commonest(keyed, "key")


def items_of(mentions: pl.DataFrame, documents: int, merging: Merging, *, is_binary: bool = True) -> Items:
    """`mentions` has `document`, `form` (as written), `name` (after merging) and `reason` (why the form has it)."""
    mentions = edited(mentions.select("document", "form", "name", "reason"), merging.thesaurus)
    forms = mentions.group_by("name", "form").agg(
        count=pl.col("document").n_unique().cast(pl.Int64), reason=pl.col("reason").drop_nulls().mode().min()
    )
    forms = forms.sort("name", "count", "form", descending=[False, True, False])
    table = forms.group_by("name", maintain_order=True).agg(forms=pl.col("form").str.join("; "))
    cells = mentions.join(table.select("name").with_row_index("item"), on="name").group_by("document", "item").len()
    values = np.ones(cells.height, dtype=np.int32) if is_binary else cells["len"].to_numpy().astype(np.int32)
    places = (cells["document"].to_numpy(), cells["item"].to_numpy())
    counts = sparse.csr_array((values, places), shape=(documents, table.height))
    return Items(table, counts, forms.filter(pl.col("form") != pl.col("name")).drop_nulls("reason"))


def edited(mentions: pl.DataFrame, thesaurus: Thesaurus) -> pl.DataFrame:
    """A label that is an item's name moves the whole item; any other moves that form alone, and so undoes a merge."""
    if not thesaurus.replacements:
        return mentions
    final = _final_names(thesaurus)
    known = {name.lower(): name for name in mentions["name"].unique().sort()}
    # Another case joins the item that exists, unless changing the case is all that the line does.
    final = {label: new if label == new.lower() else known.get(new.lower(), new) for label, new in final.items()}
    by_form, by_name = (
        pl.col(column).str.to_lowercase().replace_strict(final, default=None, return_dtype=pl.String)
        for column in ("form", "name")
    )
    new = pl.coalesce(by_form, by_name, "name")
    reason = pl.when(new != pl.col("name")).then(pl.lit("thesaurus")).otherwise("reason")
    return mentions.with_columns(name=new, reason=reason).filter(pl.col("name") != "")


def _final_names(thesaurus: Thesaurus) -> dict[str, str]:
    steps = {label.strip().lower(): new.strip() for label, new in thesaurus.replacements.items()}
    final = {}
    for label, new in steps.items():
        path = [label]
        while new.lower() in steps and new.lower() != path[-1]:
            if new.lower() in path:
                circle = " → ".join([*path, new.lower()])
                raise SublangError(f"The thesaurus goes in a circle: {circle}. Remove one of those lines.")
            path.append(new.lower())
            new = steps[new.lower()]
        final[label] = new
    return final
