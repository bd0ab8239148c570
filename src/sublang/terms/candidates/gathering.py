"""The merge of the second pass: the keys of the phrases that fit a pattern often enough."""

from functools import partial

import numpy as np

from sublang.arrays import Hashes, changes
from sublang.shards.sharded import Sharded
from sublang.terms.candidates.finding import Parsed

_KEYS_AT_ONCE = 16_000_000


def common_keys(shards: Sharded[Parsed], count: int, least: int) -> Hashes:
    """In order. The `count` phrases are gone through in ranges of keys, so that memory does not grow with them."""
    rounds = count // _KEYS_AT_ONCE + 1
    common = []
    for number in range(rounds):
        own_keys = partial(_keys_in_range, number, rounds, least)
        keys = np.concatenate(list(shards.map(own_keys, step="Counting phrases")))
        keys.sort()
        # In sorted order, a key that occurs often enough is still there so many places on.
        is_common = keys[least - 1 :] == keys[: max(len(keys) - least + 1, 0)]
        common.append(keys[: len(is_common)][is_common & changes(keys)[: len(is_common)]])
    return np.concatenate(common)


def _keys_in_range(number: int, rounds: int, least: int, shard: Parsed) -> Hashes:
    """Each up to `least` times, since more would change nothing."""
    keys = shard.fits.key
    if rounds > 1:
        keys = keys.compress((keys >> np.uint64(32)) * np.uint64(rounds) >> np.uint64(32) == number)
    keys = np.sort(keys)
    return np.append(keys[:least], keys[least:].compress(keys[least:] != keys[:-least]))
