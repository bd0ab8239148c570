"""A finished network of authors, references or documents."""

from dataclasses import dataclass, field, fields

import polars as pl

from sublang.networks.result import NetworkMap


@dataclass(frozen=True, eq=False)
class BibliometricMap(NetworkMap):
    """`table` has `name`, `forms`, `x`, `y`, `cluster`, `documents` and further measures of each item."""

    outputs = NetworkMap.outputs

    merges: pl.DataFrame = field(default_factory=pl.DataFrame)  # `name`, `form`, `count`, `reason`

    @classmethod
    def of(cls, found: NetworkMap, merges: pl.DataFrame) -> "BibliometricMap":
        return cls(**{own.name: getattr(found, own.name) for own in fields(found)}, merges=merges)

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        links = self.links.sort("weight", descending=True, maintain_order=True)
        tables = {"items": self.table, "links": links} | super().tables | {"merges": self.merges}
        if self.provenance.are_documents:
            tables.pop("trends", None)  # A paper has one year.
        return tables
