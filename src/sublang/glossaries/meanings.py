"""Whether a word that two fields share means the same in both."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
import polars as pl
from scipy import sparse

from sublang.arrays import Floats, Ints, matches
from sublang.groups import Groups
from sublang.terms.uses.phrases import Phrasebook
from sublang.text.languages import Language, language_of
from sublang.text.tokens import TaggedTokens

_WINDOW = 4
_LEAST_DOCUMENTS = 6
_SHOWN = 6


def _stems(language: Language, text: str) -> set[str]:
    """Without spaces, each pair of characters stands for a word."""
    stop = language.words("function-words")
    words = re.findall(r"[^\W\d_]{2,}" if language.writing.is_spaced else r"(?=([^\W\d_]{2}))", text.lower())
    return {word.removesuffix("s")[:5] for word in words if word not in stop}


def definition_differences(
    pairs: Sequence[tuple[str, list[str], list[str]]], every: Sequence[str], language: Language
) -> list[float | None]:
    """For each word: 1 − the cosine of its closest two definitions, over stems weighted by rarity."""
    stems_of = partial(_stems, language)
    counts = Counter(stem for text in every for stem in stems_of(text))

    def weight(stems: set[str]) -> float:
        return math.fsum(math.log(1 + len(every) / counts[stem]) for stem in stems)

    def cosine(one: set[str], other: set[str]) -> float:
        return weight(one & other) / (math.sqrt(weight(one) * weight(other)) or 1)

    def difference(word: str, first: list[str], second: list[str]) -> float | None:
        cosines = [
            cosine(stems_of(one) - stems_of(word), stems_of(other) - stems_of(word))
            for one in first
            for other in second
        ]
        return round(1 - max(cosines), 4) if cosines else None

    return [difference(*pair) for pair in pairs]


def context_differences(
    shared: pl.DataFrame, tokens: TaggedTokens, groups: Groups, group_of: Mapping[str, int]
) -> pl.DataFrame:
    """For each shared term: 0 if its neighbours differ between the fields no more than within each, up to 1."""
    found, items = Phrasebook.of(tokens.in_shards()).find(shared["term"].to_list())
    spans = found.spans_in(tokens)
    function_words = list(language_of(tokens.language).words("function-words"))
    is_content = matches(tokens.lemmas, r"^\p{L}[\p{L}-]+$") & ~tokens.lemmas.is_in(function_words).to_numpy()
    rarity = is_content * np.log(len(tokens) / (np.bincount(tokens.lemma, minlength=len(is_content)) + 20))
    steps = np.arange(1, _WINDOW + 1)

    def neighbours(item: int, group: int) -> sparse.csr_array:
        """Document × lemma, for the group's documents that have the term."""
        uses = spans[spans.item == item]
        uses = uses[np.isin(tokens.document_of(uses.start), groups.rows_of(group))]
        near: Ints = np.clip(np.hstack([uses.start[:, None] - steps, uses.last[:, None] + steps]), 0, len(tokens) - 1)
        near = near[tokens.sentence_of(near) == tokens.sentence_of(uses.start)[:, None]]
        present = (tokens.count_matrix(near, tokens.lemma[near], len(rarity)) > 0).astype(float)
        return present[np.unique(tokens.document_of(uses.start))]

    rows = []
    for item, names in zip(items.tolist(), shared["glossary", "other_glossary"].iter_rows(), strict=True):
        sides = [neighbours(item, group_of[name]) for name in names]
        profiles = [side.sum(axis=0) * np.maximum(rarity, 0) / max(side.shape[0], 1) for side in sides]
        typical = [
            np.argsort(-(own - other).round(9), kind="stable")[:_SHOWN] for own, other in (profiles, profiles[::-1])
        ]
        words = [
            tokens.lemmas.gather(best[own[best] > 0]).to_list() for best, own in zip(typical, profiles, strict=True)
        ]
        rows.append((_difference(sides, np.maximum(rarity, 0)), *(side.shape[0] for side in sides), *words))
    schema = {"context_difference": pl.Float64, "documents": pl.Int64, "other_documents": pl.Int64}
    return pl.DataFrame(
        rows, {**schema, "context": pl.List(pl.String), "other_context": pl.List(pl.String)}, orient="row"
    )


def _difference(sides: list[sparse.csr_array], weight: Floats) -> float | None:
    """1 − the mean likeness of two uses from different fields, over that of two uses from the same field."""
    if min(side.shape[0] for side in sides) < _LEAST_DOCUMENTS:
        return None
    sums, counts = [side.sum(axis=0) for side in sides], [side.shape[0] for side in sides]
    between = (sums[0] * sums[1]) @ weight / (counts[0] * counts[1])
    within = [(total * (total - 1)) @ weight / (count * (count - 1)) for total, count in zip(sums, counts, strict=True)]
    return round(max(0.0, 1 - float(between / np.sqrt(within[0] * within[1]))), 4) if min(within) > 0 else None
