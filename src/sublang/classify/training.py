"""Learns the groups of a corpus."""

import numpy as np
import polars as pl

from sublang.arrays import Ints, encode
from sublang.classify.catalogue import method_for
from sublang.classify.estimator import Classifier
from sublang.classify.model import fit_model
from sublang.classify.subject_labels import MOST_LONE_LABELS, SubjectLabels, needs_subject_model, vocabulary_for
from sublang.classify.subject_model import fit_subjects
from sublang.corpus import Corpus, passage
from sublang.corpus.file_names import work_column_for
from sublang.errors import SublangError
from sublang.groups import Groups
from sublang.options.classifying import MethodOptions, TrainOptions
from sublang.options.declaring import takes_two
from sublang.text.tokens import Tokens, corpus_of


@takes_two(TrainOptions)
def train(corpus: Corpus | Tokens, by: str, options: TrainOptions) -> Classifier:
    """A `Classifier` that has learned the groups in column `by`. Unlabelled documents are left out.

    With a `vocabulary`, or more than 2,000 labels, the default `method` is subjects.
    """
    corpus = corpus_of(corpus)
    if needs_subject_model(corpus, by, options):
        options.refuse(["work_column"], "plays no part in training the subject model.")
        labels = SubjectLabels.by_column(corpus, by, options, vocabulary_for(corpus, options))
        labels.refuse_if_ids(by)
        return Classifier.from_model(fit_subjects(corpus.table["title", "text"], labels, options.seed, by))
    method = method_for(**options.given(MethodOptions))
    groups = Groups.by_column(corpus, by, merge_labels=options.merge_labels, label_digits=options.label_digits)
    if len(groups) > MOST_LONE_LABELS and groups.sizes.max() == 1 and not method.is_attribution:
        raise SublangError(f"Every document has another value in column '{by}'. Choose a column that groups them.")
    work_column = options.work_column or work_column_for(corpus.facts, by)
    work = works_of(corpus, groups, work_column, by_title=method.is_attribution)
    return Classifier.from_model(fit_model(method, corpus.table.select(passage()).to_series(), groups, work, by))


def works_of(corpus: Corpus, groups: Groups, column: str | None, *, by_title: bool) -> Ints:
    """A number for each document, the same for parts of one work: by `column`, or by title within a group."""
    if column is None and not by_title:
        return np.arange(len(corpus))
    names = corpus.column(column or "title").cast(pl.String).fill_null("")
    own = pl.Series(np.arange(len(corpus))).cast(pl.String)
    return encode((pl.Series(groups.first).cast(pl.String) + ":" + names).zip_with(names != "", own))[0]
