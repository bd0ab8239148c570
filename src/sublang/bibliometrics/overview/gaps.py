"""Which records lack which field, and what to do about it."""

from collections.abc import Mapping

import numpy as np
import polars as pl
from scipy import sparse

from sublang.bibliometrics.items import Items
from sublang.bibliometrics.overview.papers import text_of
from sublang.bibliometrics.overview.rankings import Ranking
from sublang.corpus import Corpus

# What to tick in Scopus's export, by what it gives.
_SCOPUS_BOXES = {
    "Citation information": {
        "year": "years",
        "source": "sources",
        "authors": "authors",
        "citations": "citation counts",
    },
    "Affiliations": {"institutions": "institutions", "countries": "countries"},
    "Include references": {"references": "references"},
}
_WORTH_A_NOTE = 10  # per cent


def missing_fields(corpus: Corpus, papers: pl.DataFrame, items: Mapping[str, Items]) -> Ranking:
    facts = corpus.facts
    lacks = facts.select(
        **{name: text_of(facts, name).is_null() for name in ("title", "doi", "keywords")},
        abstract=corpus.store.index["size"] <= pl.col("title").str.len_bytes(),
        **{
            name: papers[name].is_null()
            for name in ("year", "type", "source", "authors", "citations", "countries", "references")
        },
        institutions=np.diff(items["institutions"].counts.indptr) == 0,
    )
    members = sparse.csr_array(lacks.to_numpy().astype(np.int64))
    rows = pl.DataFrame({"field": lacks.columns, "missing": members.sum(axis=0)}).with_row_index("item")
    rows = rows.with_columns(percent=100 * pl.col("missing") / len(corpus))
    return Ranking(rows.sort("missing", "field", descending=[True, False]), members)


def notes_on(missing: pl.DataFrame, documents: int) -> tuple[str, ...]:
    lacking = dict(missing["field", "missing"].rows())
    words = {field: word for fields in _SCOPUS_BOXES.values() for field, word in fields.items()}
    absent = [field for field in words if lacking[field] == documents]
    patchy = [field for field in words if _WORTH_A_NOTE * documents <= 100 * lacking[field] < 100 * documents]
    notes = []
    if absent:
        boxes = ", ".join(f"“{box}”" for box, fields in _SCOPUS_BOXES.items() if set(fields) & set(absent))
        listed = " or ".join(", ".join(words[field] for field in absent).rsplit(", ", 1))
        notes.append(
            f"No record has {listed}, so what needs them is left empty. To get them, "
            f"export “Full Record and Cited References” as plain text from Web of Science, or tick {boxes} in "
            "Scopus's CSV export."
        )
    if patchy:
        counts = ", ".join(f"{lacking[field]:,} have no {words[field]}" for field in patchy)
        notes.append(f"Of {documents:,} records, {counts}. Each figure is over the records that have its field.")
    return tuple(notes)
