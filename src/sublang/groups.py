"""Which groups each document is in."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from os import PathLike
from typing import Any

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Ints, bounds, owners
from sublang.corpus import Corpus
from sublang.corpus.file_names import file_name_advice
from sublang.errors import LimitError, OptionError, SublangError

MAX_GROUPS = 2_000
URI = r"(?:<[^\s<>]+>|(?:https?://|urn:)[^\s<>]+)"
URIS = rf"{URI}(?:\s+{URI})*"


@dataclass(frozen=True, eq=False)
class Groups:
    """`members` is document × group. A document may be in several groups, or in none."""

    names: list[Any]
    members: sparse.csr_array

    @classmethod
    def of(cls, labels: Iterable[Any]) -> "Groups":
        """From a label for each document: a value, a list of them, or a string with semicolons between them."""
        lists = [_as_list(label) for label in labels]
        names = sorted({name for found in lists for name in found}, key=lambda name: (isinstance(name, str), name))
        number = {name: place for place, name in enumerate(names)}
        columns = np.array([number[name] for found in lists for name in found], dtype=np.int32)
        edges = bounds(np.array([len(found) for found in lists], dtype=np.int64))
        return cls(names, sparse.csr_array((np.ones(len(columns)), columns, edges), shape=(len(lists), len(names))))

    @classmethod
    def by_column(
        cls,
        corpus: Corpus,
        column: str,
        *,
        merge_labels: Mapping[str, str] | PathLike[str] | None = None,
        label_digits: int | None = None,
        least: int = 2,
    ) -> "Groups":
        labels = label_lists(corpus, column, merge_labels, label_digits).to_list()
        usual = usual_spellings(chain.from_iterable(labels))
        distinct: dict[tuple[str, ...], int] = {}
        rows = np.array([distinct.setdefault(tuple(own), len(distinct)) for own in labels], dtype=np.intp)
        groups = cls.of([usual[label] for label in own] for own in distinct)[rows]
        if len(groups.names) < least:
            held = f"only one value, '{groups.names[0]}'" if groups.names else "no values"
            advice = "" if column.casefold() == "author" else file_name_advice(corpus.facts)
            raise SublangError(
                f"Column '{column}' has {held}. It takes {least} or more groups; choose another column.{advice}"
            )
        if len(groups.names) > MAX_GROUPS:
            raise LimitError(
                f"Column '{column}' has {len(groups.names):,} different values, and the limit is {MAX_GROUPS:,} "
                "groups. Choose another column, or merge its labels."
            )
        return groups

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, rows: Ints | Bools) -> "Groups":
        return Groups(self.names, self.members[rows])

    @property
    def sizes(self) -> Ints:
        return np.bincount(self.members.indices, minlength=len(self))

    @property
    def is_labelled(self) -> Bools:
        has_any: Bools = np.diff(self.members.indptr) > 0
        return has_any

    @property
    def first(self) -> Ints:
        """Each document's first group; -1 for one with none."""
        return np.where(self.is_labelled, np.append(self.members.indices, [-1])[self.members.indptr[:-1]], -1)

    def has(self, group: Ints) -> Bools:
        """Whether each document is in the group given for it. Nothing is in group -1."""
        rows = owners(self.members.indptr)
        found = np.zeros(len(group), dtype=bool)
        found[rows[self.members.indices == group[rows]]] = True
        return found

    def rows_of(self, group: int) -> Ints:
        return np.flatnonzero(self.has(np.full(self.members.shape[0], group)))

    def numbers_of(self, names: Iterable[Any]) -> Ints:
        """The place of each name among these groups; -1 for a stranger."""
        exact = {name: place for place, name in enumerate(self.names)}
        alike = {label_key(name): place for name, place in exact.items()}
        return np.array([exact.get(name, alike.get(label_key(name), -1)) for name in names], dtype=np.int64)

    def renumbered(self, names: list[Any]) -> "Groups":
        """The same memberships among more groups."""
        members = self.members
        columns = Groups(names, members).numbers_of(self.names)[members.indices]
        return Groups(names, sparse.csr_array((members.data, columns, members.indptr), (members.shape[0], len(names))))

    def unlabelled_note(self) -> tuple[str, ...]:
        return unlabelled_note(int(self.is_labelled.sum()), len(self.is_labelled))


def unlabelled_note(labelled: int, total: int) -> tuple[str, ...]:
    return (f"{total - labelled:,} of {total:,} documents are unlabelled and were left out.",) * (labelled < total)


def label_lists(
    corpus: Corpus, column: str, merge_labels: Mapping[str, str] | PathLike[str] | None, label_digits: int | None
) -> pl.Series:
    """`label_digits` cuts decimal codes (913.6 to 91). Then `merge_labels` renames; an empty name drops."""
    lists, label = corpus.labels(column), pl.element()
    if lists.explode(empty_as_null=False).str.contains(rf"^{URI}\s+{URIS}$").any():
        parted = pl.when(label.str.contains(f"^{URIS}$")).then(label.str.replace_all(r"\s+", ";")).otherwise(label)
        lists = lists.list.eval(parted).list.join(";").str.extract_all("[^;]+")
    if label_digits:
        lists = _cut_codes(lists, label_digits, is_numeric=corpus.column(column).dtype.is_numeric())
    if isinstance(merge_labels, str | PathLike):
        raise OptionError('`merge_labels` is a mapping. For a file, use sublang.load(path, kind="labels").')
    if merge_labels is None:
        return lists
    labels, coarse = lists.to_list(), {label_key(fine): str(name) for fine, name in merge_labels.items()}
    if coarse.keys().isdisjoint(label_key(label) for own in labels for label in own):
        raise SublangError(f"None of the labels to merge is in column '{column}'. Head them fine and coarse.")
    merged = [_as_list([coarse.get(label_key(label), label) for label in own]) for own in labels]
    return pl.Series(merged, dtype=pl.List(pl.String))


def label_key(label: object) -> str:
    """The same for labels that differ only in letter case, spacing, a final full stop or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", str(label)).casefold().split()).removesuffix(".")


def usual_spellings(labels: Iterable[str]) -> dict[str, str]:
    """From each label to the commonest of those with its key."""
    usual: dict[str, str] = {}
    return {label: usual.setdefault(label_key(label), label) for label, _ in Counter(labels).most_common()}


def _cut_codes(lists: pl.Series, digits: int, *, is_numeric: bool) -> pl.Series:
    label = pl.element()
    code = label.str.extract(r"^(\d[\d./']*)(?:$|\s)")
    if lists.explode(empty_as_null=False).str.contains(r"^\d{3}\b").to_numpy().mean() > 0.5:
        # A spreadsheet turns 004.6 into 4.6.
        end = r"(\.|$)" if is_numeric else r"(\.)"
        code = code.str.replace(rf"^(\d){end}", "0${1}${2}").str.replace(rf"^(\d\d){end}", "0${1}${2}")
    code = code.str.replace_all(r"\D", "").str.head(digits)
    return lists.list.eval(pl.coalesce(code.str.replace(r"^(\d{3})(\d)", "${1}.${2}"), label))


def _as_list(label: Any) -> list[Any]:
    if isinstance(label, str):
        label = label.split(";")
    items = sorted(label) if isinstance(label, set | frozenset) else label if np.ndim(label) else [label]
    values = (item.strip() if isinstance(item, str) else getattr(item, "item", lambda v=item: v)() for item in items)
    # NaN differs from itself.
    return list(dict.fromkeys(value for value in values if value is not None and value != "" and value == value))
