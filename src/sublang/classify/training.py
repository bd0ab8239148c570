"""Learns the groups of a corpus."""

import numpy as np
import polars as pl

from sublang.arrays import Ints, encode
from sublang.classify.catalogue import method_for
from sublang.classify.estimator import Classifier
from sublang.classify.model import fit_model
from sublang.corpus import Corpus, passage
from sublang.errors import SublangError
from sublang.groups import Groups
from sublang.options.classifying import MethodOptions, TrainOptions
from sublang.options.declaring import takes_two
from sublang.text.tokens import Tokens, corpus_of

# A few labels may have one long text each. More than this many are ids.
_MOST_LONE_LABELS = 20


@takes_two(TrainOptions)
def train(corpus: Corpus | Tokens, by: str, options: TrainOptions) -> Classifier:
    """A `Classifier` that has learned the groups in column `by`. Unlabelled documents are left out."""
    method, corpus = method_for(**options.given(MethodOptions)), corpus_of(corpus)
    groups = Groups.by_column(corpus, by, merge_labels=options.merge_labels, label_digits=options.label_digits)
    if len(groups) > _MOST_LONE_LABELS and groups.sizes.max() == 1 and not method.is_attribution:
        raise SublangError(f"Every document has another value in column '{by}'. Choose a column that groups them.")
    work = works_of(corpus, groups, options.work_column, by_title=method.is_attribution)
    return Classifier.from_model(fit_model(method, corpus.table.select(passage()).to_series(), groups, work, by))


def works_of(corpus: Corpus, groups: Groups, column: str | None, *, by_title: bool) -> Ints:
    """A number for each document, the same for parts of one work: by `column`, or by title within a group."""
    if column is None and not by_title:
        return np.arange(len(corpus))
    names = corpus.column(column or "title").cast(pl.String).fill_null("")
    own = pl.Series(np.arange(len(corpus))).cast(pl.String)
    return encode((pl.Series(groups.first).cast(pl.String) + ":" + names).zip_with(names != "", own))[0]
