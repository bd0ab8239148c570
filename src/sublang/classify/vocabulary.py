"""A controlled vocabulary of subjects, and which subject a label in a record stands for."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import polars as pl

from sublang.errors import LimitError, OptionError
from sublang.results import Result

MOST_SUBJECTS = 1_000_000
NAME_COLUMNS = pl.Schema({"id": pl.String, "name": pl.String, "language": pl.String, "is_preferred": pl.Boolean})
_ADDRESS = r"^(?:[A-Za-z][\w+.-]*://|urn:)"


def bare(label: pl.Expr) -> pl.Expr:
    """Without the angle brackets of a URI."""
    return label.str.replace(r"^<(\S+)>$", "${1}")


def last_part(label: pl.Expr) -> pl.Expr:
    """The id at the end of a URI, or after a prefix such as gnd: or (DE-588)."""
    return bare(label).str.replace(_ADDRESS + r".*[/#:=]|^[A-Za-z][\w-]*:|^\([\w-]+\)", "")


def _name_key(name: pl.Expr) -> pl.Expr:
    folded = name.str.normalize("NFKC").str.to_lowercase().str.replace_all(";", ",")
    return folded.str.replace_all(r"\s+", " ").str.strip_suffix(".")


def refuse_if_too_large(subjects: int) -> None:
    if subjects > MOST_SUBJECTS:
        raise LimitError(
            f"The vocabulary has more than {MOST_SUBJECTS:,} subjects, which is the limit. "
            "Keep the part that your records are indexed with."
        )


@dataclass(frozen=True, eq=False)
class Vocabulary(Result):
    """`table` has each subject's `id`, `name` and `other_names`. `sublang.load(path, kind="vocabulary")` reads one."""

    names: pl.DataFrame  # of NAME_COLUMNS, with "" for an unknown language
    notations: Mapping[str, str] = field(default_factory=dict)  # by id
    deprecated: Mapping[str, str | None] = field(default_factory=dict)  # the id that replaces each, if one does
    language: str | None = None  # of the names to show

    @classmethod
    def of(cls, given: object) -> "Vocabulary":
        """From a mapping of ids to names, or to lists of names with the preferred one first."""
        if isinstance(given, Vocabulary):
            return given
        if not isinstance(given, Mapping):
            raise OptionError('`vocabulary` maps ids to names. For a file, use sublang.load(path, kind="vocabulary").')
        refuse_if_too_large(len(given))
        lists = ((key, own if isinstance(own, list | tuple) else [own]) for key, own in given.items())
        rows = [(str(key), str(name), "", not place) for key, own in lists for place, name in enumerate(own)]
        return cls(pl.DataFrame(rows, schema=NAME_COLUMNS, orient="row").with_columns(bare(pl.col("id"))))

    def __len__(self) -> int:
        return self.table.height

    @cached_property
    def languages(self) -> list[str]:
        """Those with the most preferred names first."""
        counts = self.names.filter("is_preferred", pl.col("language") != "")["language"].value_counts()
        return counts.sort("count", "language", descending=[True, False])["language"].to_list()

    def in_language(self, language: str) -> "Vocabulary":
        if self.languages and language not in self.languages:
            raise OptionError(f"The vocabulary has no names in that `language`. It has: {', '.join(self.languages)}.")
        return replace(self, language=language)

    @cached_property
    def table(self) -> pl.DataFrame:
        order = list(dict.fromkeys([self.language or "", "", *self.languages]))
        rank = pl.col("language").replace_strict(order, range(len(order)), default=len(order))
        names = self.names.filter(~pl.col("id").is_in(list(self.deprecated)))
        names = names.sort("id", ~pl.col("is_preferred"), rank, "name").unique(["id", "name"], maintain_order=True)
        return names.group_by("id", maintain_order=True).agg(pl.first("name"), other_names=pl.col("name").slice(1))

    def summary(self) -> str:
        return f"{len(self):,} subjects" + (f", in {', '.join(self.languages)}" if self.languages else "")

    def successor(self, deprecated: str) -> str | None:
        """The last of those that have replaced it in turn."""
        current: str | None = deprecated
        met = set()
        while current is not None and current in self.deprecated and current not in met:
            met.add(current)
            current = self.deprecated[current]
        return current

    def find(self, labels: pl.Series) -> pl.DataFrame:
        """For each `label`, the subject's `id` and the `way` that it is written. Both are null for a stranger.

        A name or a short id that two subjects share stands for neither.
        """
        label, own, name = pl.col("label"), pl.col("id"), pl.col("name")
        ids = pl.concat([self.table["id"], pl.Series(list(self.deprecated), dtype=pl.String)]).to_frame("id")
        notations = pl.DataFrame([[*self.notations], [*self.notations.values()]], {"id": pl.String, "name": pl.String})
        current = self.names.filter(~own.is_in(list(self.deprecated)))
        preferred = current.filter("is_preferred")
        is_address = bare(label).str.contains(_ADDRESS)
        ways = [
            ("id", ids, own.str.replace("^https:", "http:"), bare(label).str.replace("^https:", "http:")),
            ("name", preferred, name, label),
            ("notation", notations, name, label),
            # Two URIs that only end alike are of different vocabularies.
            ("end", ids, last_part(own), pl.when(~is_address).then(last_part(label))),
            ("end", ids.filter(~own.str.contains(_ADDRESS)), last_part(own), last_part(label)),
            *(("name", names, _name_key(name), _name_key(label)) for names in (preferred, current, self.names)),
        ]
        left, found = labels.cast(pl.String).unique().to_frame("label"), []
        for way, known, key, wanted in ways:
            keys = known.select("id", key=key).unique().filter(pl.col("key").is_unique())
            found.append(left.with_columns(key=wanted).join(keys, on="key").select("label", "id", way=pl.lit(way)))
            if (left := left.join(found[-1], on="label", how="anti")).is_empty():
                break
        asked = labels.cast(pl.String).to_frame("label")
        return asked.join(pl.concat(found), on="label", how="left", maintain_order="left")
