"""Trees in the Newick format, which ape, FigTree and iTOL read."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from sublang.errors import OptionError
from sublang.options.looks import Looks
from sublang.stats.trees import Tree

if TYPE_CHECKING:
    from sublang.stylometry.result import Distances


def newick(tree: Tree, names: Sequence[str]) -> str:
    """A consensus has its support for labels. In a dendrogram, the path between two leaves is their join's height."""
    parts = list(map(_label, names))
    for node in tree.branches:
        children = tree.children[node]
        if tree.support:
            parts.append(f"({','.join(parts[child] for child in children)}){tree.support[node]:.4g}")
        else:
            arms = (f"{parts[child]}:{(tree.heights[node] - tree.heights[child]) / 2:.8g}" for child in children)
            parts.append(f"({','.join(arms)})")
    return f"{parts[-1]};\n"


def _label(name: str) -> str:
    return name if re.fullmatch(r"[\w.-]+", name) else "'" + " ".join(name.split()).replace("'", "''") + "'"


def write_newick(result: "Distances", path: Path, looks: Looks) -> None:
    if looks.table not in (None, "dendrogram", "consensus"):
        raise OptionError(f"The table '{looks.table}' is no tree. For Newick, `table` is dendrogram or consensus.")
    tree = result.consensus_tree if looks.table == "consensus" else result.tree
    path.write_bytes(newick(tree, result.texts["text"].to_list()).encode())
