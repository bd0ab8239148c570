"""Trees of things that are alike: Ward's clustering, and the consensus of several trees."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sublang.arrays import Floats


@dataclass(frozen=True, eq=False)
class Tree:
    """Nodes are numbered from the leaves, which have no children, to the root. Children come before their parent."""

    children: Sequence[Sequence[int]]
    heights: Sequence[float]
    support: Sequence[float] = ()  # of each node of a consensus

    @classmethod
    def of_linkage(cls, merges: Floats) -> "Tree":
        """From SciPy's."""
        leaves = len(merges) + 1
        return cls([*[()] * leaves, *merges[:, :2].astype(int).tolist()], [0.0] * leaves + merges[:, 2].tolist())

    @cached_property
    def leaves(self) -> list[list[int]]:
        """Those under each node, in the order in which they are drawn."""
        found: list[list[int]] = []
        for node, children in enumerate(self.children):
            found.append([leaf for child in children for leaf in found[child]] or [node])
        return found

    @property
    def order(self) -> list[int]:
        return self.leaves[-1]

    @property
    def branches(self) -> range:
        """The nodes that are no leaves."""
        return range(len(self.order), len(self.children))


def ward_tree(distances: Floats) -> Tree:
    """As R's `hclust(method="ward.D")`, which updates the distances themselves where SciPy updates their squares."""
    from scipy.cluster.hierarchy import linkage

    merges = linkage(np.sqrt(distances[np.triu_indices(len(distances), 1)]), "ward")
    merges[:, 2] **= 2
    return Tree.of_linkage(merges)


def consensus_tree(trees: Sequence[Tree], strength: float) -> Tree:
    """The branches that more than half of the trees have, and at least the share `strength`.

    No two such branches can conflict. Leaves keep near to their order in the last tree.
    """
    votes = Counter(frozenset(tree.leaves[node]) for tree in trees for node in tree.branches)
    kept = [own for own, count in votes.items() if 2 * count > len(trees) and count / len(trees) >= strength]
    order = trees[-1].order
    place = {leaf: number for number, leaf in enumerate(order)}
    children: list[Sequence[int]] = [()] * len(order)
    heights, support, top = [0.0] * len(order), [1.0] * len(order), list(range(len(order)))
    for branch in sorted(kept, key=lambda own: (len(own), min(own))):
        below = list(dict.fromkeys(top[leaf] for leaf in sorted(branch, key=place.__getitem__)))
        for leaf in branch:
            top[leaf] = len(children)
        children.append(below)
        heights.append(1 + max(heights[child] for child in below))
        support.append(votes[branch] / len(trees))
    return Tree(children, heights, support)
