"""GraphML, for Gephi and Cytoscape."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import polars as pl

from sublang.formats.vosviewer import numbered_links
from sublang.formats.xml_text import serialised
from sublang.networks.result import NetworkMap
from sublang.networks.sharing import shared_overlays
from sublang.options.looks import Looks

# Gephi draws a node about ten units wide, and a map is about two.
_GEPHI_SCALE = 1000


def write_graphml(field_map: NetworkMap, path: Path, looks: Looks) -> None:
    names = dict(field_map.clusters["cluster", "name"].iter_rows())
    nodes = (
        field_map.table.with_columns(shared_overlays(field_map, looks).overlays)
        .rename({field_map.label: "label"})
        .with_columns(
            pl.col("forms").list.join("; "),
            (pl.col("x", "y") * _GEPHI_SCALE).round(3),
            cluster_name=pl.col("cluster").replace_strict(names),
        )
    )
    root = Element("graphml", xmlns="http://graphml.graphdrawing.org/xmlns")
    key_of = {
        name: name if name.isascii() and name.isidentifier() else f"d{place}"
        for place, name in enumerate(nodes.columns)
    }
    for name, kind in nodes.schema.items():
        declared = "int" if kind.is_integer() else "double" if kind.is_float() else "string"
        SubElement(root, "key", {"id": key_of[name], "for": "node", "attr.name": name, "attr.type": declared})
    SubElement(root, "key", {"id": "link-weight", "for": "edge", "attr.name": "weight", "attr.type": "double"})
    graph = SubElement(root, "graph", id="map", edgedefault="undirected")
    for number, row in enumerate(nodes.iter_rows(named=True), 1):
        node = SubElement(graph, "node", id=f"n{number}")
        for name, value in row.items():
            if value is not None:
                SubElement(node, "data", key=key_of[name]).text = str(value)
    for source, target, weight in numbered_links(field_map):
        edge = SubElement(graph, "edge", source=f"n{source}", target=f"n{target}")
        SubElement(edge, "data", key="link-weight").text = str(weight)
    path.write_bytes(serialised(root))
