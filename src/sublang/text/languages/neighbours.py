"""What stands beside some tokens, within their sentences."""

from typing import TYPE_CHECKING

import numpy as np

from sublang.arrays import Bools, Ints, matches
from sublang.text.tags import Tag

if TYPE_CHECKING:
    from sublang.text.tokens import TaggedTokens


def value_before(tokens: "TaggedTokens", values: Ints, at: Ints, edge: int) -> Ints:
    return np.where(tokens.opens_sentence.take(at), int(edge), values.take(at - 1))


def value_after(tokens: "TaggedTokens", values: Ints, at: Ints, edge: int) -> Ints:
    return np.where(tokens.opens_sentence.take(at + 1, mode="wrap"), int(edge), values.take(at + 1, mode="clip"))


def tags_around(tokens: "TaggedTokens", at: Ints) -> tuple[Ints, Ints]:
    return value_before(tokens, tokens.tag, at, Tag.PUNCT), value_after(tokens, tokens.tag, at, Tag.PUNCT)


def is_next(tokens: "TaggedTokens", at: Ints, pattern: str) -> Bools:
    return np.append(matches(tokens.spellings, pattern), False).take(value_after(tokens, tokens.word, at, -1))
