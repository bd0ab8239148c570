"""How far apart texts are in style."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import polars as pl

from sublang.arrays import Floats, Ints
from sublang.corpus import Corpus
from sublang.errors import TooLittleTextError
from sublang.options.declaring import takes
from sublang.options.distances import DistanceOptions
from sublang.results import Outputs, Result
from sublang.stats.trees import Tree, consensus_tree, ward_tree
from sublang.stylometry.deltas import delta, z_scores
from sublang.stylometry.frequencies import Frequencies, frequencies_of
from sublang.stylometry.samples import samples_of
from sublang.tables import LazyTables
from sublang.text.tokens import Tokens, corpus_of

_NEIGHBOURS = 3
_NEWICK = (".nwk", ".newick", ".tre")
_NAMES = {"cosine": "cosine Delta", "burrows": "Burrows's Delta", "eder": "Eder's Delta"}


@dataclass(frozen=True, eq=False)
class Distances(Result):
    """`matrix` is text × text, in the order of `texts`. The leaves of the two trees are numbered in that order too."""

    outputs = Outputs(
        report="pages.distance_page:distance_report",
        files=dict.fromkeys(_NEWICK, "formats.newick:write_newick"),
        files_by_table=_NEWICK,
    )

    texts: pl.DataFrame
    matrix: Floats
    tree: Tree
    consensus_tree: Tree
    counted: Frequencies
    work: Ints
    settings: Mapping[str, object]
    notes: tuple[str, ...]

    @property
    def table(self) -> pl.DataFrame:
        return self._by_text(self.texts["text"], self.matrix)

    @property
    def frequencies(self) -> pl.DataFrame:
        """In percent, with a row for each word and a column for each text."""
        return self._by_text(self.counted.words, self.counted.percent)

    @property
    def pairs(self) -> pl.DataFrame:
        """Each pair once, the closest first."""
        return self._pairs(*np.triu_indices(len(self.matrix), 1)).sort("distance", maintain_order=True)

    @cached_property
    def neighbours(self) -> pl.DataFrame:
        """Each text's three nearest. Parts of its own work are passed over, unless there is no other."""
        work = self.work if np.ptp(self.work) else np.arange(len(self.work))
        apart = np.where(work[:, None] == work, np.inf, self.matrix)
        nearest = apart.argsort(axis=1, kind="stable")[:, :_NEIGHBOURS]
        text, rank = np.nonzero(np.isfinite(np.take_along_axis(apart, nearest, axis=1)))
        return self._pairs(text, nearest[text, rank]).insert_column(2, pl.Series("rank", rank + 1))

    @property
    def nearest(self) -> pl.DataFrame:
        return self.neighbours.filter(rank=1).drop("rank")

    @property
    def dendrogram(self) -> pl.DataFrame:
        """A row for each join, the lowest first."""
        return self._branches(self.tree, pl.Series("height", self.tree.heights))

    @property
    def consensus(self) -> pl.DataFrame:
        """A row for each branch but the root, the largest first."""
        tree = self.consensus_tree
        return self._branches(tree, pl.Series("support", tree.support)).head(-1).reverse()

    @property
    def tables(self) -> Mapping[str, pl.DataFrame]:
        names = ("pairs", "neighbours", "dendrogram", "consensus", "frequencies", "texts")
        homes = {"distances": "table"} | {name: name for name in names}
        return LazyTables({name: partial(getattr, self, home) for name, home in homes.items()})

    def summary(self) -> str:
        return f"{self.texts.height} texts, {len(self.counted.words):,} {self.settings['counted']}"

    def preview(self) -> pl.DataFrame:
        return self.nearest.head(10)

    def _by_text(self, first: pl.Series, columns: Floats) -> pl.DataFrame:
        return pl.DataFrame([first, *map(pl.Series, self.texts["text"], columns)])

    def _pairs(self, first: Ints, second: Ints) -> pl.DataFrame:
        named = self.texts["text", "author"]
        pairs = named[first].hstack(named[second].select(pl.all().name.prefix("other_")))
        return pairs.with_columns(
            distance=self.matrix[first, second], same_author=pl.col("author") == pl.col("other_author")
        )

    def _branches(self, tree: Tree, values: pl.Series) -> pl.DataFrame:
        leaves = [tree.leaves[node] for node in tree.branches]
        members = self.texts[np.concatenate(leaves)].with_columns(node=np.repeat(tree.branches, [*map(len, leaves)]))
        table = members.group_by("node", maintain_order=True).agg(
            size=pl.len().cast(pl.Int64), authors=pl.col("author").drop_nulls().unique().sort(), texts="text"
        )
        return table.select(values.gather(table["node"]), pl.exclude("node"))


@takes(DistanceOptions)
def distances(corpus: Corpus | Tokens, options: DistanceOptions) -> Distances:
    """Delta between every two texts, with their dendrogram and a bootstrap consensus tree, as in R's stylo.

    The authors, from column `by`, only label the result. They play no part in it.
    """
    samples = samples_of(corpus_of(corpus), options)
    counted = frequencies_of(samples.stream, options)
    z, words = z_scores(counted.percent), len(counted.words)
    if not z.any():
        raise TooLittleTextError(
            f"All the texts use the {words:,} most frequent words equally often. Give other texts."
        )
    matrix = delta(z, options.distance)
    # Words that do not vary would vote for an arbitrary tree.
    sizes = [size for size in options.consensus_sizes(words) if z[:, :size].any()] or [words]
    trees = [ward_tree(matrix if size == words else delta(z[:, :size], options.distance)) for size in sizes]
    unit = f"{options.unit}s" if options.ngram == 1 else f"{options.unit} {options.ngram}-grams"
    settings = {
        "distance": _NAMES[options.distance],
        "counted": unit,
        "most frequent": words,
        "culling": f"{options.culling:g}%",
        "sample words": options.sample_words,
        "grouped by": samples.by,
        "linkage": "Ward (ward.D)",
        "consensus of": f"{len(sizes)} trees, from {sizes[0]:,} to {sizes[-1]:,} {unit}",
        "consensus strength": options.consensus_strength,
    }
    notes = samples.notes
    if words < options.frequent_words:
        notes += (f"There are only {words:,} different {unit}{' after culling' if options.culling else ''} to use.",)
    return Distances(
        samples.table,
        matrix,
        ward_tree(matrix),
        consensus_tree(trees, options.consensus_strength),
        counted,
        samples.work,
        {name: value for name, value in settings.items() if value is not None},
        notes,
    )
