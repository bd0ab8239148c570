"""Chooses the terms that go on a map."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np
import polars as pl
from polars import col
from scipy import sparse

from sublang import progress
from sublang.arrays import Ints, bounds, owners, ranges
from sublang.maps.limits import Limits
from sublang.terms.ranking.subjects import IS_SUBJECT, MERIT
from sublang.terms.result import Terms
from sublang.terms.termbase.synonyms import suggest_synonyms
from sublang.text.concordance import outermost
from sublang.text.uses import Located, Uses

_POOL = 6  # times the map's size
_ROUNDS = 4


@dataclass(frozen=True, eq=False)
class Selection:
    """All that a map needs to know of its terms, except for sentences that use them."""

    items: pl.DataFrame
    counts: sparse.csr_array  # document × term
    nested: sparse.csr_array  # term × term
    synonyms: tuple[tuple[str, str, str], ...]
    merging: Collection[str]
    replacements: Mapping[str, str]
    cluster_names: Mapping[str, Collection[str]]
    settings: Mapping[str, object]
    notes: tuple[str, ...]


def select(terms: Terms, limits: Limits) -> tuple[Selection, Uses]:
    progress.report("Choosing terms")
    rows, uses, notes = _chosen(terms, _ranked(terms, limits.min_documents), limits)
    selection = Selection(
        terms.ranked["term", "forms"][rows],
        uses.counts(),
        _nested_pairs(terms, rows),
        tuple(suggest_synonyms(terms.clues[rows], uses, terms.language, by_context=False).rows()),
        terms.phrases.vocabulary.lexicon.merging,
        terms.thesaurus.replacements,
        terms.thesaurus.named_clusters(),
        terms.settings,
        terms.ranking_notes + notes,
    )
    return selection, uses


def _ranked(terms: Terms, min_documents: int) -> Ints:
    """The rows of the terms that qualify, best first."""
    eligible = terms.clues["documents"].to_numpy() >= min_documents
    if terms.options.method != "default":
        return np.flatnonzero(eligible)
    eligible &= terms.are(IS_SUBJECT | col("named"))
    merit = terms.clues.select(MERIT).to_series().to_numpy()[eligible]
    return np.flatnonzero(eligible)[np.argsort(-merit.round(6), kind="stable")]


def _chosen(terms: Terms, qualifying: Ints, limits: Limits) -> tuple[Ints, Uses, tuple[str, ...]]:
    """Rows of the terms table, their uses (numbered by place in those rows) that lie inside no other's, and notes."""
    ranked = qualifying[: _POOL * limits.size]
    pool = terms.uses_of(ranked, but_hidden=True).kept()
    alive = np.ones(len(ranked), dtype=bool)
    # Taking a longer term can leave a shorter one with too few uses of its own, and free its place.
    for _ in range(_ROUNDS):
        chosen = np.flatnonzero(alive)[: limits.size]
        is_weak = pool.of_items(chosen).changed(outermost).documents() < limits.min_documents
        if not is_weak.any():
            break
        alive[chosen[is_weak]] = False
    chosen, fragments = chosen[~is_weak], terms.ranked["term"].gather(ranked[~alive])
    notes = limits.notes("terms", len(chosen), len(qualifying) - len(fragments) - len(chosen))
    if len(fragments):
        notes += (
            f"Left out, with fewer than {limits.min_documents} documents outside longer terms: "
            f"{'; '.join(fragments[:5])}{f' and {len(fragments) - 5:,} more' if len(fragments) > 5 else ''}.",
        )
    return ranked[chosen], pool.of_items(chosen).changed(outermost).kept(), notes


def _nested_pairs(terms: Terms, rows: Ints) -> sparse.csr_array:
    """Term × term: true where one is written inside the other."""
    ends = np.hstack(list(terms.uses_of(rows).shards.map(_nested_items, step="Choosing terms")))
    pairs = sparse.coo_array((np.ones(ends.shape[1]), tuple(ends)), (len(rows), len(rows)))
    return sparse.csr_array(pairs + pairs.T) > 0


def _nested_items(shard: Located) -> Ints:
    uses = shard[1]
    # In text order the longest comes first, so the uses inside one follow it.
    count = np.searchsorted(uses.start, uses.last, side="right") - np.arange(len(uses)) - 1
    outer, inner = owners(bounds(count)), ranges(np.arange(len(uses)) + 1, count)
    is_inside = uses.last[inner] <= uses.last[outer]
    pairs = np.unique(uses.item[inner[is_inside]].astype(np.int64) << 32 | uses.item[outer[is_inside]])
    return np.array([pairs >> 32, pairs & (2**32 - 1)])
