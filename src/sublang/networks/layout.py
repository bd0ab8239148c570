"""The VOS layout (Van Eck and Waltman 2007; Waltman, Van Eck and Noyons 2010).

It minimises (1/a) Σ s_ij d_ij^a − (1/r) Σ d_ij^r over all pairs, where s is similarity, d is distance, a is
attraction and r is repulsion. An exponent of 0 stands for log d.
"""

from collections.abc import Callable

import numpy as np
from scipy import optimize, sparse
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import cdist
from threadpoolctl import threadpool_limits

from sublang.arrays import Floats
from sublang.errors import OptionError
from sublang.networks.packing import packed, packed_like
from sublang.networks.resuming import among_neighbours, are_placed, spread
from sublang.parallel import run_jobs

Energy = Callable[[Floats], tuple[float, Floats]]

_PAIRS_AT_ONCE = 120_000  # fits the processor's cache
_SPARSE_DEGREE = 60
_TOLERANCE = 0.003  # of the pull, which is about 0.6% of V
_STEPS_FOR_NEW_NODES = 6


def vos_layout(
    similarity: sparse.csr_array,
    *,
    attraction: float = 2,
    repulsion: float = 1,
    starts: int | None = None,
    seed: int = 0,
    earlier: Floats | None = None,
) -> Floats:
    """Standardised coordinates. Parts that no link joins are laid out one by one, and set side by side.

    With `earlier` places, NaN for a new node, the first start is from those, and by default the only one.
    """
    if not -9 <= repulsion < attraction <= 9:
        raise OptionError("Attraction must be greater than repulsion, and both must be from -9 to 9.")
    count, part_of = connected_components(similarity, directed=False)
    parts = np.split(np.argsort(part_of, kind="stable"), np.cumsum(np.bincount(part_of))[:-1])
    before = [np.full((len(part), 2), np.nan) if earlier is None else earlier[part] for part in parts]
    # One thread for each start, and the same sums on any machine.
    with threadpool_limits(1):
        drawn = [
            _connected(similarity[part][:, part], attraction, repulsion, starts, seed, own)
            for part, own in zip(parts, before, strict=True)
        ]
    if count > 1:
        drawn = packed(drawn) if earlier is None else packed_like(drawn, before)
    places = np.empty((len(part_of), 2))
    places[np.concatenate(parts)] = np.concatenate(drawn)
    return standardised(places)


def layout_quality(similarity: sparse.csr_array, places: Floats) -> float:
    """V: the similarity-weighted mean squared distance, at a mean distance of 1. Lower is better."""
    links = similarity.tocoo()
    squares = ((places[links.row] - places[links.col]) ** 2).sum(axis=1)
    return float(np.average(squares, weights=links.data) / _mean_distance(places) ** 2) if links.nnz else 0.0


def standardised(places: Floats) -> Floats:
    """Centred, widest along x, both medians at most 0, and with a mean distance of 1."""
    centred = places - places.mean(axis=0)
    turned = centred @ np.linalg.eigh(centred.T @ centred)[1][:, ::-1]
    turned *= np.where(np.median(turned, axis=0) > 0, -1, 1)
    scaled: Floats = turned / (_mean_distance(turned) or 1)
    return scaled


def _mean_distance(places: Floats) -> float:
    total = sum(cdist(places[row : row + 200], places).sum() for row in range(0, len(places), 200))
    return float(total / max(len(places) * (len(places) - 1), 1))


def _connected(
    similarity: sparse.csr_array, attraction: float, repulsion: float, starts: int | None, seed: int, earlier: Floats
) -> Floats:
    size = similarity.shape[0]
    if size <= 2:
        return np.array([[-0.5, 0.0], [0.5, 0.0]] if size == 2 else [[0.0, 0.0]])
    similarity = similarity * (size**2 / similarity.sum())
    degree = similarity.sum(axis=1)
    pull, push = _attraction(similarity, attraction), _repulsion(size, repulsion)
    # In these units a step moves a node with many links as well as one with few.
    unit = (1 / np.sqrt(degree))[:, None]

    def energy(flat: Floats) -> tuple[float, Floats]:
        places = flat.reshape(size, 2) * unit
        (pulled, pull_slope), (pushed, push_slope) = pull(places), push(places)
        return pulled - pushed, ((pull_slope - push_slope) * unit).ravel()

    resumes = spread(earlier[are_placed(earlier)]) > 0

    def starting(start: int) -> Floats:
        random = np.random.default_rng([seed, start])
        if resumes and not start:
            first = among_neighbours(similarity, earlier, random)
            # At the size where pull and push are in balance, only what has changed needs to move.
            balance = (push(first)[1] * first).sum() / (pull(first)[1] * first).sum()
            return first * float(balance ** (1 / (attraction - repulsion)))
        first = random.normal(size=(size, 2)) if start else _spectral(similarity, degree, random)
        return first * float(0.5 / first.std())

    def descend(start: int) -> tuple[float, Floats]:
        first = starting(start)
        tolerance = 3e-8 if repulsion == 1 else 1e-9
        options = {"maxiter": 1000, "ftol": tolerance, "gtol": 0, "maxls": 10}
        flat, path = (first / unit).ravel(), []

        def note(intermediate_result: optimize.OptimizeResult) -> None:  # SciPy goes by the parameter's name.
            path.append((intermediate_result.fun, intermediate_result.x.copy()))

        is_resumed = resumes and not start
        found = optimize.minimize(
            energy, flat, jac=True, method="L-BFGS-B", options=options, callback=note if is_resumed else None
        )
        if not is_resumed:
            return found.fun, found.x.reshape(size, 2) * unit
        # The last of a descent is a long drift along a flat valley, which would move the map and gain nothing.
        steps = [(energy(flat)[0], flat), *path][0 if are_placed(earlier).all() else _STEPS_FOR_NEW_NODES :]
        enough = found.fun + _TOLERANCE * (pull(first)[1] * first).sum()
        return found.fun, next((step for value, step in steps if value <= enough), found.x).reshape(size, 2) * unit

    # Sparse networks have many local minima, dense ones few.
    usual = 10 if similarity.nnz < _SPARSE_DEGREE * size and size > 20 else 2 if size <= 1200 else 4
    starts = starts or (1 if resumes else usual)
    return standardised(min(run_jobs(descend, range(starts), step="Laying out"), key=lambda found: found[0])[1])


def _spectral(similarity: sparse.csr_array, degree: Floats, random: np.random.Generator) -> Floats:
    """Roughly the two slowest modes of a random walk on the network, with outliers drawn in."""
    modes = random.normal(size=(len(degree), 2))
    for _ in range(25):
        modes = 0.2 * modes + similarity @ modes / degree[:, None]
        modes = np.linalg.qr(np.tanh(0.5 * (modes - modes.mean(axis=0)) / (modes.std(axis=0) + 1e-12)))[0]
    noisy: Floats = modes + random.normal(scale=0.05 * modes.std(), size=modes.shape)
    return noisy


def _power(squares: Floats, exponent: float) -> tuple[Floats, Floats]:
    """d^e / e, and its derivative divided by d."""
    if exponent == 0:
        return np.log(squares) / 2, 1 / squares
    powers = np.sqrt(squares) if exponent == 1 else squares ** (exponent / 2)
    return powers if exponent == 1 else powers / exponent, np.divide(powers, squares, out=squares)


def _attraction(similarity: sparse.csr_array, exponent: float) -> Energy:
    degree = similarity.sum(axis=1)[:, None]
    upper = sparse.csr_array(sparse.triu(similarity))
    rows, columns = upper.tocoo().coords

    def quadratic(places: Floats) -> tuple[float, Floats]:
        slope = degree * places - similarity @ places
        return float((slope * places).sum()) / 2, slope

    def general(places: Floats) -> tuple[float, Floats]:
        x, y = places.T
        values, slopes = _power((x[rows] - x[columns]) ** 2 + (y[rows] - y[columns]) ** 2 + 1e-14, exponent)
        springs = sparse.csr_array((upper.data * slopes, upper.indices, upper.indptr), shape=upper.shape)
        extended = np.column_stack([places, np.ones(len(places))])
        sums = springs @ extended + springs.T @ extended
        return float(upper.data @ values), sums[:, 2:] * places - sums[:, :2]

    return quadratic if exponent == 2 else general


def _repulsion(size: int, exponent: float) -> Energy:
    """The sum over all pairs, a block of rows at a time, each block against the rows from its own onwards."""
    # Single precision is enough unless close pairs matter most, as they do below an exponent of 1.
    precision, least = ("float32", 1e-6) if exponent == 1 else ("float64", 1e-13)
    height = max(16, _PAIRS_AT_ONCE // size)

    def energy(places: Floats) -> tuple[float, Floats]:
        centred = places - places.mean(axis=0)
        norms, ones = (centred**2).sum(axis=1), np.ones(size)
        left = np.column_stack([-2 * centred, norms + least, ones]).astype(precision)
        right = np.vstack([centred.T, ones, norms]).astype(precision)
        extended = np.ascontiguousarray(right[:3].T)
        value, sums = 0.0, np.zeros((size, 3))
        for first in range(0, size, height):
            stop = min(first + height, size)
            squares = left[first:stop] @ right[:, first:]
            values, slopes = _power(np.maximum(squares, least, out=squares), exponent)
            np.fill_diagonal(values, 0)
            np.fill_diagonal(slopes, 0)
            value += float(values.sum()) - float(values[:, : stop - first].sum()) / 2
            sums[first:stop] += slopes @ extended[first:]
            sums[stop:] += (extended[first:stop].T @ slopes[:, stop - first :]).T
        return value, sums[:, 2:] * centred - sums[:, :2]

    return energy
