"""A subject indexer: how it is fitted, and how it suggests."""

import json
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from scipy import sparse

from sublang.classify.methods import Arrays, unit_rows
from sublang.classify.streams import Stream
from sublang.classify.subjects.headings import Headings

SUGGESTIONS = pl.Schema(
    {
        "row": pl.Int64(),
        "rank": pl.Int64(),
        "subject": pl.Int64(),
        "label": pl.String(),
        "name": pl.String(),
        "score": pl.Float64(),
        "words": pl.List(pl.String),
        "matched_name": pl.String(),
        "similar_records": pl.List(pl.String),
    }
)


@dataclass(frozen=True, eq=False, repr=False)
class Indexer:
    arrays: Arrays

    @cached_property
    def headings(self) -> Headings:
        return Headings(*json.loads(self.arrays["headings"].tobytes()))

    def suggest(self, titles: pl.Series, texts: pl.Series, limit: int, *, with_evidence: bool = True) -> pl.DataFrame:
        a, headings = self.arrays, self.headings
        counts = Stream.of(titles.fill_null("") + " " + texts.fill_null("")).ngrams(1).aligned(a["keys"]).matrix
        centroids = sparse.csr_array((a["data"], a["indices"], a["indptr"]), (len(headings), len(a["keys"])))
        scores = sparse.csr_array(unit_rows(sparse.csr_array(counts * a["idf"])) @ centroids.T)
        rows = []
        for row in range(len(texts)):
            part = slice(scores.indptr[row], scores.indptr[row + 1])
            for rank, at in enumerate(np.argsort(-scores.data[part])[:limit], 1):
                s = int(scores.indices[part][at])
                rows.append((row, rank, s, headings.ids[s], headings.names[s], float(scores.data[part][at]), [], None, []))
        return pl.DataFrame(rows, SUGGESTIONS, orient="row")


def fit(titles: pl.Series, texts: pl.Series, members: sparse.csr_array, headings: Headings, seed: int = 0) -> Indexer:
    counts = Stream.of(titles.fill_null("") + " " + texts.fill_null("")).ngrams(1)
    idf = np.log((1 + len(texts)) / (0.5 + np.bincount(counts.matrix.indices, minlength=len(counts.keys))))
    c = unit_rows(sparse.csr_array(members.T @ unit_rows(sparse.csr_array(counts.matrix * idf))))
    named = json.dumps([list(headings.ids), list(headings.names), [list(a) for a in headings.alternatives]])
    arrays = {"keys": counts.keys, "idf": idf, "data": c.data, "indices": c.indices, "indptr": c.indptr}
    return Indexer(arrays | {"headings": np.frombuffer(named.encode(), np.uint8)})
