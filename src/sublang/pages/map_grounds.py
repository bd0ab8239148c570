"""What a map page carries to explain links of coupling and citation."""

from typing import Any

import numpy as np

from sublang.arrays import Ints
from sublang.networks.incidence import Grounds

_MOST_CITED = 150_000  # pairs of a listed document and a work that it cites
_MOST_WORKS = 20_000


def grounds_data(grounds: Grounds, rows: Ints) -> dict[str, Any]:
    """What each listed document cites. Works come in order of their citations, as many as fit."""
    cited, names = grounds.cited[rows], grounds.names
    if names is not None:
        citers = cited.sum(axis=0)
        works = np.argsort(-citers, kind="stable")[:_MOST_WORKS]
        works = works[np.cumsum(citers[works]) <= _MOST_CITED]
        cited, names = cited[:, works], names[works].str.head(120)
    cited.sort_indices()
    return {
        "gaps": [np.diff(own, prepend=0).tolist() for own in np.split(cited.indices, cited.indptr[1:-1])],
        "names": None if names is None else names.to_list(),
        "isCut": cited.shape[1] < grounds.cited.shape[1],
    }
