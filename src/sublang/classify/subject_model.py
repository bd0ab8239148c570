"""The subject indexer as a model that can be saved, and whose suggestions say why."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import find
from sublang.classify.methods import Arrays
from sublang.classify.subject_labels import SubjectLabels
from sublang.classify.subjects.headings import Headings
from sublang.classify.subjects.model import Indexer, fit
from sublang.errors import SublangError


@dataclass(frozen=True, eq=False, repr=False)
class SubjectModel:
    options: Mapping[str, Any]
    classes: list[Any]  # the labels in use, which are the first of the indexer's headings
    arrays: Arrays
    about: Mapping[str, Any]

    @cached_property
    def indexer(self) -> Indexer:
        return Indexer(self.arrays)

    def summary(self) -> str:
        learned = (
            f"{len(self.classes):,} labels, by the subjects method, from {self.about['records']:,} labelled documents"
        )
        unseen = len(self.indexer.headings) - len(self.classes)
        return f"{learned}, and {unseen:,} more by name alone" if unseen else learned

    def __repr__(self) -> str:
        return f"<SubjectModel: {self.summary()}>"

    def suggest(self, texts: pl.DataFrame, limit: int, least: float = 0, *, with_evidence: bool = True) -> pl.DataFrame:
        """For rows of `title` and `text`: `row`, `rank`, `subject`, `label`, `name`, `score` and `evidence`.

        Scores under `least` may be left out after the second rank.
        """
        found = self.indexer.suggest(
            texts["title"], texts["text"], limit, least_score=least, with_evidence=with_evidence
        )
        evidence = pl.concat_list(
            pl.format("named: “{}”", "matched_name"),
            pl.col("words").fill_null([]),
            pl.col("similar_records").fill_null([]).list.eval("like “" + pl.element().replace("", None) + "”"),
        ).list.drop_nulls()
        return found.select("row", "rank", "subject", "label", "name", pl.col("score").round(4), evidence=evidence)


def fit_subjects(texts: pl.DataFrame, labels: SubjectLabels, seed: int, by: str = "") -> SubjectModel:
    """From rows of `title` and `text`."""
    subjects, rows = labels.subjects(), labels.labelled
    if subjects.height < 2:
        found = f"only one label, '{subjects['label'][0]}'" if subjects.height else "no labels"
        raise SublangError(f"The documents have {found}. It takes two or more to tell apart.")
    uses, texts = labels[rows].table, texts[rows]
    members = sparse.csr_array(
        (np.ones(uses.height), (uses["row"].to_numpy(), find(uses["key"], subjects["key"]))),
        shape=(len(rows), subjects.height),
    )
    headings = Headings(*(subjects[name].to_list() for name in ("label", "name", "other_names")))
    arrays = fit(texts["title"], texts["text"], members, headings, seed).arrays
    used = subjects.filter(pl.col("records") > 0)
    about = {"by": by, "documents": used["records"].to_list(), "records": len(rows)}
    unseen = subjects.height - used.height
    notes = [f"{unseen:,} more subjects of the vocabulary have no record, and can be suggested by name."] * bool(unseen)
    about |= {"unlabelled": labels.records - len(rows), "notes": [*notes, *labels.notes]}
    return SubjectModel({"method": "subjects", "seed": seed}, used["label"].to_list(), arrays, about)
