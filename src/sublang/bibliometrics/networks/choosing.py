"""Which items go on a network's map."""

from dataclasses import dataclass

import numpy as np

from sublang.arrays import Floats, Ints
from sublang.bibliometrics.networks.relations import Relation

_MOST_BY_DEFAULT = 1000
_ENOUGH = 20
_ROUNDS = 4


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
    least = min_documents or (2 if size is None and ((documents > 1) & (reach > 0)).sum() >= _ENOUGH else 1)
    size = size or (_MOST_BY_DEFAULT if min_documents else usual)
    ranked = np.lexsort((-reach, -merit))
    ranked = ranked[documents[ranked] >= least]
    alive = reach[ranked] > 0
    for _ in range(_ROUNDS):
        places = np.flatnonzero(alive)[:size]
        is_linked = np.diff(relation.links(ranked[places]).indptr) > 0
        if is_linked.all():
            break
        alive[places[~is_linked]] = False
    places = places[is_linked]
    # Once the map is full, it does not matter why the items after its last are not on it.
    end = places[-1] + 1 if len(places) and alive[places[-1] + 1 :].any() else len(ranked)
    return Choice(ranked[places], ranked[:end][~alive[:end]], len(ranked), least)
