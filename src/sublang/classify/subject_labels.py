"""From the labels in records to the subjects that they stand for."""

from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from sublang.arrays import Ints
from sublang.classify.vocabulary import Vocabulary, bare, last_part
from sublang.corpus import Corpus
from sublang.errors import LimitError, SublangError
from sublang.groups import MAX_GROUPS, label_key, label_lists
from sublang.options.classifying import TrainOptions
from sublang.text.languages.identifying import identify

MOST_IN_USE = 100_000
# A few labels may have one long text each. More than this many are ids.
MOST_LONE_LABELS = 20
_NEARLY_ALL = 0.95


def needs_subject_model(corpus: Corpus, by: str, options: TrainOptions) -> bool:
    if options.method != "default" or options.vocabulary is not None:
        return options.method in ("default", "subjects")
    labels = label_lists(corpus, by, options.merge_labels, options.label_digits)
    return len(set(map(label_key, labels.explode(empty_as_null=False).unique()))) > MAX_GROUPS


def vocabulary_for(corpus: Corpus, options: TrainOptions) -> Vocabulary | None:
    """With its names in the language that was chosen, or else in that of the documents."""
    if options.vocabulary is None:
        return None
    vocabulary = Vocabulary.of(options.vocabulary)
    if vocabulary.language or len(vocabulary.languages) < 2:
        return vocabulary
    texts = corpus.table.gather_every(len(corpus) // 300 + 1).select(pl.format("{} {}", "title", "text").str.head(2000))
    found = identify(texts.to_series())["language"].cast(pl.String)
    likeliest = found.filter(found.is_in(vocabulary.languages)).mode().sort()
    return vocabulary.in_language(likeliest[0]) if len(likeliest) else vocabulary


@dataclass(frozen=True, eq=False)
class SubjectLabels:
    """`table` has a row for each subject of each record.

    Its columns are the record's `row`, the `label` as written, the subject's `key` (its id, if the vocabulary has
    it) and the `way` that the label names it, as `Vocabulary.find` gives that.
    """

    table: pl.DataFrame
    records: int
    vocabulary: Vocabulary | None = None
    notes: tuple[str, ...] = ()

    @classmethod
    def of(cls, lists: pl.Series, vocabulary: Vocabulary | None = None) -> "SubjectLabels":
        uses = lists.to_frame("label").with_row_index("row").explode("label", empty_as_null=False).drop_nulls()
        labels = uses["label"].unique().sort()
        refuse_if_too_many(len(labels) // 4)  # Even if each subject were written in every way.
        found = (vocabulary or Vocabulary.of({})).find(labels)
        own_keys = pl.Series(
            [f" {label_key(own)}" for own in found.select(bare(pl.col("label")))["label"]], dtype=pl.String
        )
        found = found.with_columns(key=pl.col("id").fill_null(own_keys))
        notes: tuple[str, ...] = ()
        if vocabulary is not None:
            found, notes = _without_deprecated(found, vocabulary)
            notes = _strangers_note(found, uses) + notes
        table = uses.join(found.drop("id"), on="label", maintain_order="left").cast({"row": pl.Int64})
        return cls(table.unique(["row", "key"], keep="first", maintain_order=True), len(lists), vocabulary, notes)

    @classmethod
    def by_column(cls, corpus: Corpus, by: str, options: TrainOptions, known: Vocabulary | None) -> "SubjectLabels":
        labels = cls.of(label_lists(corpus, by, options.merge_labels, options.label_digits), known)
        if labels.table.is_empty():
            raise SublangError(f"Column '{by}' has no subjects. Choose another column.")
        if known is not None and not labels.table["way"].count():
            raise SublangError(
                f"None of the labels in column '{by}', such as '{labels.table['label'][0]}', is in the vocabulary, "
                f"whose subjects are like '{known.table['id'][0]}' ({known.table['name'][0]}). "
                "Choose another column or `vocabulary`."
            )
        return labels

    def refuse_if_ids(self, by: str) -> None:
        table = self.table
        is_lone = table["key"].is_unique().sum() > max(MOST_LONE_LABELS, _NEARLY_ALL * table.height)
        # A few records with several subjects each may well share none.
        is_telling = len(self.labelled) > min(MAX_GROUPS, _NEARLY_ALL * table.height)
        if is_lone and is_telling and 2 * table["way"].count() < table.height:
            which = "Every" if table["key"].is_unique().all() else "Almost every"
            raise SublangError(f"{which} document has another value in column '{by}'. Choose one that groups them.")

    @property
    def labelled(self) -> Ints:
        return np.unique(self.table["row"].to_numpy())

    def __getitem__(self, rows: Ints) -> "SubjectLabels":
        """Of these records, numbered anew."""
        numbers = pl.DataFrame({"row": rows, "new": np.arange(len(rows))}, dict.fromkeys(("row", "new"), pl.Int64))
        table = self.table.join(numbers, on="row", maintain_order="left").with_columns(row="new").drop("new")
        return replace(self, table=table, records=len(rows))

    def subjects(self) -> pl.DataFrame:
        """`key`, `label`, `name`, `other_names` and `records`: first those in use, then the vocabulary's others."""
        spellings = self.table.group_by("key", "label", "way").len().sort("len", "label", descending=[True, False])
        written = pl.col("label").filter(pl.col("way").ne_missing("replaced")).first()
        used = spellings.group_by("key").agg(written, records=pl.col("len").sum().cast(pl.Int64))
        refuse_if_too_many(used.height)
        known = self.vocabulary or Vocabulary.of({})
        subjects = used.join(known.table.rename({"id": "key"}), on="key", how="full", coalesce=True)
        return subjects.select(
            "key",
            pl.col("label").fill_null(_written_like(spellings, known)),
            pl.col("name").fill_null(pl.col("label")).fill_null(pl.col("key")),
            pl.col("other_names").fill_null([]),
            pl.col("records").fill_null(0),
        ).sort(pl.col("records") == 0, "key")


def refuse_if_too_many(in_use: int) -> None:
    if in_use > MOST_IN_USE:
        raise LimitError(
            f"The records have more than {MOST_IN_USE:,} different subjects, which is the limit. "
            "Choose another column, or drop the rarest with `merge_labels`."
        )


def _written_like(spellings: pl.DataFrame, vocabulary: Vocabulary) -> pl.Expr:
    """The label of a subject that no record has, in the form that most records use."""
    key, usable = pl.col("key"), spellings.filter(pl.col("way") != "replaced")
    if usable.is_empty():
        return key
    way = usable["way"].mode().sort()[0]
    label, end = usable.filter(way=way).select("label", end=last_part(pl.col("label"))).row(0)
    if way == "id":
        return pl.format("<{}>", key) if label.startswith("<") else key
    if way == "end":
        before, _, after = label.rpartition(end) if end else ("", "", "")
        form = pl.lit(before) + last_part(key) + pl.lit(after)
    elif way == "notation":
        form = key.replace_strict(dict(vocabulary.notations), default=None, return_dtype=pl.String)
    else:
        form = pl.col("name")
    return pl.when(form.is_unique()).then(form).fill_null(key)


def _without_deprecated(found: pl.DataFrame, vocabulary: Vocabulary) -> tuple[pl.DataFrame, tuple[str, ...]]:
    is_old = pl.col("key").is_in(list(vocabulary.deprecated))
    if (old := found.filter(is_old)).is_empty():
        return found, ()
    successors = pl.Series([vocabulary.successor(key) for key in old["key"]], dtype=pl.String)
    moved = old.with_columns(key=successors, way=pl.lit("replaced")).join(
        vocabulary.table, left_on="key", right_on="id", how="semi"
    )
    note = (
        f"Deprecated subjects are never suggested. Of the {old.height:,} in the records, {moved.height:,} count as "
        f"the subjects that replace them, and {old.height - moved.height:,} were left out."
    )
    return pl.concat([found.filter(~is_old), moved]), (note,)


def _strangers_note(found: pl.DataFrame, uses: pl.DataFrame) -> tuple[str, ...]:
    strangers = uses.join(found.filter(pl.col("way").is_null()), on="label")["label"].value_counts()
    if strangers.is_empty():
        return ()
    examples = ", ".join(strangers.sort("count", "label", descending=[True, False])["label"].head(5))
    return (
        f"{strangers.height:,} of {found.height:,} labels {'is' if strangers.height == 1 else 'are'} not in the "
        f"vocabulary, or not as one subject, and kept as written: {examples}{' …' if strangers.height > 5 else '.'}",
    )
