"""The way back from a profile to the authors' sentences."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from sublang.arrays import Ints
from sublang.style.fields import FieldWords
from sublang.text.concordance import Spans
from sublang.text.uses import Uses


@dataclass(frozen=True, eq=False)
class Passages:
    words: FieldWords
    author_of: Ints  # for each document of the corpus; -1 if it was left out

    def examples(self, wanted: pl.DataFrame) -> pl.DataFrame:
        """A sentence for each row of an `author` and a `field`, by number, and a `word`. Its place is the `item`."""
        words, members = self.words, self.words.membership.tocoo()
        listed = pl.DataFrame({"column": members.row, "field": members.col, "word": words.words.gather(members.row)})
        pairs = (
            wanted.with_columns(item=pl.int_range(pl.len()))
            .join(listed, on=["field", "word"])
            .cast({"column": pl.Int64})
        )
        spans = words.uses[np.isin(words.uses.item, pairs["column"].to_numpy())]
        uses = pl.DataFrame(
            {"column": spans.item.astype(np.int64), "author": self.author_of[words.tokens.document_of(spans.start)]}
        )
        found = uses.with_row_index("use").join(pairs, on=["column", "author"]).sort("use", "item")
        chosen = spans[found["use"].to_numpy()]
        return Uses.of(words.tokens, Spans(chosen.start, chosen.length, found["item"].to_numpy())).examples(1)
