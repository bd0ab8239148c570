"""Which groups each document is in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Bools, Ints, bounds, find
from sublang.corpus import Corpus
from sublang.errors import LimitError, SublangError

MAX_GROUPS = 2_000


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
        merge_labels: Mapping[str, str] | None = None,
        label_digits: int | None = None,
        least: int = 2,
    ) -> "Groups":
        """`label_digits` cuts decimal codes (913.6 to 91). Then `merge_labels` renames; an empty name drops."""
        label = pl.element()
        if label_digits:
            code = label.str.extract(r"^(\d[\d./']*)(?:$|\s)").str.replace_all(r"\D", "").str.head(label_digits)
            label = pl.coalesce(code.str.replace(r"^(\d{3})(\d)", "${1}.${2}"), label)
        if merge_labels:
            coarse = {fine.lower(): name for fine, name in merge_labels.items()}
            label = label.str.to_lowercase().replace_strict(coarse, default=label, return_dtype=pl.String)
        groups = cls.of(corpus.labels(column).list.eval(label).to_list())
        if len(groups.names) < least:
            held = f"only one value, '{groups.names[0]}'" if groups.names else "no values"
            raise SublangError(f"Column '{column}' has {held}. It takes {least} or more groups; choose another column.")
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
        rows = np.repeat(np.arange(len(group)), np.diff(self.members.indptr))
        found = np.zeros(len(group), dtype=bool)
        found[rows[self.members.indices == group[rows]]] = True
        return found

    def rows_of(self, group: int) -> Ints:
        return np.flatnonzero(self.has(np.full(self.members.shape[0], group)))

    def numbers_of(self, names: Iterable[Any]) -> Ints:
        """The place of each name among these groups; -1 for a stranger."""
        return find(pl.Series(map(str, names), dtype=pl.String), pl.Series(map(str, self.names), dtype=pl.String))

    def renumbered(self, names: list[Any]) -> "Groups":
        """The same memberships among more groups."""
        members = self.members
        columns = Groups(names, members).numbers_of(self.names)[members.indices]
        return Groups(names, sparse.csr_array((members.data, columns, members.indptr), (members.shape[0], len(names))))

    def unlabelled_note(self) -> tuple[str, ...]:
        count = int((~self.is_labelled).sum())
        return (f"{count:,} of {len(self.is_labelled):,} documents are unlabelled and were left out.",) if count else ()


def _as_list(label: Any) -> list[Any]:
    if isinstance(label, str):
        label = label.split(";")
    items = sorted(label) if isinstance(label, set | frozenset) else label if np.ndim(label) else [label]
    values = (item.strip() if isinstance(item, str) else getattr(item, "item", lambda v=item: v)() for item in items)
    # NaN differs from itself.
    return list(dict.fromkeys(value for value in values if value is not None and value != "" and value == value))
