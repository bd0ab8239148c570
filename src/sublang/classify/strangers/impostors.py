"""Ridge regression that tells each known author's works from all others, the background's included.

The works that it learns from score 1. A new work of the author scores near `expected`, and a stranger's near
`stranger`. The constants were chosen on English novels, with the writers under test out of the background.
"""

import numpy as np

from sublang.arrays import Bools, Floats, Ints
from sublang.classify.methods import Arrays, Examples, Features
from sublang.classify.methods.ridge import counts_of
from sublang.classify.strangers.background import TILE_UNITS, Background, means_by, values_of

_MOST_PROFILES = 2_000
_PROFILES_OF_AN_AUTHOR = 10
_PENALTY = 0.05
_SAME_WRITER = 0.35  # the score from which a writer of the background is taken for a known author
_WORTH_OF_A_WORK = 0.44
_WORTH_WITHOUT_OTHERS = 0.2
_TILES_FOR_HALF_WORTH = 32
_SHORT_WORK = 40  # in tiles
_LONG_WORK = 80
_FEWEST_CHAPTERS = 8
_PRIOR_WORKS = 4
_PRIOR_TILES = 5
_VARIANCE_OF_WORKS = 0.03  # of their scores, for each unit of an author's lead over a stranger


def fit(tiles: Examples, background: Background, *, has_others: bool) -> Arrays:
    """From the tiles and features of the `style` method. Without others, the background gives only the features."""
    arrays = background.vocabulary | {"usual": background.usual}
    rows, groups = tiles.members.nonzero()
    tiles, author = tiles[rows], np.unique(groups, return_inverse=True)[1]
    values = values_of(counts_of(arrays, tiles.features).matrix, tiles.features, background.usual)
    size = tiles.features["units"].totals / TILE_UNITS
    profile, owner = _profiles(author, tiles.work)
    known, others = means_by(profile, values, size) * background.scale, background.works * background.scale
    is_other = np.zeros(len(others), dtype=bool)
    if has_others:
        is_other = ~_is_known(others, background.writer, means_by(owner, known))

    points = np.vstack([known, others[is_other]])
    centre, works = points.mean(axis=0), np.bincount(owner)
    inverse = _inverse_kernel(points - centre)
    duals = inverse @ (np.append(owner, np.full(is_other.sum(), -1))[:, None] == np.arange(len(works)))
    direction = (points - centre).T @ duals
    weights = (direction * background.scale[:, None]).astype(np.float32)

    stranger = _stranger_scores(inverse, duals, owner)
    left_out = 1 - duals[np.arange(len(owner)), owner] / inverse.diagonal()[: len(owner)]
    lead = (np.bincount(owner, left_out) / works - stranger) / (1 - stranger)
    total, worth = np.bincount(author, size), _WORTH_OF_A_WORK if has_others else _WORTH_WITHOUT_OTHERS
    reliability = _reliability(lead, works, _usual(worth, total / works))
    # Many short texts may be chapters of one book, which are more like each other than a new work is.
    documents = np.bincount(np.unique(np.column_stack([author, tiles.work]), axis=0)[:, 0])
    books = np.maximum(total / _LONG_WORK, 1)
    as_books = _together(_usual(worth, total / books), books)
    may_be_chapters = (documents >= _FEWEST_CHAPTERS) & (total < _SHORT_WORK * documents)
    reliability = np.where(may_be_chapters, np.minimum(reliability, as_books), reliability)
    scores = values @ weights
    squares = size @ (scores - means_by(profile, scores, size)[profile]) ** 2
    return arrays | {
        "weights": weights,
        "bias": works / len(points) - centre @ direction,
        "stranger": stranger,
        "expected": stranger + (1 - stranger) * reliability,
        "noise": (squares + _PRIOR_TILES * background.variance @ weights**2) / (len(size) - len(owner) + _PRIOR_TILES),
        "writers": np.array(len(np.unique(background.writer[is_other]))),
        "distance": np.median(np.linalg.norm(means_by(owner, known) - others.mean(axis=0), axis=1)),
    }


def scores(arrays: Arrays, features: Features) -> Floats:
    """Tile × author."""
    values = values_of(counts_of(arrays, features).matrix, features, arrays["usual"])
    found: Floats = values @ arrays["weights"] + arrays["bias"]
    return found


def log_odds(arrays: Arrays, scores: Floats, units: Floats) -> Floats:
    """That a text of so many units is by a known author: positive if it reaches the limit of any."""
    lead = arrays["expected"] - arrays["stranger"]
    variance = _VARIANCE_OF_WORKS * lead + arrays["noise"] * TILE_UNITS / np.maximum(units, 1)[:, None]
    # The more authors there are, the nearer a stranger comes to one of them by chance.
    highest = arrays["stranger"] + lead * min(0.4 + 0.085 * np.log(len(lead)), 0.65)
    limit = np.minimum(arrays["expected"] - np.sqrt(variance), highest)
    odds: Floats = ((scores - limit) * lead / variance).max(axis=1)
    return odds


def _profiles(author: Ints, work: Ints) -> tuple[Ints, Ints]:
    """The profile that each tile goes into, and each profile's author. It is one work, or several if there are many."""
    number = np.unique(author * (work.max() + 1) + work, return_inverse=True)[1]
    most = np.clip(_MOST_PROFILES // (author.max() + 1), 1, _PROFILES_OF_AN_AUTHOR)
    found, profile = np.unique(author * most + number % most, return_inverse=True)
    return profile, found // most


def _inverse_kernel(centred: Floats) -> Floats:
    """For ridge regression with a free intercept."""
    count = len(centred)
    inverse: Floats = np.linalg.inv(centred @ centred.T + _PENALTY * np.eye(count)) - 1 / (_PENALTY * count)
    return inverse


def _is_known(others: Floats, writer: Ints, authors: Floats) -> Bools:
    """The works of those writers of the background to whom a known author's works would be attributed."""
    centre, targets = others.mean(axis=0), writer[:, None] == np.arange(writer.max() + 1)
    scores = (authors - centre) @ (others - centre).T @ _inverse_kernel(others - centre) @ targets
    is_known: Bools = (scores.max(axis=0) > _SAME_WRITER)[writer]
    return is_known


def _stranger_scores(inverse: Floats, duals: Floats, owner: Ints) -> Floats:
    """What a writer of the known authors' kind would score for each, judged by leaving them out in turn."""
    scores = np.zeros((duals.shape[1], duals.shape[1]))
    for author, row in enumerate(scores):
        own = np.flatnonzero(owner == author)
        row[:] = -np.linalg.solve(inverse[np.ix_(own, own)], duals[own]).mean(axis=0)
    means = np.clip((scores.sum(axis=0) - scores.diagonal()) / max(len(scores) - 1, 1), 0, 1)
    # With nobody left out, one more author shares what they all have in common.
    shared: Floats = means / (1 + means)
    return shared


def _reliability(lead: Floats, works: Ints, usual: Floats) -> Floats:
    """How far a new work of each author gets from a stranger's score towards 1.

    `lead` is how far their works got when left out in turn. The Spearman–Brown formula turns that into the worth of
    one work, which is blended with what is `usual` for a work of that length, and then into the worth of them all.
    """
    lead, rest = np.clip(lead, 0.01, 0.99), works - 1
    measured = lead / np.maximum(rest - (rest - 1) * lead, lead)
    return _together((rest * measured + _PRIOR_WORKS * usual) / (rest + _PRIOR_WORKS), works)


def _usual(worth: float, tiles: Floats) -> Floats:
    return worth * tiles / (tiles + _TILES_FOR_HALF_WORTH)


def _together(one: Floats, works: Floats | Ints) -> Floats:
    reliability: Floats = works * one / (1 + (works - 1) * one)
    return reliability
