"""The Universal Dependencies parts of speech."""

from enum import IntEnum

import numpy as np

from sublang.arrays import Bools, Ints


class Tag(IntEnum):
    NOUN = 0
    PROPN = 1
    ADJ = 2
    VERB = 3
    ADV = 4
    ADP = 5
    AUX = 6
    CCONJ = 7
    DET = 8
    INTJ = 9
    NUM = 10
    PART = 11
    PRON = 12
    PUNCT = 13
    SCONJ = 14
    SYM = 15
    X = 16


NOUNS = (Tag.NOUN, Tag.PROPN)


class Kind(IntEnum):
    """The parts of speech that inflect alike. A spelling has one lemma for each."""

    OTHER = 0
    NOUN = 1
    VERB = 2
    ADJECTIVE = 3


KIND_OF_TAG = np.zeros(len(Tag), dtype=np.uint8)
KIND_OF_TAG[[*NOUNS, Tag.VERB, Tag.AUX, Tag.ADJ]] = [Kind.NOUN, Kind.NOUN, Kind.VERB, Kind.VERB, Kind.ADJECTIVE]


def among(codes: Ints, *wanted: IntEnum) -> Bools:
    """Also for one tag or role in a long array, which NumPy would widen to 64 bits to compare with an `IntEnum`."""
    found = np.zeros(codes.shape, dtype=bool)
    for code in wanted:
        found |= codes == code.value
    return found
