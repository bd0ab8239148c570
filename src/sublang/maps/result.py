"""A finished map."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import polars as pl
from scipy import sparse

from sublang.corpus import Corpus
from sublang.results import Outputs, Result
from sublang.text.uses import Uses


@dataclass(frozen=True, eq=False)
class Sources:
    """The documents behind a map. A map of keywords has no `uses`."""

    corpus: Corpus
    counts: sparse.csr_array  # document × term
    uses: Uses | None = None

    @cached_property
    def present(self) -> sparse.csr_array:
        return (self.counts > 0).astype(float)


@dataclass(frozen=True, eq=False)
class TermMap(Result):
    """`table` has `term`, `forms`, `x`, `y`, `cluster`, `documents` and further measures of each term."""

    outputs = Outputs(
        page="pages.map_page:map_page",
        figure="pages.map_page:map_figure",
        files={
            ".json": "formats.vosviewer:write_json",
            "network.txt": "formats.vosviewer:write_network_file",
            ".txt": "formats.vosviewer:write_map_file",
            ".graphml": "formats.graphml:write_graphml",
        },
    )

    table: pl.DataFrame
    weights: sparse.csr_array  # of the link between each two rows
    clusters: pl.DataFrame
    overlays: pl.DataFrame  # for each row, every number that the map can be coloured by
    layout_quality: float  # V
    cluster_quality: float  # Q
    settings: Mapping[str, object]
    methods: str = ""  # a paragraph for a paper
    trends: pl.DataFrame = field(default_factory=pl.DataFrame)
    sources: Sources | None = None
    notes: tuple[str, ...] = ()
    thesaurus: Mapping[str, str] = field(default_factory=dict)  # the one that it was made with

    def __len__(self) -> int:
        return self.table.height

    @cached_property
    def links(self) -> pl.DataFrame:
        """`source`, `target` and `weight`, each link once."""
        upper, terms = sparse.triu(self.weights).tocoo(), self.table["term"]
        return pl.DataFrame(
            {"source": terms.gather(upper.row), "target": terms.gather(upper.col), "weight": upper.data}
        )

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        tables = {"terms": self.table, "clusters": self.clusters, "trends": self.trends}
        return {name: table for name, table in tables.items() if table.width}
