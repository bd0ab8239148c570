"""A finished map."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import polars as pl
from scipy import sparse

from sublang.networks.incidence import Incidence
from sublang.networks.provenance import Provenance
from sublang.results import Outputs, Result, counted


def table_name(label: str) -> str:
    """What the rows are called in the names of tables and columns."""
    return "terms" if label == "term" else "items"


@dataclass(frozen=True, eq=False)
class NetworkMap(Result):
    """`table` has `term` or `name`, then `forms`, `x`, `y`, `cluster`, `documents` and further measures."""

    outputs = Outputs(
        page="pages.map_page:map_page",
        figure="pages.map_files:map_figure",
        files={
            ".json": "formats.vosviewer:write_json",
            "network.txt": "formats.vosviewer:write_network_file",
            ".txt": "formats.vosviewer:write_map_file",
            ".graphml": "formats.graphml:write_graphml",
            ".png": "pages.map_files:write_png",
            ".pdf": "pages.map_files:write_pdf",
        },
    )

    table: pl.DataFrame
    weights: sparse.csr_array  # of the link between each two rows
    clusters: pl.DataFrame
    overlays: pl.DataFrame  # for each row, every number that the map can be coloured by
    layout_quality: float  # V
    cluster_quality: float  # Q
    settings: Mapping[str, object]
    provenance: Provenance
    methods: str = ""  # a paragraph for a paper
    trends: pl.DataFrame = field(default_factory=pl.DataFrame)
    incidence: Incidence | None = None
    notes: tuple[str, ...] = ()
    item_weights: tuple[str, ...] = ()  # the overlays that say how large an item is
    given_names: Mapping[int, str] = field(default_factory=dict)  # of the clusters that the user named

    def __len__(self) -> int:
        return self.table.height

    @property
    def labels(self) -> pl.Series:
        return self.table.to_series()

    @property
    def label(self) -> str:
        """The name of the column of labels."""
        return self.labels.name

    @property
    def thesaurus(self) -> Mapping[str, str]:
        """The one that it was made with."""
        return self.provenance.thesaurus

    @property
    def sizes(self) -> pl.Series | None:
        """What circles show unless they show links: the documents, or else an item's first weight."""
        if self.table["documents"].count() and not self.provenance.are_documents:
            return self.table["documents"].alias("Documents")
        return self.overlays[self.item_weights[0]] if self.item_weights else None

    @cached_property
    def links(self) -> pl.DataFrame:
        """`source`, `target` and `weight`, each link once."""
        upper, labels = sparse.triu(self.weights).tocoo(), self.labels
        return pl.DataFrame(
            {"source": labels.gather(upper.row), "target": labels.gather(upper.col), "weight": upper.data}
        )

    @property
    def named_table(self) -> pl.DataFrame:
        """`table`, with a `cluster_name` if the user has named any, so that a later map can take them over."""
        names = pl.col("cluster").replace_strict(dict(self.given_names), default=None, return_dtype=pl.String)
        return self.table.with_columns(cluster_name=names) if self.given_names else self.table

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        tables = {table_name(self.label): self.named_table, "clusters": self.clusters, "trends": self.trends}
        return {name: table for name, table in tables.items() if table.width}

    def summary(self) -> str:
        links, clusters = counted(self.weights.nnz // 2, "link"), counted(self.clusters.height, "cluster")
        held = f"{len(self):,} {self.provenance.plural}, {links}, {clusters}"
        return held + (f" from {counted(len(self.incidence.corpus), 'document')}" if self.incidence else "")
