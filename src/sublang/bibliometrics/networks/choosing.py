"""Which items go on a network's map."""

from dataclasses import dataclass

import numpy as np

from sublang.arrays import Bools, Floats, Ints
from sublang.bibliometrics.networks.relations import Relation, Together

_MOST_BY_DEFAULT = 1000
_ENOUGH = 20
_ROUNDS = 8


@dataclass(frozen=True, eq=False)
class Choice:
    items: Ints  # the largest first
    unlinked: Ints  # those that were large enough, but are linked to none of the others
    qualifying: int
    min_documents: int


def choose(
    relation: Relation, documents: Ints, merit: Floats, usual: int, size: int | None, min_documents: int | None
) -> Choice:
    """The items with the most `merit`. Whoever sets `min_documents` alone wants all that reach it."""
    reach = relation.reach().round(9)
    # Items of a single paper only repeat its list, so they are taken only if there is little else.
    has_choice = len(documents) > usual and ((documents > 1) & (reach > 0)).sum() >= _ENOUGH
    least = min_documents or (2 if size is None and has_choice else 1)
    stays = _stays_unlinked(relation, documents, is_asked_for=bool(size or min_documents))
    size = size or (_MOST_BY_DEFAULT if min_documents else usual)
    ranked = np.lexsort((-reach, -merit))
    ranked = ranked[documents[ranked] >= least]
    alive = ((reach > 0) | stays)[ranked]
    for _ in range(_ROUNDS):
        places = np.flatnonzero(alive)[:size]
        is_kept = (np.diff(relation.links(ranked[places]).indptr) > 0) | stays[ranked[places]]
        if is_kept.all():
            break
        alive[places[~is_kept]] = False
    places = places[is_kept]
    # Once the map is full, it does not matter why the items after its last are not on it.
    end = places[-1] + 1 if len(places) and alive[places[-1] + 1 :].any() else len(ranked)
    return Choice(ranked[places], ranked[:end][~alive[:end]], len(ranked), least)


def _stays_unlinked(relation: Relation, documents: Ints, *, is_asked_for: bool) -> Bools:
    """That a leading author or country works alone is a finding."""
    if not isinstance(relation, Together):
        return np.zeros(len(documents), dtype=bool)
    is_leading = documents > np.sort(documents)[::-1][_ENOUGH : _ENOUGH + 1].max(initial=1)
    stays: Bools = (is_leading | is_asked_for) & (relation.present.T @ ~relation.is_crowded > 0)
    return stays
