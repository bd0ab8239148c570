"""The check for strangers that every method of attribution shares. It reads a text as the `style` method does."""

from dataclasses import replace

import numpy as np
import polars as pl
from scipy import special

from sublang.arrays import Floats, Ints
from sublang.classify.methods import Arrays, Examples, Features, Method
from sublang.classify.methods.ridge import Ridge
from sublang.classify.strangers import background, impostors
from sublang.classify.streams import Stream
from sublang.classify.tiles import Tiles, examples_of
from sublang.errors import TooLittleTextError
from sublang.groups import Groups

_PREFIX = "strangers_"
_STYLE = Ridge({})
_MOST_WORKS = 1_000  # Beyond this they are pooled, since each takes a full row.
_TILES_OF_A_TEXT = 24  # More would take time, and hardly change the verdict.
# Of a text's words and marks, the background has about 90% in a novel, 70% in a paper, and 40% in French.
_LEAST_SHARED = 0.5
_MOST_SHORTFALL = 0.1  # below the known authors' share
_FURTHEST_FICTION = 1.6  # from the background's centre, where its own works are at 1
_ALONE = "A text is set against the known authors alone, so a stranger's may get a name with high confidence."
_ADVICE = "To guard against that, train on several more writers of the same kind."


def fit(method: Method, texts: pl.Series, stream: Stream, examples: Examples, groups: Groups, work: Ints) -> Arrays:
    """`stream` and `examples` are the method's own."""
    if not isinstance(method, Ridge):
        examples = examples_of(_STYLE, _words(method, texts, stream), groups, work)
    return fit_tiles(examples, background.packaged())


def fit_tiles(examples: Examples, others: background.Background) -> Arrays:
    if not (has_words := examples.lengths > 0).any():
        raise TooLittleTextError("These documents have no words to learn from. Check `text_column`.")
    tiles = examples if has_words.all() else examples[np.flatnonzero(has_words)]
    shares = _shares_by_author(others, tiles)
    # In another language, the known authors can only be set against each other.
    if not (is_english := bool(shares.min() >= _LEAST_SHARED)):
        others = background.Background.of(replace(tiles, work=tiles.work % _MOST_WORKS))
        shares = _shares_by_author(others, tiles)
    arrays = impostors.fit(tiles, others, has_others=is_english)
    # Features that were chosen from the texts themselves cover more of them than of any new text.
    least = shares.min() - _MOST_SHORTFALL if is_english else shares.min() / 4
    arrays |= {"least_shared": np.array(least), "is_english": np.array(is_english)}
    return {_PREFIX + name: array for name, array in arrays.items()}


def is_fitted(arrays: Arrays) -> bool:
    """A model of format version 1 has a limit on its own scores instead."""
    return any(name.startswith(_PREFIX) for name in arrays)


def chance_of_known(method: Method, arrays: Arrays, texts: pl.Series, stream: Stream, tiles: Tiles) -> Floats:
    """That each text is by one of the known authors. `stream` and `tiles` are the method's own."""
    if not isinstance(method, Ridge):
        words = _words(method, texts, stream)
        tiles = Tiles.cut(_STYLE, words, *words.tiled(_STYLE.tile_words, most=_TILES_OF_A_TEXT))
    return chance_of_tiles(arrays, tiles)


def chance_of_tiles(arrays: Arrays, tiles: Tiles) -> Floats:
    own = {name.removeprefix(_PREFIX): array for name, array in arrays.items() if name.startswith(_PREFIX)}
    scores = tiles.shares @ impostors.scores(own, tiles.features) / tiles.shares.sum(axis=1)[:, None]
    units, shared = ((tiles.shares > 0) @ n for n in (tiles.features["units"].totals, _shared(own, tiles.features)))
    # A text in another language or genre has little of what was measured, so its scores mean nothing.
    is_foreign = shared + np.sqrt(units) < own["least_shared"] * units
    return np.where(is_foreign, 0, special.expit(impostors.log_odds(own, scores, units)))


def caveats(arrays: Arrays) -> tuple[str, ...]:
    """What a user must know before trusting `resembles_none`."""
    if "resemblance" in arrays:
        return (f"This model is of an old format. {_ALONE} Train it again.",)
    if not is_fitted(arrays):
        return ()
    if not arrays[f"{_PREFIX}is_english"]:
        return (f"Other writers can be compared only in English. {_ALONE} {_ADVICE}",)
    if arrays[f"{_PREFIX}distance"] > _FURTHEST_FICTION:
        return (
            "The known authors' texts are unlike the English novels that they are compared with, so a stranger in "
            f"their genre may get a known author's name. {_ADVICE}",
        )
    return ()


def _shares_by_author(others: background.Background, tiles: Examples) -> Floats:
    shared = tiles.members.T @ _shared(others.vocabulary, tiles.features)
    units = tiles.members.T @ tiles.features["units"].totals
    shares: Floats = shared[units > 0] / units[units > 0]
    return shares


def _words(method: Method, texts: pl.Series, stream: Stream) -> Stream:
    return stream if type(method).stream is Method.stream else Stream.of(texts)


def _shared(vocabulary: Arrays, features: Features) -> Floats:
    return features["units"].aligned(vocabulary["units_keys"]).totals
