"""Each group's most and least characteristic words (Losee and Haas 1995; Watanabe and others 1996)."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Floats
from sublang.corpus import Corpus
from sublang.errors import LimitError, TooLittleTextError
from sublang.groups import Groups
from sublang.keyness.units import Units, units_of
from sublang.options.declaring import takes_two
from sublang.options.groups import CompareOptions
from sublang.results import Outputs, Result
from sublang.stats import keyness
from sublang.stats.association import log_likelihood
from sublang.text.main_language import in_main_language, naming_left_out
from sublang.text.scripts import is_mostly_unspaced
from sublang.text.tokens import Tokens, corpus_of

# Each measure's column, and the column that ranks by it.
MEASURES = {
    "log-likelihood": "log_likelihood",
    "poisson": "poisson_surprise",
    "poisson-1995": "poisson_surprise",
    "chi-square": "chi_square",
    "log-ratio": "log_ratio",
    "simple-maths": "simple_maths",
}
MAX_COMPARED = 300
# A word that a group never uses is worth a row only if it was expected there.
_EXPECTED_TO_MISS = 3


@dataclass(frozen=True, eq=False)
class Comparison(Result):
    """`table` has `group`, `word`, `count`, `expected` and the measures, each group's most characteristic first."""

    outputs = Outputs(report="pages.comparison_page:comparison_report")

    table: pl.DataFrame
    groups: pl.DataFrame
    distances: pl.DataFrame
    ranked_by: str
    corpus: Corpus
    membership: Groups
    units: Units
    settings: Mapping[str, object]
    notes: tuple[str, ...] = ()

    def ends(self, count: int) -> pl.DataFrame:
        """Each group's `most` and `least` characteristic words."""
        word, excess = pl.col("word"), pl.col("count") - pl.col("expected")
        return self.table.group_by("group", maintain_order=True).agg(
            most=word.filter(excess > 0).head(count), least=word.filter(excess < 0).reverse().head(count)
        )

    @property
    def tables(self) -> dict[str, pl.DataFrame]:
        return {"words": self.table, "ends": self.ends(20), "groups": self.groups, "distances": self.distances}

    def summary(self) -> str:
        return f"{self.groups.height:,} groups, {self.table['word'].n_unique():,} {self.settings['unit']} types"

    def preview(self) -> pl.DataFrame:
        return self.ends(5).head(10)


@takes_two(CompareOptions)
def compare(corpus: Corpus | Tokens, by: str, options: CompareOptions) -> Comparison:
    """Set each group against the rest.

    `unit` is `word`, `term` or `kanji`; by default kanji for Japanese and Chinese, and otherwise words. `measure`
    orders the words: `log-likelihood` (`chi-square` for kanji), `poisson`, `poisson-1995`, `log-ratio` or
    `simple-maths`.
    """
    if options.unit != "kanji" or options.language:  # Kanji can be compared across languages.
        corpus = in_main_language(corpus, options)
    documents = corpus_of(corpus)
    with naming_left_out(documents):
        groups = Groups.by_column(documents, by, merge_labels=options.merge_labels, label_digits=options.label_digits)
    if len(groups) > MAX_COMPARED:
        raise LimitError(f"Column '{by}' has {len(groups):,} groups. Up to {MAX_COMPARED} can be compared; merge some.")
    is_unsplit = isinstance(corpus, Corpus) and not options.spacy_model and is_mostly_unspaced(documents.sample_texts)
    unit = options.unit or ("kanji" if is_unsplit else "word")
    measure = options.measure or ("chi-square" if unit == "kanji" else "log-likelihood")
    units = units_of(corpus, unit, options)
    names, counts, having = units.by_group(groups.members)
    sizes = counts.sum(axis=1)
    notes = documents.notes + groups.unlabelled_note()
    if (sizes > 0).sum() < 2:
        raise TooLittleTextError(f"Fewer than two groups have any {unit} to count. Choose another `unit`.")
    if not sizes.all():
        notes += (f"Left out, having no {unit}: {', '.join(np.array(groups.names)[sizes == 0])}.",)
        groups = Groups(np.array(groups.names)[sizes > 0].tolist(), groups.members[:, sizes > 0])
        counts, having, sizes = counts[sizes > 0], having[sizes > 0], sizes[sizes > 0]

    table = measured(counts, having, names, groups.names, same_sizes=measure == "poisson-1995")
    rank = pl.col(MEASURES[measure]) * ((pl.col("count") - pl.col("expected")).sign() if measure == "chi-square" else 1)
    table = table.sort(pl.col("group").cast(pl.Enum(groups.names)), -rank, -pl.col("count"), "word")
    summary = pl.DataFrame({"group": groups.names, "documents": groups.sizes, "tokens": sizes.astype(np.int64)})
    summary = summary.with_columns(tokens_per_document=(sizes / groups.sizes).round(1), types=np.diff(counts.indptr))
    distances = pl.DataFrame(dict(zip(groups.names, _distances(counts).round(4), strict=True)))
    distances.insert_column(0, pl.Series("group" if "group" not in groups.names else "", groups.names))
    settings = {"grouped by": by, "unit": unit, "ranked by": measure}
    settings |= {"stop words": "kept" if options.keep_stop_words else "left out"} if unit == "word" else {}
    return Comparison(table, summary, distances, MEASURES[measure], documents, groups, units, settings, notes)


def measured(
    counts: sparse.csr_array, having: sparse.csr_array, words: pl.Series, groups: list[str], *, same_sizes: bool = False
) -> pl.DataFrame:
    """Every measure for group × word counts. With `same_sizes` the Poisson mean is Losee and Haas's plain one."""
    sizes, totals = counts.sum(axis=1), counts.sum(axis=0)
    scale = np.ones(len(sizes)) if same_sizes else sizes.mean() / sizes
    means = scale @ counts / len(sizes)
    parts = []
    for row, (group, size) in enumerate(zip(groups, sizes, strict=True)):
        expected = totals * size / sizes.sum()
        own = counts[[row]].toarray()[0]
        used = np.flatnonzero((own > 0) | (expected >= _EXPECTED_TO_MISS))
        count, rest = own[used], (totals[used] - own[used], sizes.sum() - size)
        columns = {
            "group": group,
            "word": words.gather(used),
            "count": count.astype(np.int64),
            "expected": means[used] if same_sizes else expected[used],
            "documents": having[[row]].toarray()[0, used].astype(np.int64),
            "log_likelihood": log_likelihood(count, totals[used], size, sizes.sum()),
            "log_ratio": keyness.log_ratio(count, size, *rest),
            "chi_square": keyness.chi_square(count, expected[used]),
            "simple_maths": keyness.simple_maths(count, size, *rest),
            "poisson_percentile": keyness.poisson_percentile(count * scale[row], means[used]),
            "poisson_surprise": keyness.poisson_surprise(count * scale[row], means[used]),
        }
        parts.append(pl.DataFrame(columns))
    return pl.concat(parts).with_columns(pl.col(pl.Float64).round(8) + 0.0)


def _distances(counts: sparse.csr_array) -> Floats:
    """Over the commoner words only: rare ones would make every small group look far from all others."""
    common = np.argsort(-(1 / counts.sum(axis=1)) @ counts, kind="stable")[:2000]
    return keyness.jensen_shannon(counts[:, common].toarray() + 1e-9)
